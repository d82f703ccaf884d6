package io.github.wikigame.snapshot.internal.tables;

import io.github.wikigame.internal.question.Direction;
import io.github.wikigame.snapshot.internal.format.Graph;
import io.github.wikigame.snapshot.internal.format.Workers;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Stream;

/** Measures distances in bulk. Call it while reading the file. An interrupt cancels. */
public final class ClickTables {
    /** Fewer roots than this are quicker in a search each. */
    private static final int SMALLEST_BATCH = 12;

    /** The tables that one thread fills in one pass over a level. */
    private static final int TABLES_PER_JOB = 8;

    /** So many pages of a level stay in the cache while those tables take their turns. */
    private static final int PAGES_PER_BLOCK = 1024;

    private ClickTables() {}

    /** Returns a table for each root, in their order. */
    public static List<ClickTable> of(Graph graph, Direction direction, int[] roots) {
        return of(graph, direction, roots, new BitSet());
    }

    /** Does the same with paths that may start or end at the impassable pages, but not pass through them. */
    public static List<ClickTable> of(Graph graph, Direction direction, int[] roots, BitSet impassable) {
        List<ClickTable> tables = new ArrayList<>();
        if (roots.length >= SMALLEST_BATCH) {
            MultiSourceSearch search = new MultiSourceSearch(graph, direction, impassable);
            while (roots.length - tables.size() >= SMALLEST_BATCH) {
                tables.addAll(together(graph, search, MultiSourceSearch.batch(roots, tables.size())));
            }
        }
        int done = tables.size();
        ClickTable[] rest = new ClickTable[roots.length - done];
        Workers.run(
                graph.file(),
                rest.length,
                i -> rest[i] = new SingleSourceSearch(graph, direction, impassable).run(roots[done + i]));
        tables.addAll(Arrays.asList(rest));
        return tables;
    }

    private static List<ClickTable> together(Graph graph, MultiSourceSearch search, int[] roots) {
        List<ClickTable> tables = Stream.generate(() -> new ClickTable(graph.pages()))
                .limit(roots.length)
                .toList();
        search.run(roots, Integer.MAX_VALUE, level -> {
            if (level.size() <= PAGES_PER_BLOCK) {
                fill(tables, 0, tables.size(), level);
            } else {
                Workers.run(graph.file(), tables.size(), TABLES_PER_JOB, (from, to) -> fill(tables, from, to, level));
            }
        });
        return tables;
    }

    /** Copies a level into a range of the tables. */
    private static void fill(List<ClickTable> tables, int from, int to, MultiSourceSearch.Level level) {
        int[] pages = new int[Math.min(level.size(), PAGES_PER_BLOCK)];
        for (int first = 0; first < level.size(); first += pages.length) {
            for (int root = from; root < to; root++) {
                tables.get(root).put(pages, 0, level.select(root, first, pages), level.clicks());
            }
        }
    }
}
