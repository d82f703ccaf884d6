package io.github.wikigame.examples.entrants;

import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;

/** A search that races the others. Each goes level by level, so the first path that it finds is a shortest. */
public interface Entrant {
    /**
     * Finds a shortest path. However it ends, it interrupts the calls that are still running. If a call fails, it throws what
     * the source threw.
     *
     * @param start an article's own title
     * @param end another, or the same
     * @param depth the most clicks
     * @return the path with both ends, or an empty list if there is none within the depth
     * @throws InterruptedException if the thread is interrupted
     */
    List<String> play(String start, String end, int depth) throws InterruptedException;

    /** Waits for a task, and throws what it threw. */
    static <T> T resultOf(Future<T> task) throws InterruptedException {
        try {
            return task.get();
        } catch (ExecutionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e.getCause() instanceof RuntimeException failure ? failure : new IllegalStateException(e.getCause());
        }
    }
}
