package io.github.wikigame.snapshot.internal.search;

import io.github.wikigame.internal.question.Direction;
import io.github.wikigame.snapshot.internal.format.Graph;
import io.github.wikigame.snapshot.internal.format.IntPairs;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;

/**
 * Gives each pair of pages at an exact distance once. It goes in rounds, in which the goals take turns in random order. A goal
 * takes one of its least used starts, or leaves if it has none left. For one thread at a time.
 */
public final class PuzzleSeries {
    private final PuzzlePartners starts;
    private final Random random;
    private final Map<Integer, Set<Integer>> startsGiven = new HashMap<>();
    private final int[] uses;
    private final BitSet goalsLeft;
    private int[] round = {};
    private int turn;

    /** Prepares the series, and keeps the sets. Paths visit the required pages in order, and none of those may be banned. */
    public PuzzleSeries(
            Graph graph, int clicks, BitSet mayStart, BitSet goals, BitSet banned, int[] required, long seed) {
        for (BitSet ends : List.of(mayStart, goals)) {
            ends.andNot(banned);
            Arrays.stream(required).forEach(ends::clear);
        }
        this.starts = PuzzlePartners.create(graph, Direction.BACKWARD, clicks, banned, mayStart, required);
        this.random = PuzzleFinder.random(seed);
        this.uses = new int[graph.pages()];
        this.goalsLeft = mayStart.isEmpty() ? new BitSet() : goals;
    }

    /** Returns the next of {@link IntPairs}, if any is left. If the checkpoint throws, a later call goes on from there. */
    public Optional<Long> next(Runnable checkpoint) {
        while (!goalsLeft.isEmpty()) {
            checkpoint.run();
            if (turn == round.length) {
                startRound();
            }
            int goal = round[turn];
            Set<Integer> given = startsGiven.getOrDefault(goal, Set.of());
            int[] left = starts.of(round, turn, checkpoint)
                    .filter(start -> start != goal && !given.contains(start))
                    .toArray();
            turn++;
            if (left.length <= 1) {
                goalsLeft.clear(goal);
            }
            if (left.length > 0) {
                int start = takeLeastUsed(left);
                startsGiven.computeIfAbsent(goal, first -> new HashSet<>()).add(start);
                return Optional.of(IntPairs.of(start, goal));
            }
        }
        return Optional.empty();
    }

    private void startRound() {
        round = goalsLeft.stream().toArray();
        turn = 0;
        for (int i = round.length - 1; i > 0; i--) {
            int picked = random.nextInt(i + 1);
            int goal = round[picked];
            round[picked] = round[i];
            round[i] = goal;
        }
    }

    private int takeLeastUsed(int[] pages) {
        int fewest = Arrays.stream(pages).map(page -> uses[page]).min().orElseThrow();
        int[] leastUsed =
                Arrays.stream(pages).filter(page -> uses[page] == fewest).toArray();
        int page = leastUsed[random.nextInt(leastUsed.length)];
        uses[page]++;
        return page;
    }
}
