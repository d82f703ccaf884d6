package io.github.wikigame.core.internal.wrappers;

import static java.util.concurrent.CompletableFuture.completedFuture;

import io.github.wikigame.WikiSourceException;
import io.github.wikigame.internal.Futures;
import io.github.wikigame.internal.source.Call;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/** Lets concurrent calls share one load. If the call that loads is cancelled or out of budget, another loads in its place. */
final class SharedLoads<K, V> {
    /** A call that blocks may hold the very thread that the load needs to go on. */
    private static final long MOST_SECONDS_BLOCKED = 5;

    private final ConcurrentMap<K, CompletableFuture<Optional<V>>> running = new ConcurrentHashMap<>();

    /** Returns the value from this call's loader, or from another's, in which case it runs {@code onShared}. */
    CompletableFuture<V> get(K key, Call call, Supplier<CompletableFuture<V>> loader, Runnable onShared) {
        CompletableFuture<Optional<V>> mine = new CompletableFuture<>();
        CompletableFuture<Optional<V>> theirs = running.putIfAbsent(key, mine);
        if (theirs == null) {
            return Futures.attempt(loader).whenComplete((value, failure) -> {
                running.remove(key);
                if (failure != null
                        && !call.isCancelled()
                        && Futures.unwrap(failure) instanceof WikiSourceException down) {
                    mine.completeExceptionally(down);
                } else {
                    mine.complete(Optional.ofNullable(value));
                }
            });
        }
        CompletableFuture<Optional<V>> shared = call.isBlocking()
                ? theirs.copy().completeOnTimeout(Optional.empty(), MOST_SECONDS_BLOCKED, TimeUnit.SECONDS)
                : theirs;
        return call.after(
                shared,
                () -> shared.thenCompose(value -> {
                    if (value.isEmpty()) {
                        return theirs.isDone() ? get(key, call, loader, onShared) : loader.get();
                    }
                    onShared.run();
                    return completedFuture(value.get());
                }));
    }
}
