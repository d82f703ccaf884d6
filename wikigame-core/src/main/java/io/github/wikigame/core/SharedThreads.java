package io.github.wikigame.core;

import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;

/** The threads that games use unless told otherwise. All are daemons, and all end when idle. */
final class SharedThreads {
    private static final int MAX_PLATFORM_THREADS = 256;
    private static final int IDLE_SECONDS = 2;

    static final Executor DEFAULT =
            VirtualThreads.newExecutor("wikigame-virtual").orElseGet(SharedThreads::platformPool);

    private static final ScheduledThreadPoolExecutor TIMER = timer();
    private static final Executor ALARMS = new ThreadPoolExecutor(
            0, Integer.MAX_VALUE, IDLE_SECONDS, TimeUnit.SECONDS, new SynchronousQueue<>(), named("wikigame-alarm"));

    private SharedThreads() {}

    /** Runs the action later. It may run a user's callbacks, so it gets a thread where it cannot delay other alarms. */
    static Future<?> after(long nanos, Runnable action) {
        return TIMER.schedule(() -> ALARMS.execute(action), nanos, TimeUnit.NANOSECONDS);
    }

    /** Makes daemon threads called {@code name-1}, {@code name-2} and so on. */
    static ThreadFactory named(String name) {
        AtomicInteger count = new AtomicInteger();
        return task -> {
            Thread thread = new Thread(task, name + "-" + count.incrementAndGet());
            thread.setDaemon(true);
            return thread;
        };
    }

    private static ExecutorService platformPool() {
        ThreadPoolExecutor pool = new ThreadPoolExecutor(
                MAX_PLATFORM_THREADS,
                MAX_PLATFORM_THREADS,
                IDLE_SECONDS,
                TimeUnit.SECONDS,
                new LinkedBlockingQueue<>(),
                named("wikigame-shared"));
        pool.allowCoreThreadTimeOut(true);
        return pool;
    }

    private static ScheduledThreadPoolExecutor timer() {
        ScheduledThreadPoolExecutor timer = new ScheduledThreadPoolExecutor(1, named("wikigame-timer"));
        timer.setRemoveOnCancelPolicy(true);
        timer.setKeepAliveTime(IDLE_SECONDS, TimeUnit.SECONDS);
        timer.allowCoreThreadTimeOut(true);
        return timer;
    }
}
