package io.github.wikigame.core.internal.wrappers;

import static java.util.Objects.requireNonNull;

import io.github.wikigame.WikiDataSource;
import io.github.wikigame.internal.Leases;
import io.github.wikigame.internal.question.Answer;
import io.github.wikigame.internal.question.Question;
import io.github.wikigame.internal.source.Call;
import io.github.wikigame.internal.source.Session;
import io.github.wikigame.internal.source.Verifiable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Holds the newest source from a supplier, and closes each older one when its last game and last call have ended. */
final class SwappingSource implements Wrapper {
    private static final Logger LOG = LoggerFactory.getLogger(SwappingSource.class);

    private final Supplier<? extends WikiDataSource> supplier;
    private @Nullable Generation current;
    private volatile WikiDataSource newest;

    SwappingSource(Supplier<? extends WikiDataSource> supplier) {
        this.supplier = supplier;
        this.newest = supplied();
        this.current = new Generation(newest);
    }

    @Override
    public WikiDataSource first() {
        return newest;
    }

    @Override
    public <T> CompletableFuture<T> use(Function<Session, CompletableFuture<T>> work) {
        Generation generation = leaseCurrent();
        return Wrapper.use(generation.source, session -> work.apply(generation.leasing(session)))
                .whenComplete((value, failure) -> generation.leases.release());
    }

    /** Gets a new source, and swaps it in for games that start from now on, unless it is damaged. */
    @Override
    public void refresh(Consumer<Session> reload) {
        WikiDataSource source = supplied();
        if (source == newest) {
            Generation generation = leaseCurrent();
            try {
                Wrapper.refresh(source, reload);
            } finally {
                generation.leases.release();
            }
            return;
        }
        Generation next = new Generation(source);
        try {
            Consumer<Session> verify = SwappingSource::verify;
            Wrapper.refresh(source, verify.andThen(reload));
        } catch (RuntimeException | Error e) {
            next.leases.release();
            throw e;
        }
        replaceWith(next);
    }

    private static void verify(Session session) {
        if (session.info().identity() instanceof Verifiable stored) {
            stored.verifyOnce();
        }
    }

    void close() {
        replaceWith(null);
    }

    private void replaceWith(@Nullable Generation next) {
        Generation retired = next;
        synchronized (this) {
            if (current != null) {
                retired = current;
                current = next;
                newest = next == null ? newest : next.source;
            }
        }
        if (retired != null) {
            retired.leases.release();
        }
    }

    private synchronized Generation leaseCurrent() {
        if (current == null) {
            throw new IllegalStateException("The repository is closed. Build a new one.");
        }
        current.leases.acquire();
        return current;
    }

    private WikiDataSource supplied() {
        return requireNonNull(supplier.get(), "The supplier returned null in place of a source");
    }

    private static final class Generation {
        private final WikiDataSource source;
        private final Leases leases = new Leases(this::close);

        Generation(WikiDataSource source) {
            this.source = source;
        }

        /** A cancelled call can outlive its game, so each call holds a lease too. */
        Session leasing(Session session) {
            return new ForwardingSession(session) {
                @Override
                public <A extends Answer> CompletableFuture<A> ask(Question<A> question, Call call) {
                    if (!leases.acquire()) {
                        throw new CancellationException("The call's game has ended");
                    }
                    return super.ask(question, call).whenComplete((answer, failure) -> leases.release());
                }
            };
        }

        private void close() {
            if (source instanceof AutoCloseable closeable) {
                try {
                    closeable.close();
                } catch (Exception e) {
                    LOG.warn("Could not close a replaced source", e);
                }
            }
        }
    }
}
