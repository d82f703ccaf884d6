package io.github.wikigame.core;

import static java.util.concurrent.CompletableFuture.completedFuture;

import io.github.wikigame.WikiDataSource;
import io.github.wikigame.WikiGameException;
import io.github.wikigame.WikiRepository;
import io.github.wikigame.WikiSourceException;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.atomic.LongAdder;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Puts an {@link AnswerCache} in the way of a source's calls, and refreshes the one or the other. */
final class Repository extends Wrapper implements WikiRepository {
    private final WikiDataSource source;
    private final AnswerCache cache;
    private final Lock refreshing = new ReentrantLock();
    private final LongAdder refreshes = new LongAdder();
    private final LongAdder failedRefreshes = new LongAdder();
    private volatile @Nullable RefreshSchedule schedule;
    private volatile boolean closed;

    Repository(WikiDataSource source, AnswerCache cache) {
        this.source = source;
        this.cache = cache;
    }

    static IllegalStateException closed() {
        return new IllegalStateException("The repository is closed. Build a new one.");
    }

    void refreshOn(RefreshSchedule schedule) {
        this.schedule = schedule;
        try {
            schedule.start(this::refresh);
        } catch (RejectedExecutionException e) {
            close();
            throw e;
        }
    }

    @Override
    <T> CompletableFuture<T> host(Function<Access, CompletableFuture<T>> visitor) {
        checkOpen();
        return visit(source, access -> visitor.apply(cache.inFrontOf(access)));
    }

    @Override
    public void refresh() {
        checkOpen();
        refreshing.lock();
        try {
            if (source instanceof SwappingSource swapping) {
                swapping.swap();
                cache.clear();
            } else {
                Futures.await(visit(source, access -> {
                    cache.reload(access);
                    return completedFuture(access);
                }));
            }
            refreshes.increment();
        } catch (CancellationException e) {
            throw e;
        } catch (RuntimeException e) {
            failedRefreshes.increment();
            throw new WikiSourceException(
                    "The refresh failed, and the old data stays in use: "
                            + (e instanceof WikiGameException ? e.getMessage() : "see the cause."),
                    e);
        } finally {
            refreshing.unlock();
        }
    }

    @Override
    public Stats stats() {
        return new Counters(
                cache.hits(),
                cache.misses(),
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
        cache.clear();
    }

    private void checkOpen() {
        if (closed) {
            throw closed();
        }
    }

    private record Counters(long hits, long misses, long evictions, long weight, long refreshes, long failedRefreshes)
            implements Stats {}
}
