package io.github.wikigame.core.internal.wrappers;

import static java.util.Objects.requireNonNull;

import io.github.resilience4j.circuitbreaker.CircuitBreaker;
import io.github.resilience4j.circuitbreaker.CircuitBreakerConfig;
import io.github.wikigame.Limit;
import io.github.wikigame.SearchLimitException;
import io.github.wikigame.WikiDataSource;
import io.github.wikigame.WikiSourceException;
import io.github.wikigame.internal.source.Answer;
import io.github.wikigame.internal.source.Call;
import io.github.wikigame.internal.source.Origin;
import io.github.wikigame.internal.source.Question;
import io.github.wikigame.internal.source.Session;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Turns a game to a second source when the first fails, or while its circuit breaker is open. */
public final class FallbackSource extends Wrapper {
    private static final Logger LOG = LoggerFactory.getLogger(FallbackSource.class);

    /** A source that hangs shows only as games that run out of time. So does a short time limit, but not this silence. */
    private static final long HANGING_NANOS = TimeUnit.SECONDS.toNanos(2);

    private final WikiDataSource first;
    private final WikiDataSource second;
    private final CircuitBreaker breaker;
    private volatile long lastAnswer = System.nanoTime();

    /** Takes the sources, and the breaker that watches the first. */
    public FallbackSource(WikiDataSource first, WikiDataSource second, CircuitBreaker breaker) {
        this.first = requireNonNull(first, "first");
        this.second = requireNonNull(second, "second");
        this.breaker = requireNonNull(breaker, "breaker");
        Sessions.requireSameLinks("withFallback", first, second);
    }

    /** Makes the breaker for a user who brings none. */
    public static CircuitBreaker defaultBreaker() {
        return CircuitBreaker.of(
                "wikigame",
                CircuitBreakerConfig.custom()
                        .slidingWindowSize(10)
                        .minimumNumberOfCalls(3)
                        .permittedNumberOfCallsInHalfOpenState(1)
                        .waitDurationInOpenState(Duration.ofSeconds(30))
                        .build());
    }

    @Override
    boolean prose() {
        return prose(first);
    }

    @Override
    public Session open() {
        // A refresh may have swapped in a source of the other kind.
        Sessions.requireSameLinks("withFallback", first, second);
        if (!breaker.tryAcquirePermission()) {
            return new FallbackSession(open(second), false);
        }
        try {
            return new FallbackSession(open(first), true);
        } catch (RuntimeException e) {
            breaker.releasePermission();
            throw e;
        }
    }

    /** A refresh is no game: it needs both sources, and fails if either does. */
    @Override
    void refresh(Consumer<Session> reload) {
        try {
            refresh(first, reload);
        } finally {
            refresh(second, reload);
        }
    }

    private final class FallbackSession extends ForwardingSession {
        private final long started = System.nanoTime();
        private volatile boolean onFirst;

        FallbackSession(Session inner, boolean onFirst) {
            super(inner);
            this.onFirst = onFirst;
        }

        @Override
        public <A extends Answer> CompletableFuture<A> ask(Question<A> question, Call call) {
            return !onFirst
                    ? super.ask(question, call)
                    : super.ask(question, call).thenApply(answer -> {
                        lastAnswer = System.nanoTime();
                        return answer;
                    });
        }

        @Override
        public Origin origin() {
            return onFirst ? inner.origin() : inner.origin().asFallback();
        }

        @Override
        public boolean fallBack(WikiSourceException failure) {
            if (inner.fallBack(failure)) {
                return true;
            }
            if (!onFirst) {
                return false;
            }
            LOG.warn("Falling back to the second source: {}", failure.getMessage());
            Session spare = open(second);
            end(failure);
            inner = spare;
            onFirst = false;
            return true;
        }

        @Override
        public void end(@Nullable Throwable failure) {
            if (onFirst) {
                tellBreaker(failure);
            }
            inner.end(failure);
        }

        private void tellBreaker(@Nullable Throwable failure) {
            long now = System.nanoTime();
            boolean hung = failure instanceof SearchLimitException stop
                    && stop.limit() == Limit.TIME
                    && inner.localSearch() == null
                    && Math.min(now - started, now - lastAnswer) > HANGING_NANOS;
            if (failure == null) {
                breaker.onSuccess(now - started, TimeUnit.NANOSECONDS);
            } else if (failure instanceof WikiSourceException || hung) {
                breaker.onError(now - started, TimeUnit.NANOSECONDS, failure);
            } else {
                breaker.releasePermission();
            }
        }
    }
}
