package io.github.wikigame.internal;

import java.time.Duration;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;

/**
 * Bounds the rate and the number of concurrent calls to a source.
 *
 * <p>Callers queue, and only the first of them asks for a permit, once one is there. Nothing is reserved ahead, so a
 * caller that is cancelled costs the next one no time. Background calls stand outside the queue and take only what
 * games leave unused.
 */
public final class Throttle {
    private static final long POLL_NANOS = TimeUnit.MILLISECONDS.toNanos(2);
    private static final long QUIET_NANOS = TimeUnit.MILLISECONDS.toNanos(100);

    private final Permits permits;
    private final Semaphore slots;
    private final Semaphore firstInLine = new Semaphore(1, true);
    private final AtomicInteger gameCalls = new AtomicInteger();
    private final AtomicLong pausedUntil = new AtomicLong(System.nanoTime());
    private volatile long lastGameCall = System.nanoTime() - QUIET_NANOS;

    /** Creates a throttle that lets this many calls run at once. */
    public Throttle(Permits permits, int concurrency) {
        this.permits = permits;
        this.slots = new Semaphore(concurrency, true);
    }

    /**
     * Waits for a turn, and does the work.
     *
     * @throws CancellationException if the thread is interrupted while it waits
     */
    public <T> T run(Call call, Supplier<T> work) {
        try {
            return call.isBackground() ? runInBackground(work) : runForGame(work);
        } catch (InterruptedException e) {
            throw Call.interrupted();
        }
    }

    /** Holds back every call that has not started, as a server's {@code Retry-After} asks. */
    public void pause(Duration pause) {
        pausedUntil.accumulateAndGet(System.nanoTime() + pause.toNanos(), (a, b) -> a - b > 0 ? a : b);
    }

    private <T> T runForGame(Supplier<T> work) throws InterruptedException {
        gameCalls.incrementAndGet();
        try {
            firstInLine.acquire();
            try {
                do {
                    slots.acquire();
                } while (!permitOrBackOff(true));
            } finally {
                firstInLine.release();
            }
            return inSlot(work);
        } finally {
            lastGameCall = System.nanoTime();
            gameCalls.decrementAndGet();
        }
    }

    private <T> T runInBackground(Supplier<T> work) throws InterruptedException {
        do {
            slots.acquire();
        } while (!permitOrBackOff(isQuiet() && permits.plentiful()));
        return inSlot(work);
    }

    /** The gaps between the calls of one game are not quiet. */
    private boolean isQuiet() {
        return permits == Permits.UNLIMITED
                || (gameCalls.get() == 0 && System.nanoTime() - lastGameCall >= QUIET_NANOS);
    }

    /** Takes a permit and keeps the slot, or gives the slot back and waits a moment. */
    private boolean permitOrBackOff(boolean mayTake) throws InterruptedException {
        boolean taken = false;
        try {
            taken = mayTake && System.nanoTime() - pausedUntil.get() >= 0 && permits.tryTake();
        } finally {
            if (!taken) {
                slots.release();
            }
        }
        if (!taken) {
            TimeUnit.NANOSECONDS.sleep(POLL_NANOS);
        }
        return taken;
    }

    private <T> T inSlot(Supplier<T> work) {
        try {
            return work.get();
        } finally {
            slots.release();
        }
    }
}
