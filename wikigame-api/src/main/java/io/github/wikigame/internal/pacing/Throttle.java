package io.github.wikigame.internal.pacing;

import io.github.resilience4j.ratelimiter.RateLimiter;
import io.github.resilience4j.ratelimiter.RateLimiterConfig;
import io.github.wikigame.internal.Alarms;
import io.github.wikigame.internal.Futures;
import io.github.wikigame.internal.source.Call;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Bounds the rate and the number of concurrent calls to a source. Calls wait without a thread, and games take turns.
 * Background calls take only what games leave unused.
 *
 * <p>A {@link RateLimiter} never takes a reserved permit back, so only one is reserved at a time, for whoever is first in
 * line when it is due. A game that is cancelled then costs the next one no time.
 */
public final class Throttle {
    private static final long QUIET_NANOS = TimeUnit.MILLISECONDS.toNanos(100);
    private static final long PATIENCE_NANOS = TimeUnit.SECONDS.toNanos(1);

    private final @Nullable Permits permits;
    private final int concurrency;
    private final Map<Object, Deque<Turn>> games = new LinkedHashMap<>();
    private final Deque<Turn> background = new ArrayDeque<>();
    private final Set<Turn> granted = new HashSet<>();
    private final Slowdown slowdown = new Slowdown(System.nanoTime());
    private long pausedUntil = System.nanoTime();
    private long lastGameCall = System.nanoTime() - QUIET_NANOS;
    private int gameCalls;
    private @Nullable Future<?> alarm;

    /** Takes the limiter, or null for any rate, and how many calls may run at once. */
    public Throttle(@Nullable RateLimiter limiter, int concurrency) {
        this.permits = limiter == null ? null : new Permits(limiter);
        this.concurrency = concurrency;
    }

    /** Makes a limiter that spreads calls evenly: one a period, or at a high rate those of about 10 ms. */
    public static RateLimiter perMinute(int calls) {
        int perPeriod = Math.max(1, calls / 6000);
        return RateLimiter.of(
                "wikigame",
                RateLimiterConfig.custom()
                        .limitForPeriod(perPeriod)
                        .limitRefreshPeriod(Duration.ofMinutes(perPeriod).dividedBy(calls))
                        .timeoutDuration(Duration.ofMinutes(2))
                        .build());
    }

    /** Does the work when its turn comes, and keeps the turn until the work's future completes. */
    public <T> CompletableFuture<T> run(Call call, Supplier<CompletableFuture<T>> work) {
        Turn turn = new Turn(call);
        synchronized (this) {
            gameCalls += call.isBackground() ? 0 : 1;
            enqueue(turn);
        }
        return call.after(turn.signal, () -> {
                    while (!begin(turn)) {
                        Futures.await(turn.signal);
                    }
                    return work.get();
                })
                .whenComplete((value, failure) -> end(turn));
    }

    /** Holds back every call that has not started, as a server's {@code Retry-After} asks. */
    public synchronized void pause(Duration pause) {
        long until = System.nanoTime() + pause.toNanos();
        pausedUntil = until - pausedUntil > 0 ? until : pausedUntil;
    }

    /** Slows all calls down, because the server has refused one as too many. They speed up again with time. */
    public synchronized void refused(Duration firstPause, Duration retryAfter) {
        slowdown.refused(System.nanoTime(), firstPause.toNanos(), retryAfter.toNanos());
    }

    /** Notes that the server has answered a call. */
    public synchronized void accepted() {
        slowdown.accepted(System.nanoTime());
    }

    /** Counts the refusals since the server last answered. Those of calls that ran at once count as one. */
    public synchronized int refusalsInARow() {
        return slowdown.refusalsInARow();
    }

    private void enqueue(Turn turn) {
        (turn.call.isBackground() ? background : games.computeIfAbsent(turn.call.owner(), game -> new ArrayDeque<>()))
                .add(turn);
        grant();
    }

    /** A turn that was taken back joins the line again. It has a thread now, and keeps it, so it cannot lose the next. */
    private synchronized boolean begin(Turn turn) {
        turn.signal.join();
        turn.begun = true;
        if (granted.contains(turn)) {
            return true;
        }
        turn.signal = new CompletableFuture<>();
        enqueue(turn);
        return false;
    }

    private synchronized void end(Turn turn) {
        if (!granted.remove(turn)) {
            leaveLine(turn);
        }
        if (!turn.call.isBackground()) {
            gameCalls--;
            lastGameCall = System.nanoTime();
        }
        grant();
    }

    /** Grants the turns that are due, and sets the alarm for the next. A signal only wakes another thread. */
    private synchronized void grant() {
        if (alarm != null) {
            alarm.cancel(false);
        }
        while (!games.isEmpty() || !background.isEmpty()) {
            Turn first =
                    (games.isEmpty() ? background : games.values().iterator().next()).element();
            try {
                long wait = nanosToWait(first.call);
                if (wait > 0) {
                    alarm = Alarms.after(wait, this::grant);
                    return;
                }
                first.grantedAt = System.nanoTime();
                slowdown.sent(first.grantedAt);
                granted.add(first);
                leaveLine(first);
                first.signal.complete(true);
            } catch (Throwable e) {
                // A user's limiter has failed, and its call must hear of it.
                leaveLine(first);
                first.signal.completeExceptionally(e);
            }
        }
    }

    /** Returns zero only if it has taken a permit. */
    private long nanosToWait(Call call) {
        long now = System.nanoTime();
        if (granted.size() >= concurrency) {
            // An executor with no thread free must not keep a turn from others, who may be what its threads wait for.
            granted.removeIf(turn -> !turn.begun && now - turn.grantedAt >= PATIENCE_NANOS);
        }
        if (granted.size() >= concurrency) {
            return PATIENCE_NANOS;
        }
        long pause = Math.max(pausedUntil - now, slowdown.nanosToWait(now));
        if (pause > 0) {
            return pause;
        }
        if (permits == null) {
            return 0;
        }
        if (!call.isBackground()) {
            return permits.take();
        }
        // The gaps between the calls of one game are not quiet.
        return gameCalls > 0 || now - lastGameCall < QUIET_NANOS ? QUIET_NANOS : permits.takeSpare();
    }

    /** Takes a turn out of its line. A game that has been granted one goes to the back. */
    private void leaveLine(Turn turn) {
        Object game = turn.call.owner();
        Deque<Turn> line = games.getOrDefault(game, background);
        line.remove(turn);
        if (!turn.call.isBackground()
                && (line.isEmpty() || granted.contains(turn))
                && games.remove(game) != null
                && !line.isEmpty()) {
            games.put(game, line);
        }
    }

    private static final class Turn {
        final Call call;
        volatile CompletableFuture<Boolean> signal = new CompletableFuture<>();
        long grantedAt;
        boolean begun;

        Turn(Call call) {
            this.call = call;
        }
    }
}
