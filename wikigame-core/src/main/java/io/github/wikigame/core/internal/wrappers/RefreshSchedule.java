package io.github.wikigame.core.internal.wrappers;

import io.github.wikigame.internal.Alarms;
import java.time.Duration;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Runs a refresh again and again, on a borrowed scheduler or on a thread of its own. */
final class RefreshSchedule {
    private static final Logger LOG = LoggerFactory.getLogger(RefreshSchedule.class);

    private final ScheduledExecutorService scheduler;
    private final boolean ownsScheduler;
    private final long periodNanos;

    private volatile @Nullable Future<?> task;
    private volatile boolean stopped;

    RefreshSchedule(@Nullable ScheduledExecutorService borrowed, Duration period) {
        this.scheduler = borrowed != null
                ? borrowed
                : Executors.newSingleThreadScheduledExecutor(Alarms.daemons("wikigame-refresh"));
        this.ownsScheduler = borrowed == null;
        this.periodNanos = period.toNanos();
    }

    void start(Runnable refresh) {
        Runnable guarded = () -> {
            try {
                refresh.run();
            } catch (Throwable e) {
                // A periodic task that throws is never run again.
                if (!stopped) {
                    LOG.warn(
                            "A scheduled refresh failed. The old data stays, and the next refresh will run as planned.",
                            e);
                }
            }
        };
        task = scheduler.scheduleWithFixedDelay(guarded, periodNanos, periodNanos, TimeUnit.NANOSECONDS);
    }

    void stop() {
        stopped = true;
        Future<?> scheduled = task;
        if (scheduled != null) {
            scheduled.cancel(true);
        }
        if (ownsScheduler) {
            scheduler.shutdownNow();
        }
    }
}
