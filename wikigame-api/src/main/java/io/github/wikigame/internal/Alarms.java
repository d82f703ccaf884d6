package io.github.wikigame.internal;

import java.util.concurrent.Executor;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;

/** Runs short actions later, or elsewhere. Its threads are daemons, and end when idle. */
public final class Alarms {
    /** How long an idle thread of wikigame's lives. */
    public static final int IDLE_SECONDS = 2;

    private static final ScheduledThreadPoolExecutor TIMER = timer();
    private static final Executor THREADS = new ThreadPoolExecutor(
            0, Integer.MAX_VALUE, IDLE_SECONDS, TimeUnit.SECONDS, new SynchronousQueue<>(), daemons("wikigame-alarm"));

    private Alarms() {}

    /** Runs an action on a thread where it can delay nothing else, since it may come to run a user's code. */
    public static void now(Runnable action) {
        THREADS.execute(action);
    }

    /** Does what {@link #now} does, later. */
    public static Future<?> after(long nanos, Runnable action) {
        return TIMER.schedule(() -> now(action), nanos, TimeUnit.NANOSECONDS);
    }

    /** Makes daemon threads called {@code name-1}, {@code name-2} and so on. */
    public static ThreadFactory daemons(String name) {
        AtomicInteger count = new AtomicInteger();
        return task -> {
            Thread thread = new Thread(task, name + "-" + count.incrementAndGet());
            thread.setDaemon(true);
            return thread;
        };
    }

    private static ScheduledThreadPoolExecutor timer() {
        ScheduledThreadPoolExecutor timer = new ScheduledThreadPoolExecutor(1, daemons("wikigame-timer"));
        timer.setRemoveOnCancelPolicy(true);
        timer.setKeepAliveTime(IDLE_SECONDS, TimeUnit.SECONDS);
        timer.allowCoreThreadTimeOut(true);
        return timer;
    }
}
