package io.github.wikigame.core;

import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutorService;

/**
 * An executor that knows its games. A game submits tasks until it ends, so shutting down an ordinary pool fails every
 * game on it; this one lets them finish. Only wikigame implements this interface, so it may gain methods.
 */
@SuppressWarnings("try") // close() declares no InterruptedException
public interface WikiExecutor extends ExecutorService, AutoCloseable {
    /** Refuses new games and tasks, and ends the threads once the running games have finished. Does not wait. */
    @Override
    void shutdown();

    /**
     * Refuses new games and tasks, and cancels the running games, which throw {@link CancellationException}.
     *
     * @return the tasks that never started
     */
    @Override
    List<Runnable> shutdownNow();

    /** Shuts down and waits for the running games. An interrupt cancels them, and the thread's flag is kept. */
    @Override
    void close();
}
