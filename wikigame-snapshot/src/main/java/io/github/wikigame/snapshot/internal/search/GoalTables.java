package io.github.wikigame.snapshot.internal.search;

import io.github.wikigame.internal.question.Direction;
import io.github.wikigame.snapshot.internal.format.Graph;
import io.github.wikigame.snapshot.internal.tables.ClickTable;
import io.github.wikigame.snapshot.internal.tables.ClickTables;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a table of distances for each of the goals that are asked about most. A goal gets one when its searches have cost as
 * much as the table will, so neither way is ever more than twice as slow as the other would have been.
 */
final class GoalTables {
    /** A search on a small wiki is so short that even the smallest table is worth this many. */
    private static final int SEARCHES_PER_TABLE = 500;

    /** Beyond that, a table takes about as long for so many articles as one search takes. */
    private static final int PAGES_PER_SEARCH = 200;

    /** Searches that are due together share their backward side, so after the first few each is about eight times cheaper. */
    private static final int DEAR_SEARCHES = 10;

    private static final int SHARING_GAIN = 8;

    private static final int MOST_BYTES = 32 << 20;
    private static final int BYTES_OF_AN_ENTRY = 500;

    private final Graph graph;
    private final int kept;
    private final Map<Key, Goal> goals = new LinkedHashMap<>(16, 0.75f, true);

    GoalTables(Graph graph) {
        this.graph = graph;
        this.kept = Math.max(1, MOST_BYTES / (BYTES_OF_AN_ENTRY + graph.pages()));
    }

    /** Notes that so many searches are due, and returns the table if that is the cheaper way by now. */
    @Nullable
    ClickTable of(int end, BitSet banned, int searches) {
        Goal goal;
        synchronized (goals) {
            goal = goals.computeIfAbsent(new Key(end, banned), first -> new Goal());
            if (goals.size() > kept) {
                goals.remove(goals.keySet().iterator().next());
            }
        }
        ClickTable table = goal.table;
        if (table == null
                && goal.searches.addAndGet(Math.min(searches, DEAR_SEARCHES + searches / SHARING_GAIN))
                        > SEARCHES_PER_TABLE + graph.pages() / PAGES_PER_SEARCH) {
            // Meanwhile other threads go on searching.
            goal.searches.set(0);
            table = ClickTables.of(graph, Direction.BACKWARD, new int[] {end}, banned)
                    .get(0);
            goal.table = table;
        }
        return table;
    }

    void clear() {
        synchronized (goals) {
            goals.clear();
        }
    }

    private record Key(int end, BitSet banned) {}

    private static final class Goal {
        final AtomicInteger searches = new AtomicInteger();
        volatile @Nullable ClickTable table;
    }
}
