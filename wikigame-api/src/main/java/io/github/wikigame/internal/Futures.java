package io.github.wikigame.internal;

import static java.util.concurrent.CompletableFuture.failedFuture;

import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutionException;
import java.util.function.Function;
import java.util.function.Supplier;

/** What {@link CompletableFuture} leaves to its users. */
public final class Futures {
    private Futures() {}

    /** Waits, and throws the failure itself. An interrupt cancels the future. */
    public static <T> T await(CompletableFuture<T> future) {
        try {
            return future.get();
        } catch (InterruptedException e) {
            future.cancel(true);
            throw interrupted();
        } catch (ExecutionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e.getCause() instanceof RuntimeException failure ? failure : new CompletionException(e.getCause());
        }
    }

    /** Keeps the thread's interrupt flag, and returns the exception that ends its work. */
    public static CancellationException interrupted() {
        Thread.currentThread().interrupt();
        return new CancellationException("Interrupted");
    }

    /** Starts some work, and puts even a failure to start into the future. Kotlin code can throw a checked one. */
    public static <T> CompletableFuture<T> attempt(Supplier<CompletableFuture<T>> work) {
        try {
            return work.get();
        } catch (Throwable e) {
            return failedFuture(e);
        }
    }

    /** Is to a future what a catch clause is to a block. */
    public static <T, E extends Throwable> CompletableFuture<T> recover(
            CompletableFuture<T> future, Class<E> kind, Function<E, CompletableFuture<T>> recovery) {
        return future.exceptionallyCompose(wrapped -> {
            Throwable failure = unwrap(wrapped);
            return kind.isInstance(failure) ? recovery.apply(kind.cast(failure)) : failedFuture(failure);
        });
    }

    /** Repeats a step until it gives a value. Steps that end at once are looped over, so they do not deepen the stack. */
    public static <T> CompletableFuture<T> repeat(Supplier<CompletableFuture<Optional<T>>> step) {
        CompletableFuture<Optional<T>> last;
        do {
            last = attempt(step);
        } while (last.isDone()
                && !last.isCompletedExceptionally()
                && last.join().isEmpty());
        return last.thenCompose(
                value -> value.map(CompletableFuture::completedFuture).orElseGet(() -> repeat(step)));
    }

    /** Returns what was thrown, without the wrapping that a dependent future adds. */
    public static Throwable unwrap(Throwable failure) {
        Throwable cause = failure.getCause();
        return failure instanceof CompletionException && cause != null ? cause : failure;
    }
}
