package io.github.wikigame.core;

import io.github.wikigame.GameRequest;
import io.github.wikigame.core.internal.run.Limits;
import io.github.wikigame.core.internal.run.Run;
import io.github.wikigame.core.internal.run.Settings;
import io.github.wikigame.internal.Futures;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Starts runs with a game's executor, default limits and listener. */
record Runner(
        Settings settings,
        @Nullable GameExecutor pool,
        Limits limits,
        @Nullable GameListener listener) {
    Runner withListener(GameListener other) {
        return new Runner(settings, pool, limits, other);
    }

    /**
     * Starts some work.
     *
     * @param request null for work that is no game: it has the default limits, and no listener hears of it
     * @param waiter the thread that waits for the result, if one does
     */
    <T> CompletableFuture<T> start(
            @Nullable GameRequest request, @Nullable Thread waiter, Function<Run, CompletableFuture<T>> work) {
        Run run = new Run(
                settings,
                request == null ? limits : limits.with(request),
                request == null ? null : eventsOf(request),
                waiter);
        return pool == null ? run.start(() -> work.apply(run)) : pool.start(run, () -> work.apply(run));
    }

    /** Does some work, and waits for it. */
    <T> T await(@Nullable GameRequest request, Function<Run, CompletableFuture<T>> work) {
        return Futures.await(start(request, Thread.currentThread(), work));
    }

    @Nullable
    Events eventsOf(GameRequest request) {
        return listener == null ? null : new Events(request, listener);
    }
}
