package io.github.wikigame.snapshot.internal.tables;

import io.github.wikigame.internal.source.Direction;
import io.github.wikigame.snapshot.internal.format.Graph;
import java.util.Arrays;
import java.util.List;

/** Measures distances in bulk. */
public final class ClickTables {
    private ClickTables() {}

    /** Returns a table for each root, in their order. */
    public static List<ClickTable> of(Graph graph, Direction direction, int[] roots) {
        return Arrays.stream(roots)
                .mapToObj(root -> ClickTable.of(graph.lists(direction), root, Integer.MAX_VALUE))
                .toList();
    }

    /** Returns the clicks from each start to each goal, or -1 for no path. */
    public static int[][] between(Graph graph, int[] starts, int[] goals) {
        return Arrays.stream(starts)
                .mapToObj(start -> ClickTable.of(graph.links(), start, Integer.MAX_VALUE))
                .map(table -> Arrays.stream(goals).map(table::clicks).toArray())
                .toArray(int[][]::new);
    }
}
