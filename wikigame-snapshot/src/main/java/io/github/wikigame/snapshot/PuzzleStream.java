package io.github.wikigame.snapshot;

import io.github.wikigame.GameRequest;
import io.github.wikigame.internal.source.Call;
import java.time.Duration;
import java.util.Optional;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;

/** Asks for one puzzle at a time, each within the time limit. */
final class PuzzleStream extends Spliterators.AbstractSpliterator<GameRequest> {
    private final Duration timeLimit;
    private final Function<Runnable, Optional<GameRequest>> finder;

    /** The finder gets a checkpoint, which throws if it must stop. */
    PuzzleStream(Duration timeLimit, Function<Runnable, Optional<GameRequest>> finder) {
        super(Long.MAX_VALUE, ORDERED | DISTINCT | NONNULL);
        this.timeLimit = timeLimit;
        this.finder = finder;
    }

    Stream<GameRequest> stream() {
        return StreamSupport.stream(this, false);
    }

    @Override
    public boolean tryAdvance(Consumer<? super GameRequest> action) {
        long started = System.nanoTime();
        Optional<GameRequest> puzzle = finder.apply(() -> {
            Call.blocking().checkCancelled();
            if (Duration.ofNanos(System.nanoTime() - started).compareTo(timeLimit) > 0) {
                throw new PuzzleTimeoutException(timeLimit);
            }
        });
        puzzle.ifPresent(action);
        return puzzle.isPresent();
    }

    /** A split would find a thousand puzzles ahead, which nobody may want. */
    @Override
    public @Nullable Spliterator<GameRequest> trySplit() {
        return null;
    }
}
