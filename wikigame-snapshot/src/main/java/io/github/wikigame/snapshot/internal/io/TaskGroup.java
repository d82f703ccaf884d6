package io.github.wikigame.snapshot.internal.io;

import io.github.wikigame.internal.Futures;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** Tasks that run at once, each on its own thread. The first failure stops the others, and is thrown once all have ended. */
public final class TaskGroup {
    private final List<Thread> threads = new ArrayList<>();
    private final AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();
    private final CountDownLatch allStarted = new CountDownLatch(1);

    /** Adds a task, whose thread will carry the name. */
    public void add(String name, Task task) {
        Thread thread = new Thread(
                () -> {
                    try {
                        allStarted.await();
                        task.run();
                    } catch (IOException e) {
                        fail(new UncheckedIOException(e));
                    } catch (InterruptedException e) {
                        fail(new CancellationException("The import was cancelled"));
                    } catch (RuntimeException | Error e) {
                        fail(e);
                    }
                },
                "wikigame-snapshot-" + name);
        thread.setDaemon(true);
        threads.add(thread);
    }

    /** Runs the tasks, and waits until all have ended. */
    public void run() {
        threads.forEach(Thread::start);
        // Quick tasks may end before they are joined, and only a join that waits would notice the interrupt.
        boolean interrupted = Thread.interrupted();
        if (interrupted) {
            fail(new CancellationException("The import was cancelled"));
        }
        // An interrupt before a thread has started would be lost.
        allStarted.countDown();
        for (Thread thread : threads) {
            while (thread.isAlive()) {
                try {
                    thread.join();
                } catch (InterruptedException e) {
                    interrupted = true;
                    fail(new CancellationException("The import was cancelled"));
                }
            }
        }
        if (interrupted) {
            throw Futures.interrupted();
        }
        Throwable first = failure.get();
        if (first instanceof Error error) {
            throw error;
        }
        if (first != null) {
            throw (RuntimeException) first;
        }
    }

    private void fail(Throwable cause) {
        if (failure.compareAndSet(null, cause)) {
            threads.forEach(Thread::interrupt);
        }
    }

    /** Work that stops when its thread is interrupted. */
    public interface Task {
        void run() throws IOException, InterruptedException;
    }
}
