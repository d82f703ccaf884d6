package io.github.wikigame.snapshot.internal.search;

import io.github.wikigame.internal.source.LocalSearch;
import io.github.wikigame.snapshot.internal.format.Adjacency;
import io.github.wikigame.snapshot.internal.format.Graph;
import io.github.wikigame.snapshot.internal.format.IntPairs;
import io.github.wikigame.snapshot.internal.tables.ClickTable;
import java.util.Arrays;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;

/** Looks for a pair of pages at an exact distance: among random pairs, and if the distance is rare, all around random starts. */
public final class PuzzleFinder {
    private static final int RANDOM_PAIRS = 2000;
    private static final long LINKS_TO_READ = 1_000_000_000;
    private static final int FEWEST_STARTS = 4;

    private static final LocalSearch.Watch UNWATCHED = new LocalSearch.Watch() {
        @Override
        public void checkpoint(int fewestClicksPossible, long pagesSeen) {}

        @Override
        public void finished(long pagesSeen) {}

        @Override
        public void level(int forwardFrontier, int backwardFrontier) {}
    };

    private final Adjacency links;
    private final Adjacency backlinks;
    private final int clicks;
    private final int[] eligible;
    private final Random random;

    /** Prepares a search among the pages with enough backlinks. The same seed finds the same pair. */
    public PuzzleFinder(Graph graph, int clicks, int minBacklinks, long seed) {
        this.links = graph.links();
        this.backlinks = graph.backlinks();
        this.clicks = clicks;
        this.eligible = IntStream.range(0, links.pages())
                .filter(page -> minBacklinks == 0 || backlinks.degree(page) >= minBacklinks)
                .toArray();
        // Random's sequence is the same on every Java, but starts alike for neighbouring seeds unless they are spread.
        this.random = new Random(seed * 0x9E3779B97F4A7C15L);
    }

    /** Returns the start and the end as one of {@link IntPairs}. */
    public Optional<Long> find() {
        return eligible.length < 2 ? Optional.empty() : amongRandomPairs().or(this::aroundRandomStarts);
    }

    private Optional<Long> amongRandomPairs() {
        TwoWaySearch search = new TwoWaySearch(links, backlinks);
        for (int i = 0; i < RANDOM_PAIRS; i++) {
            int start = eligible[random.nextInt(eligible.length)];
            int end = eligible[random.nextInt(eligible.length)];
            if (search.run(new TwoWaySearch.Task(start, end, clicks, false, false, Exclusions.NONE), UNWATCHED)
                            .links()
                            .size()
                    == clicks) {
                return Optional.of(IntPairs.of(start, end));
            }
        }
        return Optional.empty();
    }

    private Optional<Long> aroundRandomStarts() {
        long starts =
                Math.min(eligible.length, Math.max(FEWEST_STARTS, LINKS_TO_READ / (links.links() + links.pages())));
        for (int i = 0; i < starts; i++) {
            int picked = i + random.nextInt(eligible.length - i);
            int start = eligible[picked];
            eligible[picked] = eligible[i];
            eligible[i] = start;
            ClickTable distances = ClickTable.of(links, start, clicks);
            int[] ends = Arrays.stream(eligible)
                    .filter(page -> distances.clicks(page) == clicks)
                    .toArray();
            if (ends.length > 0) {
                return Optional.of(IntPairs.of(start, ends[random.nextInt(ends.length)]));
            }
        }
        return Optional.empty();
    }
}
