package io.github.wikigame.core;

import static java.util.Objects.requireNonNull;

import io.github.wikigame.WikiGameException;
import io.github.wikigame.core.internal.run.VirtualThreads;
import io.github.wikigame.internal.Alarms;
import io.github.wikigame.internal.Checks;
import java.time.Duration;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** Makes executors for {@link GameBuilder#executor}. Their threads are named daemons. Close what you make here. */
public final class WikiExecutors {
    private static final AtomicInteger POOLS = new AtomicInteger();

    private WikiExecutors() {}

    /**
     * Makes a pool of a fixed size. Its queue has no bound of its own; each game bounds what it puts there.
     *
     * @param threads one or more
     * @return the pool
     */
    public static WikiExecutor platform(int threads) {
        return platform().threads(Checks.positive(threads, "threads"), threads).build();
    }

    /** {@return a builder for a pool with more settings} */
    public static PlatformBuilder platform() {
        return new PlatformBuilder();
    }

    /**
     * Makes an executor that starts a virtual thread for each task.
     *
     * @return the executor
     * @throws UnsupportedOperationException before Java 21
     */
    public static WikiExecutor virtual() {
        return new GameExecutor(VirtualThreads.newExecutor("wikigame-virtual-" + POOLS.incrementAndGet())
                .orElseThrow(() ->
                        new UnsupportedOperationException("Virtual threads need Java 21 or later, and this is Java "
                                + Runtime.version().feature()
                                + ". Run on a newer Java, or use WikiExecutors.platform(threads).")));
    }

    /** {@return whether {@link #virtual()} works on this Java} */
    public static boolean hasVirtualThreads() {
        return VirtualThreads.areAvailable();
    }

    /** What a pool does with a task when its threads are busy and its queue is full. */
    public enum WhenFull {
        /** Refuses the task, which fails its game with {@link WikiGameException}. */
        FAIL_GAME,
        /** Runs the task on the thread that brought it, which may be the one that called {@code playAsync}. */
        RUN_IN_CALLER
    }

    /** The settings of a pool, which mean what they mean for {@link ThreadPoolExecutor}. Not thread-safe. */
    public static final class PlatformBuilder {
        private int core = 8;
        private int max = 8;
        private Duration keepAlive = Duration.ofMinutes(1);
        private int queueCapacity = Integer.MAX_VALUE;
        private WhenFull whenFull = WhenFull.FAIL_GAME;
        private @Nullable String name;

        private PlatformBuilder() {}

        /**
         * Sets the size. The pool grows past its core only when the queue is full.
         *
         * @param core the threads that stay, zero or more; 8 by default
         * @param max the most threads, at least one and at least {@code core}; 8 by default
         * @return this builder
         */
        public PlatformBuilder threads(int core, int max) {
            Checks.notNegative(core, "core");
            Checks.that(Checks.positive(max, "max") >= core, "max must be at least core (" + core + "), but is " + max);
            this.core = core;
            this.max = max;
            return this;
        }

        /**
         * Sets how long an idle thread beyond the core lives.
         *
         * @param keepAlive more than zero; one minute by default
         * @return this builder
         */
        public PlatformBuilder keepAlive(Duration keepAlive) {
            this.keepAlive = Checks.positive(keepAlive, "keepAlive");
            return this;
        }

        /**
         * Bounds the queue, which by default has no bound.
         *
         * @param capacity the most tasks that wait, zero or more
         * @param whenFull what happens to one more
         * @return this builder
         */
        public PlatformBuilder queue(int capacity, WhenFull whenFull) {
            this.queueCapacity = Checks.notNegative(capacity, "capacity");
            this.whenFull = requireNonNull(whenFull, "whenFull");
            return this;
        }

        /**
         * Names the threads {@code name-1}, {@code name-2} and so on.
         *
         * @param name by default {@code wikigame-pool} and a number
         * @return this builder
         */
        public PlatformBuilder name(String name) {
            this.name = requireNonNull(name, "name");
            return this;
        }

        /**
         * Makes the pool.
         *
         * @return the pool
         * @throws IllegalArgumentException if it could never grow to its maximum, because its queue has no bound
         */
        public WikiExecutor build() {
            Checks.that(
                    max == Math.max(core, 1) || queueCapacity < Integer.MAX_VALUE,
                    "The pool grows past its core only when its queue is full. Bound the queue, or make core equal to max.");
            return new GameExecutor(new ThreadPoolExecutor(
                    core,
                    max,
                    keepAlive.toNanos(),
                    TimeUnit.NANOSECONDS,
                    queueCapacity == 0 ? new SynchronousQueue<>() : new LinkedBlockingQueue<>(queueCapacity),
                    Alarms.daemons(name != null ? name : "wikigame-pool-" + POOLS.incrementAndGet()),
                    whenFull == WhenFull.FAIL_GAME
                            ? new ThreadPoolExecutor.AbortPolicy()
                            : new ThreadPoolExecutor.CallerRunsPolicy()));
        }
    }
}
