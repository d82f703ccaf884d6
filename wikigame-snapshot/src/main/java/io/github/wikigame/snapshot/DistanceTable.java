package io.github.wikigame.snapshot;

import io.github.wikigame.snapshot.internal.search.SingleSourceDistances;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.ObjIntConsumer;
import java.util.stream.IntStream;

/** Gives {@link SingleSourceDistances} by title. */
final class DistanceTable implements WikiSnapshot.Distances {
    private final Snapshot snapshot;
    private final SingleSourceDistances distances;

    DistanceTable(Snapshot snapshot, SingleSourceDistances distances) {
        this.snapshot = snapshot;
        this.distances = distances;
    }

    @Override
    public OptionalInt clicks(String title) {
        int clicks = snapshot.reading(() -> distances.clicks(snapshot.pageOf(title)));
        return clicks < 0 ? OptionalInt.empty() : OptionalInt.of(clicks);
    }

    @Override
    public List<Integer> histogram() {
        return distances.histogram();
    }

    @Override
    public int unreachable() {
        return distances.pages()
                - histogram().stream().mapToInt(Integer::intValue).sum();
    }

    @Override
    public void forEach(ObjIntConsumer<String> action) {
        IntStream.range(0, distances.pages())
                .filter(page -> distances.clicks(page) >= 0)
                .forEach(page -> action.accept(snapshot.reading(() -> snapshot.titleOf(page)), distances.clicks(page)));
    }
}
