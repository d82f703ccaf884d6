package io.github.wikigame.core;

import static java.util.concurrent.CompletableFuture.failedFuture;

import io.github.wikigame.internal.Call;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutionException;
import java.util.function.Function;
import java.util.function.Supplier;

/** What {@link CompletableFuture} leaves to its users. */
final class Futures {
    private Futures() {}

    /** Waits, and throws the failure itself. An interrupt cancels the future. */
    static <T> T await(CompletableFuture<T> future) {
        try {
            return future.get();
        } catch (InterruptedException e) {
            future.cancel(true);
            throw Call.interrupted();
        } catch (ExecutionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e.getCause() instanceof RuntimeException failure ? failure : new CompletionException(e.getCause());
        }
    }

    /** Starts some work, and puts even a failure to start into the future. */
    static <T> CompletableFuture<T> attempt(Supplier<CompletableFuture<T>> work) {
        try {
            return work.get();
        } catch (RuntimeException | Error e) {
            return failedFuture(e);
        }
    }

    /** Is to a future what a catch clause is to a block. */
    static <T, E extends Throwable> CompletableFuture<T> recover(
            CompletableFuture<T> future, Class<E> kind, Function<E, CompletableFuture<T>> recovery) {
        return future.exceptionallyCompose(wrapped -> {
            Throwable failure = unwrap(wrapped);
            return kind.isInstance(failure) ? recovery.apply(kind.cast(failure)) : failedFuture(failure);
        });
    }

    static Throwable unwrap(Throwable failure) {
        Throwable cause = failure.getCause();
        return failure instanceof CompletionException && cause != null ? cause : failure;
    }
}
