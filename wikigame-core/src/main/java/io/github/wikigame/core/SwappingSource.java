package io.github.wikigame.core;

import static java.util.Objects.requireNonNull;

import io.github.wikigame.WikiDataSource;
import io.github.wikigame.internal.Answer;
import io.github.wikigame.internal.Asker;
import io.github.wikigame.internal.Call;
import io.github.wikigame.internal.Question;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Holds the newest source from a supplier, and closes each older one when its last visit and last call have ended. */
final class SwappingSource extends Wrapper {
    private static final Logger LOG = LoggerFactory.getLogger(SwappingSource.class);

    private final Supplier<? extends WikiDataSource> supplier;
    private @Nullable Generation current;

    SwappingSource(Supplier<? extends WikiDataSource> supplier) {
        this.supplier = supplier;
        this.current = new Generation(supplied());
    }

    /** Gets a new source, and swaps it in for games that start from now on. */
    void swap() {
        WikiDataSource source = supplied();
        Generation retired = new Generation(source);
        synchronized (this) {
            if (current != null) {
                if (current.source == source) {
                    return;
                }
                Generation fresh = retired;
                retired = current;
                current = fresh;
            }
        }
        retired.release();
    }

    void close() {
        Generation last;
        synchronized (this) {
            last = current;
            current = null;
        }
        if (last != null) {
            last.release();
        }
    }

    @Override
    <T> CompletableFuture<T> host(Function<Access, CompletableFuture<T>> visitor) {
        Generation generation = leaseCurrent();
        return visit(generation.source, access -> visitor.apply(access.through(generation.leasing(access.asker()))))
                .whenComplete((value, failure) -> generation.release());
    }

    private synchronized Generation leaseCurrent() {
        if (current == null) {
            throw Repository.closed();
        }
        current.lease();
        return current;
    }

    private WikiDataSource supplied() {
        return requireNonNull(supplier.get(), "The supplier returned null in place of a source");
    }

    private static final class Generation {
        private final WikiDataSource source;
        private final AtomicInteger leases = new AtomicInteger(1);

        Generation(WikiDataSource source) {
            this.source = source;
        }

        /** A cancelled call can outlive its game, so each call holds a lease too. */
        Asker leasing(Asker inner) {
            return new Asker() {
                @Override
                public <A extends Answer> A ask(Question<A> question, Call call) {
                    lease();
                    try {
                        return inner.ask(question, call);
                    } finally {
                        release();
                    }
                }
            };
        }

        void lease() {
            if (leases.getAndUpdate(held -> held == 0 ? 0 : held + 1) == 0) {
                throw new CancellationException("The call's game has ended");
            }
        }

        void release() {
            if (leases.decrementAndGet() == 0 && source instanceof AutoCloseable closeable) {
                try {
                    closeable.close();
                } catch (Exception e) {
                    LOG.warn("Could not close a replaced source", e);
                }
            }
        }
    }
}
