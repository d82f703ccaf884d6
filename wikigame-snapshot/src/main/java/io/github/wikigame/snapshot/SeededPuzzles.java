package io.github.wikigame.snapshot;

import io.github.wikigame.internal.question.Link;
import io.github.wikigame.internal.question.PuzzleSpec;
import io.github.wikigame.internal.question.Question;
import io.github.wikigame.snapshot.internal.format.Graph;
import io.github.wikigame.snapshot.internal.format.IntPairs;
import io.github.wikigame.snapshot.internal.lookup.TitleFinder;
import io.github.wikigame.snapshot.internal.search.PuzzleFinder;
import io.github.wikigame.snapshot.internal.search.PuzzleSeries;
import io.github.wikigame.snapshot.internal.search.RankedPuzzles;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the puzzles of one seed under some rules, and gives them by title. Make and use it while reading the file. */
final class SeededPuzzles {
    /** A uniform draw of a rare length keeps finding the same few remote starts. */
    private static final int MOST_USES_OF_A_START = 2;

    private final Graph graph;
    private final BitSet banned;
    private final int[] required;

    SeededPuzzles(Graph graph, BitSet banned, int[] required) {
        this.graph = graph;
        this.banned = banned;
        this.required = required;
    }

    /** Answers {@link Question.Pairs}. Ranked puzzles fill up what a uniform draw leaves. */
    List<Link> pick(PuzzleSpec spec, Runnable checkpoint) {
        List<Link> puzzles = new ArrayList<>(spec.given());
        int wanted = puzzles.size() + spec.count();
        if (spec.uniform()) {
            Map<String, Integer> uses = new HashMap<>();
            Set<Object> seen = new HashSet<>();
            uniform(spec, checkpoint)
                    .takeWhile(puzzle -> seen.add(spec.ends().goalsRepeat() ? puzzle : puzzle.to())
                            && uses.merge(puzzle.from(), 1, Integer::sum) <= MOST_USES_OF_A_START)
                    .limit(spec.count())
                    .forEachOrdered(puzzles::add);
        }
        if (puzzles.size() < wanted) {
            puzzles.addAll(
                    new RankedPuzzles(graph, spec.after(puzzles, wanted - puzzles.size()), banned, required, checkpoint)
                            .pick());
        }
        return List.copyOf(puzzles.subList(spec.given().size(), puzzles.size()));
    }

    /** Starts the series of all pairs, without some goals. */
    PuzzleSeries series(int clicks, int minBacklinks, long seed, List<String> usedGoals) {
        BitSet starts = IntStream.range(0, graph.pages())
                .filter(page -> graph.backlinks().degree(page) >= minBacklinks)
                .collect(BitSet::new, BitSet::set, BitSet::or);
        BitSet goals = (BitSet) starts.clone();
        usedGoals.stream()
                .mapToInt(new TitleFinder(graph)::article)
                .filter(page -> page >= 0)
                .forEach(goals::clear);
        return new PuzzleSeries(graph, clicks, starts, goals, banned, required, seed);
    }

    Link byTitle(long pair) {
        return new Link(
                graph.titles().titleOf(IntPairs.from(pair)), graph.titles().titleOf(IntPairs.to(pair)));
    }

    /** Independent pairs are far cheaper than a series, but know neither rules nor used goals. */
    private Stream<Link> uniform(PuzzleSpec spec, Runnable checkpoint) {
        int minBacklinks = spec.ends().minBacklinks();
        Supplier<Optional<Long>> next;
        if (spec.ends().goalsRepeat() && banned.isEmpty() && required.length == 0) {
            Random seeds = new Random(spec.seed());
            next = () -> new PuzzleFinder(graph, spec.clicks(), minBacklinks, seeds.nextLong(), checkpoint).find();
        } else {
            PuzzleSeries series = series(
                    spec.clicks(),
                    minBacklinks,
                    spec.seed(),
                    spec.given().stream().map(Link::to).toList());
            next = () -> series.next(checkpoint);
        }
        return Stream.generate(next).takeWhile(Optional::isPresent).map(pair -> byTitle(pair.orElseThrow()));
    }
}
