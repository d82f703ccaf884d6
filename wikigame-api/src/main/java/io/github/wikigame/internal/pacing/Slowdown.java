package io.github.wikigame.internal.pacing;

import java.util.concurrent.TimeUnit;

/**
 * Finds the pace of a server that refuses requests as too many without naming its limit. Times are those of
 * {@link System#nanoTime()}. For one thread at a time.
 *
 * <p>Each refusal in a row doubles a <em>pause</em>, so few requests are lost while the server's window is full, even if
 * it counts them. Each such row doubles the <em>interval</em> between later requests, which then halves every minute.
 */
final class Slowdown {
    private static final long LONGEST_PAUSE = TimeUnit.SECONDS.toNanos(30);
    private static final double HALF_LIFE = (double) TimeUnit.MINUTES.toNanos(1);

    private int refusalsInARow;
    private long pause;
    private long pausedUntil;
    private long interval;
    private long lastSent;

    Slowdown(long now) {
        pausedUntil = now;
        lastSent = now;
    }

    /** Returns how long the next request must wait, or zero. */
    long nanosToWait(long now) {
        return Math.max(0, Math.max(pausedUntil - now, intervalAt(lastSent) - (now - lastSent)));
    }

    void sent(long now) {
        lastSent = now;
    }

    /** Takes the shortest pause, and the one that the server asks for. */
    void refused(long now, long firstPause, long retryAfter) {
        if (!isPaused(now)) {
            // After an idle time, the earlier refusals say nothing about the server's present window.
            if (refusalsInARow == 0 || now - pausedUntil > LONGEST_PAUSE) {
                refusalsInARow = 0;
                interval = Math.min(LONGEST_PAUSE, Math.max(firstPause, 2 * intervalAt(now)));
                pause = interval;
            } else {
                pause = Math.min(LONGEST_PAUSE, 2 * pause);
            }
            refusalsInARow++;
            pausedUntil = now + pause;
        }
        pausedUntil = now + Math.max(pausedUntil - now, retryAfter);
    }

    void accepted(long now) {
        if (!isPaused(now)) {
            refusalsInARow = 0;
        }
    }

    int refusalsInARow() {
        return refusalsInARow;
    }

    /** A reply that comes during a pause is to a request from before it, and tells nothing new. */
    private boolean isPaused(long now) {
        return pausedUntil - now > 0;
    }

    private long intervalAt(long time) {
        return (long) (interval * Math.pow(0.5, Math.max(0, time - pausedUntil) / HALF_LIFE));
    }
}
