package io.github.wikigame.internal.pacing;

import io.github.resilience4j.ratelimiter.RateLimiter;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Takes permits from a {@link RateLimiter} without blocking. For one thread at a time. */
final class Permits {
    private final RateLimiter limiter;
    private @Nullable Long reservedFor;

    Permits(RateLimiter limiter) {
        this.limiter = limiter;
    }

    /**
     * Takes a permit and returns zero, or returns the nanoseconds after which to come back. Reserving keeps a place among
     * the limiter's other callers.
     */
    long take() {
        long now = System.nanoTime();
        // A permit of an earlier period would come on top of this period's.
        if (reservedFor == null || now - reservedFor > periodNanos()) {
            long wait = reserve();
            reservedFor = wait < 0 ? null : now + wait;
        }
        if (reservedFor == null) {
            return retryNanos();
        }
        long wait = Math.max(0, reservedFor - now);
        if (wait == 0) {
            reservedFor = null;
        }
        return wait;
    }

    /** Does what {@link #take} does, but leaves half of each period's permits alone. */
    long takeSpare() {
        boolean plentiful = limiter.getMetrics().getAvailablePermissions()
                > limiter.getRateLimiterConfig().getLimitForPeriod() / 2;
        return plentiful ? take() : retryNanos();
    }

    /** Returns the wait, which is negative if it would pass the limiter's own time-out. */
    private long reserve() {
        try {
            return limiter.reservePermission();
        } catch (UnsupportedOperationException e) {
            // The limiter that is built on a semaphore takes no reservations.
            return limiter.getMetrics().getAvailablePermissions() > 0 && limiter.acquirePermission() ? 0 : -1;
        }
    }

    private long retryNanos() {
        return Math.max(
                TimeUnit.MILLISECONDS.toNanos(1), Math.min(periodNanos() / 50, TimeUnit.MILLISECONDS.toNanos(100)));
    }

    private long periodNanos() {
        return limiter.getRateLimiterConfig().getLimitRefreshPeriod().toNanos();
    }
}
