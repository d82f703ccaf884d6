package io.github.wikigame.snapshot;

import io.github.wikigame.snapshot.internal.format.Graph;
import io.github.wikigame.snapshot.internal.format.SnapshotFile;
import io.github.wikigame.snapshot.internal.lookup.TitleFinder;
import io.github.wikigame.snapshot.internal.tables.ClickTable;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.ObjIntConsumer;
import java.util.stream.IntStream;

/** Gives a {@link ClickTable} by title. It keeps the file's titles mapped until it is closed or collected. */
final class DistanceTable implements WikiSnapshot.Distances {
    private final Graph graph;
    private final ClickTable table;
    private final SnapshotFile.Lease lease;

    DistanceTable(Graph graph, ClickTable table) {
        this.graph = graph;
        this.table = table;
        this.lease = graph.file().newLease();
    }

    @Override
    public OptionalInt clicks(String title) {
        int clicks = lease.reading(() -> table.clicks(new TitleFinder(graph).pageOf(title)));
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
}
