package io.github.wikigame.core;

import io.github.wikigame.SearchLimitException;
import io.github.wikigame.internal.Call;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;
import java.util.function.Supplier;

/**
 * Lets concurrent callers share one load. The first caller loads on its own thread, so the others only ever wait for a
 * task that is running. If that caller is cancelled or out of calls, one of the others loads in its place.
 */
final class SharedLoads<K, V> {
    private static final long LULL_WAIT_MILLIS = 1000;

    private final ConcurrentMap<K, CompletableFuture<Optional<V>>> running = new ConcurrentHashMap<>();

    /** Returns the value from this caller's loader, or from another's, in which case it runs {@code onShared}. */
    V get(K key, Call call, Supplier<V> loader, Runnable onShared) {
        while (true) {
            CompletableFuture<Optional<V>> mine = new CompletableFuture<>();
            CompletableFuture<Optional<V>> theirs = running.putIfAbsent(key, mine);
            if (theirs == null) {
                return load(key, call, loader, mine);
            }
            // A copy, because an interrupt cancels the future that is waited for.
            Optional<V> shared = Futures.await(theirs.copy());
            if (shared.isPresent()) {
                onShared.run();
                return shared.get();
            }
        }
    }

    /** Waits until no load is running, but not for long, so that steady load slows a refresh and does not stop it. */
    void awaitLull() {
        try {
            for (long waited = 0; waited < LULL_WAIT_MILLIS && !running.isEmpty(); waited += 5) {
                Thread.sleep(5);
            }
        } catch (InterruptedException e) {
            throw Call.interrupted();
        }
    }

    private V load(K key, Call call, Supplier<V> loader, CompletableFuture<Optional<V>> load) {
        try {
            V value = loader.get();
            running.remove(key);
            load.complete(Optional.of(value));
            return value;
        } catch (RuntimeException | Error e) {
            running.remove(key);
            if (call.isCancelled() || e instanceof CancellationException || e instanceof SearchLimitException) {
                load.complete(Optional.empty());
            } else {
                load.completeExceptionally(e);
            }
            throw e;
        }
    }
}
