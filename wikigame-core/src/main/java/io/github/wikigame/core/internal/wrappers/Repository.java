package io.github.wikigame.core.internal.wrappers;

import io.github.wikigame.WikiDataSource;
import io.github.wikigame.WikiGameException;
import io.github.wikigame.WikiRepository;
import io.github.wikigame.WikiSourceException;
import io.github.wikigame.internal.Futures;
import io.github.wikigame.internal.source.Session;
import io.github.wikigame.internal.source.StaleAnswerException;
import java.time.Duration;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.LongAdder;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Puts an {@link AnswerCache} in the way of a source's calls, and refreshes both. */
public class Repository implements Wrapper, WikiRepository {
    private final WikiDataSource source;
    private final AnswerCache cache;
    private final @Nullable SharedGames shared;
    private final Lock refreshing = new ReentrantLock();
    private final LongAdder refreshes = new LongAdder();
    private final LongAdder failedRefreshes = new LongAdder();
    private volatile @Nullable RefreshSchedule schedule;
    private volatile boolean closed;

    /** Takes what gives the source, once or, if it is swapping, at each refresh; and the cache's settings. */
    public Repository(
            Supplier<? extends WikiDataSource> supplier,
            boolean swapping,
            long maxWeight,
            Duration expiry,
            LongSupplier clock,
            @Nullable SharedGames shared) {
        this.shared = shared;
        this.source = swapping ? new SwappingSource(supplier) : supplier.get();
        this.cache = new AnswerCache(maxWeight, expiry, clock);
    }

    /** Starts to refresh on a borrowed scheduler, or without one on a thread of its own. */
    public void refreshOn(@Nullable ScheduledExecutorService scheduler, Duration period) {
        RefreshSchedule started = new RefreshSchedule(scheduler, period);
        schedule = started;
        try {
            started.start(this::refresh);
        } catch (RejectedExecutionException e) {
            close();
            throw e;
        }
    }

    @Override
    public WikiDataSource first() {
        return source;
    }

    /** After two answers have contradicted each other, the work is given nothing that was cached before. */
    @Override
    public <T> CompletableFuture<T> use(Function<Session, CompletableFuture<T>> work) {
        checkOpen();
        AtomicLong trustedEdition = new AtomicLong();
        return Wrapper.use(
                source,
                session -> Futures.recover(
                        Futures.attempt(
                                () -> work.apply(new CachedSession(session, cache, shared, trustedEdition.get()))),
                        StaleAnswerException.class,
                        stale -> {
                            trustedEdition.set(cache.newEdition());
                            throw stale;
                        }));
    }

    @Override
    public void refresh() {
        refresh(session -> {});
    }

    @Override
    public void refresh(Consumer<Session> reloadOuter) {
        checkOpen();
        refreshing.lock();
        try {
            if (shared != null) {
                shared.refresh();
            }
            Set<Object> sources = Collections.newSetFromMap(new IdentityHashMap<>());
            Wrapper.refresh(source, session -> {
                sources.add(session.info().identity());
                cache.reload(session);
                reloadOuter.accept(new CachedSession(session, cache, null, 0));
            });
            cache.keepOnly(sources);
            refreshes.increment();
        } catch (CancellationException e) {
            throw e;
        } catch (Exception e) {
            failedRefreshes.increment();
            throw failure(e);
        } finally {
            refreshing.unlock();
        }
    }

    @Override
    public Stats stats() {
        return new Counters(
                cache.hits.sum(),
                cache.misses.sum(),
                cache.evictions(),
                cache.weight(),
                refreshes.sum(),
                failedRefreshes.sum());
    }

    @Override
    public void close() {
        closed = true;
        RefreshSchedule running = schedule;
        if (running != null) {
            running.stop();
        }
        if (source instanceof SwappingSource swapping) {
            swapping.close();
        }
        cache.keepOnly(Set.of());
    }

    private static WikiSourceException failure(Throwable cause) {
        String failed = "The refresh failed, and the old data stays in use: ";
        if (cause instanceof WikiSourceException inner
                && String.valueOf(inner.getMessage()).startsWith(failed)) {
            return inner;
        }
        return new WikiSourceException(
                failed + (cause instanceof WikiGameException ? cause.getMessage() : "see the cause."), cause);
    }

    private void checkOpen() {
        if (closed) {
            throw new IllegalStateException("The repository is closed. Build a new one.");
        }
    }

    private record Counters(long hits, long misses, long evictions, long weight, long refreshes, long failedRefreshes)
            implements Stats {}
}
