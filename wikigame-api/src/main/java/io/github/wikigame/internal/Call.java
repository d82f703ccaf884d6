package io.github.wikigame.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One call to a source, as the source sees it: how urgent it is, and how it is told to give up. */
public final class Call {
    private final boolean background;
    private final List<Runnable> gates = new ArrayList<>();
    private int requests;
    private @Nullable Thread runner;
    private @Nullable Runnable canceller;
    private boolean interruptSent;
    private volatile boolean cancelled;

    private Call(boolean background) {
        this.background = background;
    }

    /** A call that somebody waits for. */
    public static Call foreground() {
        return new Call(false);
    }

    /** A call that gives way to games. */
    public static Call background() {
        return new Call(true);
    }

    /** Keeps the thread's interrupt flag, and returns the exception that ends the call. */
    public static CancellationException interrupted() {
        Thread.currentThread().interrupt();
        return new CancellationException("Interrupted");
    }

    /** Says whether the call gives way to games. */
    public boolean isBackground() {
        return background;
    }

    /** Says whether the answer is no longer wanted. */
    public boolean isCancelled() {
        return cancelled || Thread.currentThread().isInterrupted();
    }

    /** Throws {@link CancellationException} if the answer is no longer wanted. */
    public void checkCancelled() {
        if (isCancelled()) {
            throw new CancellationException("The call was cancelled");
        }
    }

    /** Adds something, such as a budget or a rate limit, that has let the call's first request pass and must see any others. */
    public void addGate(Runnable gate) {
        gates.add(gate);
    }

    /** A source that may need more than one request for a call says this before each. It may wait, or refuse. */
    public void beforeRequest() {
        if (requests++ > 0) {
            gates.forEach(Runnable::run);
        }
    }

    /** Does the work on this thread, which {@link #cancel()} interrupts until the work ends and never after. */
    public <T> T run(Supplier<T> work) {
        synchronized (this) {
            checkCancelled();
            runner = Thread.currentThread();
        }
        try {
            return work.get();
        } finally {
            synchronized (this) {
                runner = null;
                if (interruptSent) {
                    // The thread is borrowed, and its next task must not get our interrupt.
                    Thread.interrupted();
                }
            }
        }
    }

    /**
     * Covers work that an interrupt would not reach, or would damage, such as a read from a database's socket.
     *
     * @param canceller until the scope is closed, runs in place of the interrupt; it must not block
     */
    public synchronized Scope cancellingWith(Runnable canceller) {
        checkCancelled();
        this.canceller = canceller;
        return () -> {
            synchronized (this) {
                this.canceller = null;
            }
        };
    }

    /** Tells the call to give up, whether or not it has started. */
    public synchronized void cancel() {
        if (cancelled) {
            return;
        }
        cancelled = true;
        if (canceller != null) {
            canceller.run();
        } else if (runner != null) {
            interruptSent = true;
            runner.interrupt();
        }
    }

    /** The stretch of a call that has its own way to be cancelled. */
    public interface Scope extends AutoCloseable {
        @Override
        void close();
    }
}
