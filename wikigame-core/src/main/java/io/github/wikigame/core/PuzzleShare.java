package io.github.wikigame.core;

import io.github.wikigame.WikiGameException;
import io.github.wikigame.core.internal.solve.PuzzleSearch;
import io.github.wikigame.internal.question.Link;
import io.github.wikigame.internal.question.PuzzleSpec;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.Spliterators;
import java.util.function.Consumer;
import java.util.function.Function;

/** Finds the puzzles of one length as they are read. Each search is a run of its own, under the game's limits. */
final class PuzzleShare extends Spliterators.AbstractSpliterator<Link> {
    private static final int MOST_OUTDATED = 20;

    private final Runs runs;
    private final PuzzleSpec spec;
    private final boolean together;

    /** The puzzles of this share and the earlier ones, as they were found, and those that the live wiki did not confirm. */
    private final List<Link> given;

    private final Queue<Link> waiting = new ArrayDeque<>();
    private boolean needsConfirming;
    private boolean started;
    private int left;

    /** Adds to the given puzzles. Takes whether the source finds many at once. */
    PuzzleShare(Runs runs, PuzzleSpec spec, boolean together, List<Link> given) {
        super(Long.MAX_VALUE, ORDERED | NONNULL);
        this.runs = runs;
        this.spec = spec;
        this.together = together;
        this.given = given;
        this.left = spec.count();
    }

    @Override
    public boolean tryAdvance(Consumer<? super Link> action) {
        for (int outdated = 0; outdated < MOST_OUTDATED; outdated++) {
            if (left == 0 || (waiting.isEmpty() && !findMore())) {
                left = 0;
                return false;
            }
            Link found = waiting.remove();
            Optional<Link> puzzle =
                    needsConfirming ? runs.run(1, search -> search.confirm(found, spec.clicks())) : Optional.of(found);
            if (puzzle.isPresent()) {
                left--;
                action.accept(puzzle.get());
                return true;
            }
        }
        throw new WikiGameException(
                MOST_OUTDATED
                        + " of the snapshot's puzzles in a row do not hold on the live wiki. Update the snapshot.",
                null);
    }

    private boolean findMore() {
        int count = together ? left : 1;
        // A uniform draw would start again from its first puzzle.
        PuzzleSpec next = new PuzzleSpec(
                spec.clicks(), count, spec.seed(), spec.uniform() && !started, spec.ends(), List.copyOf(given));
        List<Link> found = runs.run(count, search -> {
            needsConfirming = search.needsConfirming();
            return search.find(next);
        });
        started = true;
        given.addAll(found);
        return waiting.addAll(found);
    }

    /** Starts a run with the time for so many puzzles. */
    interface Runs {
        <T> T run(int puzzles, Function<PuzzleSearch, T> work);
    }
}
