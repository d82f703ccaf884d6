package io.github.wikigame.internal.source;

import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.concurrent.CompletableFuture.failedFuture;

import io.github.wikigame.internal.Alarms;
import io.github.wikigame.internal.Futures;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Future;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One call to a source: whose it is, where it goes on after a wait, and how it is told to give up. Its steps run one after
 * another, though not always on one thread.
 */
public final class Call {
    private final @Nullable Object game;
    private final boolean background;
    private final Executor executor;
    private final @Nullable Thread waiter;
    private final List<Supplier<CompletableFuture<?>>> gates = new ArrayList<>();
    private long pagesLeft = Long.MAX_VALUE;
    private boolean bypassesCache;
    private int requests;
    private @Nullable Thread runner;
    private @Nullable Runnable canceller;
    private @Nullable CompletableFuture<?> resumption;
    private @Nullable Thread interrupted;
    private volatile boolean cancelled;

    private Call(@Nullable Object game, boolean background, Executor executor, @Nullable Thread waiter) {
        this.game = game;
        this.background = background;
        this.executor = executor;
        this.waiter = waiter;
    }

    /**
     * A call of a game.
     *
     * @param waiter the thread that is blocked until the game ends, if one is; there a call may as well wait in place
     */
    public static Call of(Object game, Executor executor, @Nullable Thread waiter) {
        return new Call(game, false, executor, waiter);
    }

    /** A call that does everything, waiting included, on this thread. */
    public static Call blocking() {
        return new Call(null, false, Runnable::run, Thread.currentThread());
    }

    /** A {@link #blocking()} call that gives way to games. */
    public static Call background() {
        return new Call(null, true, Runnable::run, Thread.currentThread());
    }

    /** Sets {@link #pagesLeft()}, before the call starts. */
    public Call withPagesLeft(long pagesLeft) {
        this.pagesLeft = pagesLeft;
        return this;
    }

    /**
     * Says how many new pages the game can take before its limit stops it. A source may end its reply there, but must
     * leave the rest as follow-ups, since a cache may give the reply to a game with another limit.
     */
    public long pagesLeft() {
        return pagesLeft;
    }

    /** Sets {@link #bypassesCache()}, before the call starts. */
    public Call bypassingCache(boolean bypassesCache) {
        this.bypassesCache = bypassesCache;
        return this;
    }

    /** Says whether a cache must ask its source, and replace what it has. */
    public boolean bypassesCache() {
        return bypassesCache;
    }

    /** Returns the same object for calls that take turns as one. */
    public Object owner() {
        return game != null ? game : this;
    }

    /** Says whether the call belongs to no game, and so waits on its thread. */
    public boolean isBlocking() {
        return game == null;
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
    public void addGate(Supplier<CompletableFuture<?>> gate) {
        gates.add(gate);
    }

    /** Sends a request, once the gates have let it pass. A source that may need several for a call sends each this way. */
    public <T> CompletableFuture<T> request(Supplier<CompletableFuture<T>> sending) {
        CompletableFuture<Boolean> passed = completedFuture(true);
        if (requests++ > 0) {
            for (Supplier<CompletableFuture<?>> gate : gates) {
                passed = passed.thenCompose(before -> gate.get().thenApply(through -> true));
            }
        }
        return passed.thenCompose(all -> sending.get());
    }

    /**
     * Does the work once the signal has completed in any way, on the game's executor, and holds no thread until then.
     * Cancelling the call ends the wait, and leaves the signal alone.
     */
    @SuppressWarnings("FutureReturnValueIgnored") // the callback only passes the signal on
    public <T> CompletableFuture<T> after(CompletableFuture<?> signal, Supplier<CompletableFuture<T>> work) {
        if (signal.isDone() || Thread.currentThread().equals(waiter)) {
            return run(() -> {
                Futures.await(signal.handle((value, failure) -> true));
                return work.get();
            });
        }
        CompletableFuture<Boolean> resumed = new CompletableFuture<>();
        CompletableFuture<T> result = resumed.thenCompose(now -> run(work));
        synchronized (this) {
            if (cancelled) {
                return run(work);
            }
            resumption = resumed;
        }
        // The signal may come from another game's call, whose thread an executor must not be handed.
        signal.whenComplete((value, failure) -> Alarms.now(() -> resume(resumed)));
        return result;
    }

    /** Does the work after a pause, as {@link #after(CompletableFuture, Supplier)} does. */
    public <T> CompletableFuture<T> after(Duration pause, Supplier<CompletableFuture<T>> work) {
        CompletableFuture<Boolean> signal = new CompletableFuture<>();
        Future<?> alarm = Alarms.after(pause.toNanos(), () -> signal.complete(true));
        return after(signal, work).whenComplete((value, failure) -> alarm.cancel(false));
    }

    /** Starts the work on this thread, which {@link #cancel()} interrupts until the work returns and never after. */
    public <T> CompletableFuture<T> run(Supplier<CompletableFuture<T>> work) {
        Thread outer;
        synchronized (this) {
            outer = runner;
            runner = Thread.currentThread();
        }
        try {
            checkCancelled();
            return work.get();
        } catch (Throwable e) {
            return failedFuture(e);
        } finally {
            leave(outer);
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

    /** Tells the call to give up, whether it is waiting, working or yet to start. */
    public void cancel() {
        CompletableFuture<?> waiting;
        synchronized (this) {
            if (cancelled) {
                return;
            }
            cancelled = true;
            waiting = resumption;
            if (canceller != null) {
                canceller.run();
            } else if (runner != null) {
                interrupted = runner;
                runner.interrupt();
            }
        }
        if (waiting != null) {
            waiting.cancel(false);
        }
    }

    private void resume(CompletableFuture<Boolean> resumed) {
        try {
            if (!resumed.isDone()) {
                executor.execute(() -> resumed.complete(true));
            }
        } catch (Throwable e) {
            resumed.completeExceptionally(e);
        }
    }

    /** The thread is borrowed, and its next task must not get our interrupt. By now another may have taken the call over. */
    private synchronized void leave(@Nullable Thread outer) {
        Thread here = Thread.currentThread();
        if (here.equals(outer)) {
            return;
        }
        if (here.equals(runner)) {
            runner = null;
        }
        if (here.equals(interrupted)) {
            Thread.interrupted();
        }
    }

    /** The stretch of a call that has its own way to be cancelled. */
    public interface Scope extends AutoCloseable {
        @Override
        void close();
    }
}
