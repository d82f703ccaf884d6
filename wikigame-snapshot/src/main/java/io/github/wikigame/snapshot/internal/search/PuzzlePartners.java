package io.github.wikigame.snapshot.internal.search;

import io.github.wikigame.internal.question.Direction;
import io.github.wikigame.snapshot.internal.format.Graph;
import io.github.wikigame.snapshot.internal.tables.ClickTable;
import io.github.wikigame.snapshot.internal.tables.ClickTables;
import io.github.wikigame.snapshot.internal.tables.MultiSourceSearch;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Given one end of a puzzle, the root, finds the pages that may be its other end. */
interface PuzzlePartners {
    /** Searches forward if the roots are starts, and backward if they are goals. Partners are among the ends. */
    static PuzzlePartners create(
            Graph graph, Direction direction, int clicks, BitSet banned, BitSet ends, int[] required) {
        return required.length == 0
                ? new Direct(graph, direction, clicks, banned, ends)
                : new Via(graph, direction, clicks, banned, ends, required);
    }

    /** Returns, ascending, the partners of the root at an index. The roots after it are likely to be asked for next. */
    IntStream of(int[] roots, int index, Runnable checkpoint);

    /** Searches from the roots: from one at first, so that a single puzzle is cheap, and then from more at once. */
    final class Direct implements PuzzlePartners {
        private static final int GROWTH = 8;

        private final Graph graph;
        private final Direction direction;
        private final int clicks;
        private final BitSet banned;
        private final BitSet ends;
        private final Map<Integer, Long> bitOfRoot = new HashMap<>();
        private @Nullable MultiSourceSearch idle;
        private int batchSize = 1;

        /** The partners of any root of the batch, and for each the bits of its roots. */
        private int[] partners = {};

        private long[] rootBits = {};

        Direct(Graph graph, Direction direction, int clicks, BitSet banned, BitSet ends) {
            this.graph = graph;
            this.direction = direction;
            this.clicks = clicks;
            this.banned = banned;
            this.ends = ends;
        }

        @Override
        public IntStream of(int[] roots, int index, Runnable checkpoint) {
            if (!bitOfRoot.containsKey(roots[index])) {
                search(Arrays.copyOfRange(roots, index, Math.min(roots.length, index + batchSize)), checkpoint);
                batchSize = Math.min(GROWTH * batchSize, MultiSourceSearch.MAX_ROOTS);
            }
            long bit = bitOfRoot.getOrDefault(roots[index], 0L);
            return IntStream.range(0, partners.length)
                    .filter(i -> (rootBits[i] & bit) != 0)
                    .map(i -> partners[i]);
        }

        private void search(int[] roots, Runnable checkpoint) {
            MultiSourceSearch search = idle != null ? idle : new MultiSourceSearch(graph, direction, banned);
            // A search that throws must not be used again.
            idle = null;
            bitOfRoot.clear();
            partners = new int[0];
            search.run(roots, clicks, level -> {
                if (level.clicks() < clicks) {
                    checkpoint.run();
                } else {
                    partners = ends.stream()
                            .filter(page -> level.rootsAt(page) != 0)
                            .toArray();
                    rootBits = Arrays.stream(partners).mapToLong(level::rootsAt).toArray();
                }
            });
            idle = search;
            for (int i = 0; i < roots.length; i++) {
                bitOfRoot.put(roots[i], 1L << i);
            }
        }
    }

    /** With required pages all paths share their middle, so one table to the first and one from the last serve every root. */
    final class Via implements PuzzlePartners {
        private final BitSet ends;
        private final ClickTable partnerLegs;
        private final ClickTable rootLegs;

        /** The clicks that the middle leaves to the first and the last leg; negative if it is too long, or has no path. */
        private final long spare;

        private final Map<Long, int[]> byLeg = new HashMap<>();

        Via(Graph graph, Direction direction, int clicks, BitSet banned, BitSet ends, int[] required) {
            this.ends = ends;
            ClickTable toFirst = table(graph, Direction.BACKWARD, required[0], banned);
            ClickTable from = table(graph, Direction.FORWARD, required[0], banned);
            long left = clicks;
            for (int i = 1; i < required.length && left >= 0; i++) {
                int leg = from.clicks(required[i]);
                left = leg < 0 ? -1 : left - leg;
                from = table(graph, Direction.FORWARD, required[i], banned);
            }
            this.rootLegs = direction == Direction.FORWARD ? toFirst : from;
            this.partnerLegs = direction == Direction.FORWARD ? from : toFirst;
            this.spare = left;
        }

        @Override
        public IntStream of(int[] roots, int index, Runnable checkpoint) {
            int rootLeg = rootLegs.clicks(roots[index]);
            if (rootLeg < 0 || rootLeg >= spare) {
                return IntStream.empty();
            }
            return Arrays.stream(byLeg.computeIfAbsent(
                    spare - rootLeg,
                    leg -> ends.stream()
                            .filter(page -> partnerLegs.clicks(page) == leg)
                            .toArray()));
        }

        private static ClickTable table(Graph graph, Direction direction, int root, BitSet banned) {
            return ClickTables.of(graph, direction, new int[] {root}, banned).get(0);
        }
    }
}
