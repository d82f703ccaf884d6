package io.github.wikigame.snapshot.internal.search;

import io.github.wikigame.internal.question.Direction;
import io.github.wikigame.snapshot.internal.format.Graph;
import io.github.wikigame.snapshot.internal.format.IntPairs;
import io.github.wikigame.snapshot.internal.tables.ClickTable;
import io.github.wikigame.snapshot.internal.tables.ClickTables;
import io.github.wikigame.snapshot.internal.tables.MultiSourceSearch;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;

/** Looks for a pair of pages at an exact distance: among random pairs, and if the distance is rare, all around random starts. */
public final class PuzzleFinder {
    private static final int RANDOM_PAIRS = 2000;
    private static final long LINKS_TO_READ = 1_000_000_000;
    private static final int FEWEST_STARTS = 4;

    private final Graph graph;
    private final int clicks;
    private final int[] eligible;
    private final long seed;
    private final Runnable checkpoint;

    /** Prepares a search among the pages with enough backlinks. The same seed finds the same pair. */
    public PuzzleFinder(Graph graph, int clicks, int minBacklinks, long seed, Runnable checkpoint) {
        this.graph = graph;
        this.clicks = clicks;
        this.eligible = IntStream.range(0, graph.pages())
                .filter(page -> minBacklinks == 0 || graph.backlinks().degree(page) >= minBacklinks)
                .toArray();
        this.seed = seed;
        this.checkpoint = checkpoint;
    }

    /** Returns the start and the end as one of {@link IntPairs}. The checkpoint throws to stop the search. */
    public Optional<Long> find() {
        return eligible.length < 2 ? Optional.empty() : amongRandomPairs().or(this::aroundRandomStarts);
    }

    /** Random's sequence is the same on every Java, but starts alike for neighbouring seeds unless they are spread. */
    static Random random(long seed) {
        return new Random(seed * 0x9E3779B97F4A7C15L);
    }

    private Optional<Long> amongRandomPairs() {
        GraphSearch search = new GraphSearch(graph.links(), graph.backlinks());
        int[] pairs = new Draw().pairs;
        for (int i = 0; i < pairs.length; i += 2) {
            int start = pairs[i];
            int end = pairs[i + 1];
            if (search.run(
                                    new GraphSearch.Task(start, end, clicks, false, false, Exclusions.NONE),
                                    (fewest, pages) -> checkpoint.run())
                            .links()
                            .size()
                    == clicks) {
                return Optional.of(IntPairs.of(start, end));
            }
        }
        return Optional.empty();
    }

    /** The first start usually has an end, if any has. Only if not are the others searched, many at once. */
    private Optional<Long> aroundRandomStarts() {
        int count = (int) Math.min(
                eligible.length,
                Math.max(FEWEST_STARTS, LINKS_TO_READ / (graph.links().links() + graph.pages())));
        return new Draw().pairAround(0).or(() -> {
            int index = firstWithEnd(new Draw().starts(count));
            return index < 0 ? Optional.empty() : new Draw().pairAround(index);
        });
    }

    /** Returns the index of the first start that has an eligible page at the distance, or -1. */
    private int firstWithEnd(int[] starts) {
        MultiSourceSearch search = new MultiSourceSearch(graph, Direction.FORWARD);
        BitSet withEnd = new BitSet();
        for (int next = 0; next < starts.length && withEnd.isEmpty(); next += MultiSourceSearch.MAX_ROOTS) {
            int first = next;
            search.run(MultiSourceSearch.batch(starts, first), clicks, level -> {
                checkpoint.run();
                long roots = level.clicks() == clicks ? rootsWithEnd(level) : 0;
                if (roots != 0) {
                    withEnd.set(first + Long.numberOfTrailingZeros(roots));
                }
            });
        }
        return withEnd.nextSetBit(0);
    }

    private long rootsWithEnd(MultiSourceSearch.Level level) {
        return Arrays.stream(eligible).mapToLong(level::rootsAt).reduce(0, (a, b) -> a | b);
    }

    /** The seed's choices, from the beginning. Their order is fixed, since it decides which pair a seed gives. */
    private final class Draw {
        private final Random random = random(seed);
        private final int[] pages = eligible.clone();

        /** The random pairs come first: each start, and then its end. */
        final int[] pairs =
                IntStream.generate(() -> pick(eligible)).limit(2 * RANDOM_PAIRS).toArray();

        /** Then come distinct starts. */
        int[] starts(int count) {
            for (int i = 0; i < count; i++) {
                int picked = i + random.nextInt(pages.length - i);
                int start = pages[picked];
                pages[picked] = pages[i];
                pages[i] = start;
            }
            return Arrays.copyOf(pages, count);
        }

        /** Draws the starts up to an index, and then an end for the last of them. */
        Optional<Long> pairAround(int index) {
            int start = starts(index + 1)[index];
            ClickTable table =
                    ClickTables.of(graph, Direction.FORWARD, new int[] {start}).get(0);
            int[] ends = Arrays.stream(pages)
                    .filter(page -> table.clicks(page) == clicks)
                    .toArray();
            return ends.length == 0 ? Optional.empty() : Optional.of(IntPairs.of(start, pick(ends)));
        }

        private int pick(int[] among) {
            return among[random.nextInt(among.length)];
        }
    }
}
