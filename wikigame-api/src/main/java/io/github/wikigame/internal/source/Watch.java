package io.github.wikigame.internal.source;

import static java.util.concurrent.CompletableFuture.completedFuture;

import io.github.wikigame.SearchLimitException;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;

/** A search's link to its game. The defaults suit a search that belongs to none. */
public interface Watch {
    /**
     * Notes how far the search is. Called often enough for a limit to act at once.
     *
     * @throws SearchLimitException if the search must stop
     * @throws CancellationException if the game was cancelled
     */
    void checkpoint(int fewestClicksPossible, long pagesSeen);

    /** Notes the pages seen by a search that has ended, which no limit stops any more. */
    default void finished(long pagesSeen) {}

    /** Notes that a level is complete. */
    default void level(int forwardFrontier, int backwardFrontier) {}

    /** Says whether a cache must ask its source, and replace what it has. */
    default boolean bypassesCache() {
        return false;
    }

    /** Does work that needs no call to a source, on a thread of the game. */
    default <T> CompletableFuture<T> compute(Supplier<T> work) {
        return completedFuture(work.get());
    }

    /** Waits, without a thread, for a future that cannot fail and is not this game's to cancel. */
    default <T> CompletableFuture<T> after(CompletableFuture<T> signal) {
        return signal;
    }
}
