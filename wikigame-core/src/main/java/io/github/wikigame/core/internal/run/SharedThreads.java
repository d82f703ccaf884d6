package io.github.wikigame.core.internal.run;

import io.github.wikigame.internal.Alarms;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/** The threads that games use unless told otherwise. All are daemons, and all end when idle. */
public final class SharedThreads {
    private static final int MAX_PLATFORM_THREADS = 256;

    /** Virtual threads where there are any, and otherwise a pool. */
    public static final Executor DEFAULT =
            VirtualThreads.newExecutor("wikigame-virtual").orElseGet(SharedThreads::platformPool);

    private SharedThreads() {}

    private static ExecutorService platformPool() {
        ThreadPoolExecutor pool = new ThreadPoolExecutor(
                MAX_PLATFORM_THREADS,
                MAX_PLATFORM_THREADS,
                Alarms.IDLE_SECONDS,
                TimeUnit.SECONDS,
                new LinkedBlockingQueue<>(),
                Alarms.daemons("wikigame-shared"));
        pool.allowCoreThreadTimeOut(true);
        return pool;
    }
}
