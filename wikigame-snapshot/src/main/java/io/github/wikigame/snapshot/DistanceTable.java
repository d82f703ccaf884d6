package io.github.wikigame.snapshot;

import java.util.List;
import java.util.OptionalInt;
import java.util.function.ObjIntConsumer;
import java.util.stream.IntStream;

/** A {@link Flood} by title. */
final class DistanceTable implements WikiSnapshot.Distances {
    private final Snapshot snapshot;
    private final Flood flood;

    DistanceTable(Snapshot snapshot, Flood flood) {
        this.snapshot = snapshot;
        this.flood = flood;
    }

    @Override
    public OptionalInt clicks(String title) {
        int clicks = snapshot.reading(() -> flood.clicks(snapshot.pageOf(title)));
        return clicks < 0 ? OptionalInt.empty() : OptionalInt.of(clicks);
    }

    @Override
    public List<Integer> histogram() {
        return flood.histogram();
    }

    @Override
    public int unreachable() {
        return flood.pages() - histogram().stream().mapToInt(Integer::intValue).sum();
    }

    @Override
    public void forEach(ObjIntConsumer<String> action) {
        IntStream.range(0, flood.pages())
                .filter(page -> flood.clicks(page) >= 0)
                .forEach(page -> action.accept(snapshot.reading(() -> snapshot.titleOf(page)), flood.clicks(page)));
    }
}
