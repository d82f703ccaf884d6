package io.github.wikigame.snapshot;

import io.github.wikigame.Rules;
import io.github.wikigame.internal.question.Direction;
import io.github.wikigame.snapshot.internal.format.Graph;
import io.github.wikigame.snapshot.internal.format.SnapshotFile;
import io.github.wikigame.snapshot.internal.lookup.TitleFinder;
import io.github.wikigame.snapshot.internal.tables.ClickMatrix;
import io.github.wikigame.snapshot.internal.tables.ClickTable;
import io.github.wikigame.snapshot.internal.tables.ClickTables;
import java.util.BitSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.ObjIntConsumer;
import java.util.stream.IntStream;

/** Gives a {@link ClickTable} by title. It keeps the file's titles mapped until it is closed or collected. */
final class DistanceTable implements WikiSnapshot.Distances {
    private final Graph graph;
    private final ClickTable table;
    private final SnapshotFile.Lease lease;

    private DistanceTable(Graph graph, ClickTable table) {
        this.graph = graph;
        this.table = table;
        this.lease = graph.file().newLease();
    }

    static List<WikiSnapshot.Distances> of(
            SnapshotSession snapshot, Direction direction, List<String> titles, Rules rules) {
        return snapshot.lease.reading(() ->
                ClickTables.of(snapshot.graph, direction, snapshot.pagesOf(titles), bans(snapshot, rules)).stream()
                        .<WikiSnapshot.Distances>map(table -> new DistanceTable(snapshot.graph, table))
                        .toList());
    }

    static int[][] between(SnapshotSession snapshot, List<String> starts, List<String> goals, Rules rules) {
        return snapshot.lease.reading(
                () -> new ClickMatrix(snapshot.graph, snapshot.pagesOf(starts), snapshot.pagesOf(goals))
                        .measure(bans(snapshot, rules)));
    }

    private static BitSet bans(SnapshotSession snapshot, Rules rules) {
        if (!rules.required().isEmpty()) {
            throw new UnsupportedOperationException("A table of distances cannot require pages. "
                    + "Leave them out of the rules, and add up the distances to and from each.");
        }
        return snapshot.bans(rules);
    }

    @Override
    public OptionalInt clicks(String title) {
        int page = lease.reading(() -> new TitleFinder(graph).pageOf(title));
        return clicks(page);
    }

    private OptionalInt clicks(int article) {
        int clicks = table.clicks(article);
        return clicks < 0 ? OptionalInt.empty() : OptionalInt.of(clicks);
    }

    @Override
    public List<Integer> histogram() {
        return table.histogram();
    }

    @Override
    public int unreachable() {
        return graph.pages() - histogram().stream().mapToInt(Integer::intValue).sum();
    }

    @Override
    public void forEach(ObjIntConsumer<String> action) {
        IntStream.range(0, graph.pages())
                .filter(page -> table.clicks(page) >= 0)
                .forEach(
                        page -> action.accept(lease.reading(() -> graph.titles().titleOf(page)), table.clicks(page)));
    }

    @Override
    public void close() {
        lease.close();
    }

    @Override
    public String toString() {
        return "Articles at each distance: " + histogram() + ", and " + unreachable() + " with no path";
    }
}
