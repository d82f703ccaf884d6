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

/** Finds the pages that may start a puzzle, and are its number of clicks from a goal. */
interface PuzzleStarts {
    /** Returns, ascending, the starts of the goal at an index. The goals after it are likely to be asked for next. */
    IntStream of(int[] goals, int index, Runnable checkpoint);

    /** Searches back from the goals: from one at first, so that a single puzzle is cheap, and then from more at once. */
    final class Direct implements PuzzleStarts {
        private static final int GROWTH = 8;

        private final Graph graph;
        private final int clicks;
        private final BitSet banned;
        private final BitSet ends;
        private final Map<Integer, Long> bitOfGoal = new HashMap<>();
        private @Nullable MultiSourceSearch idle;
        private int batchSize = 1;

        /** The starts of any goal of the batch, and for each the bits of its goals. */
        private int[] starts = {};

        private long[] goalBits = {};

        Direct(Graph graph, int clicks, BitSet banned, BitSet ends) {
            this.graph = graph;
            this.clicks = clicks;
            this.banned = banned;
            this.ends = ends;
        }

        @Override
        public IntStream of(int[] goals, int index, Runnable checkpoint) {
            if (!bitOfGoal.containsKey(goals[index])) {
                search(Arrays.copyOfRange(goals, index, Math.min(goals.length, index + batchSize)), checkpoint);
                batchSize = Math.min(GROWTH * batchSize, MultiSourceSearch.MAX_ROOTS);
            }
            long bit = bitOfGoal.getOrDefault(goals[index], 0L);
            return IntStream.range(0, starts.length)
                    .filter(i -> (goalBits[i] & bit) != 0)
                    .map(i -> starts[i]);
        }

        private void search(int[] goals, Runnable checkpoint) {
            MultiSourceSearch search = idle != null ? idle : new MultiSourceSearch(graph, Direction.BACKWARD, banned);
            // A search that throws must not be used again.
            idle = null;
            bitOfGoal.clear();
            starts = new int[0];
            search.run(goals, clicks, level -> {
                if (level.clicks() < clicks) {
                    checkpoint.run();
                } else {
                    starts = ends.stream()
                            .filter(page -> level.rootsAt(page) != 0)
                            .toArray();
                    goalBits = Arrays.stream(starts).mapToLong(level::rootsAt).toArray();
                }
            });
            idle = search;
            for (int i = 0; i < goals.length; i++) {
                bitOfGoal.put(goals[i], 1L << i);
            }
        }
    }

    /** With required pages all paths share their middle, so one table to the first and one from the last serve every goal. */
    final class Via implements PuzzleStarts {
        private final BitSet ends;
        private final ClickTable toFirst;
        private final ClickTable fromLast;

        /** The clicks that the middle leaves to the first and the last leg; negative if it is too long, or has no path. */
        private final long spare;

        private final Map<Long, int[]> byFirstLeg = new HashMap<>();

        Via(Graph graph, int clicks, BitSet banned, BitSet ends, int[] required) {
            this.ends = ends;
            this.toFirst = table(graph, Direction.BACKWARD, required[0], banned);
            ClickTable from = table(graph, Direction.FORWARD, required[0], banned);
            long left = clicks;
            for (int i = 1; i < required.length && left >= 0; i++) {
                int leg = from.clicks(required[i]);
                left = leg < 0 ? -1 : left - leg;
                from = table(graph, Direction.FORWARD, required[i], banned);
            }
            this.fromLast = from;
            this.spare = left;
        }

        @Override
        public IntStream of(int[] goals, int index, Runnable checkpoint) {
            int lastLeg = fromLast.clicks(goals[index]);
            if (lastLeg < 0 || lastLeg >= spare) {
                return IntStream.empty();
            }
            return Arrays.stream(byFirstLeg.computeIfAbsent(
                    spare - lastLeg,
                    leg -> ends.stream()
                            .filter(page -> toFirst.clicks(page) == leg)
                            .toArray()));
        }

        private static ClickTable table(Graph graph, Direction direction, int root, BitSet banned) {
            return ClickTables.of(graph, direction, new int[] {root}, banned).get(0);
        }
    }
}
