package io.github.wikigame.core.internal.wrappers;

import static java.util.Objects.requireNonNull;

import io.github.resilience4j.circuitbreaker.CircuitBreaker;
import io.github.resilience4j.circuitbreaker.CircuitBreakerConfig;
import io.github.wikigame.Limit;
import io.github.wikigame.SearchLimitException;
import io.github.wikigame.WikiDataSource;
import io.github.wikigame.WikiSourceException;
import io.github.wikigame.internal.Futures;
import io.github.wikigame.internal.question.Answer;
import io.github.wikigame.internal.question.Outcome;
import io.github.wikigame.internal.question.Question;
import io.github.wikigame.internal.question.Search;
import io.github.wikigame.internal.source.Call;
import io.github.wikigame.internal.source.Session;
import io.github.wikigame.internal.source.SnapshotReader;
import io.github.wikigame.internal.source.SourceInfo;
import io.github.wikigame.internal.source.Watch;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Turns a game to a second source when the first fails, or while its circuit breaker is open. */
public class FallbackSource implements Wrapper {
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
        Wrapper.requireSameLinks("withFallback", first, second);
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
    public WikiDataSource first() {
        return first;
    }

    @Override
    public <T> CompletableFuture<T> use(Function<Session, CompletableFuture<T>> work) {
        // A refresh may have swapped in a source of the other kind.
        Wrapper.requireSameLinks("withFallback", first, second);
        if (!breaker.tryAcquirePermission()) {
            return useSecond(work);
        }
        Attempt attempt = new Attempt();
        return Futures.recover(
                Wrapper.use(first, session -> work.apply(attempt.watching(session)))
                        .whenComplete((value, failure) ->
                                attempt.tellBreaker(failure == null ? null : Futures.unwrap(failure))),
                WikiSourceException.class,
                failure -> {
                    LOG.warn("Falling back to the second source: {}", failure.getMessage());
                    return useSecond(work);
                });
    }

    /** A refresh is no game: it needs both sources, and fails if either does. */
    @Override
    public void refresh(Consumer<Session> reload) {
        try {
            Wrapper.refresh(first, reload);
        } finally {
            Wrapper.refresh(second, reload);
        }
    }

    private <T> CompletableFuture<T> useSecond(Function<Session, CompletableFuture<T>> work) {
        return Wrapper.use(
                second,
                session -> work.apply(new ForwardingSession(session) {
                    @Override
                    public SourceInfo info() {
                        return inner.info().asFallback();
                    }
                }));
    }

    /** One game on the first source, which is one call to the breaker. */
    private final class Attempt {
        private final long started = System.nanoTime();

        /** The source that was asked something. Work that asks nothing says nothing of its health. */
        private volatile @Nullable SourceInfo asked;

        Session watching(Session session) {
            return new ForwardingSession(session) {
                @Override
                public <A extends Answer> CompletableFuture<A> ask(Question<A> question, Call call) {
                    asked = info();
                    return super.ask(question, call).thenApply(answer -> {
                        lastAnswer = System.nanoTime();
                        return answer;
                    });
                }

                @Override
                public CompletableFuture<Outcome> solve(
                        Search search, Watch watch, Supplier<CompletableFuture<Outcome>> byQuestions) {
                    asked = info();
                    return super.solve(search, watch, byQuestions);
                }

                @Override
                public <T> T read(Watch watch, Function<SnapshotReader, T> work) {
                    asked = info();
                    return super.read(watch, work);
                }
            };
        }

        void tellBreaker(@Nullable Throwable failure) {
            long now = System.nanoTime();
            SourceInfo source = asked;
            boolean hung = failure instanceof SearchLimitException stop
                    && stop.limit() == Limit.TIME
                    && source != null
                    && !source.isSnapshot()
                    && Math.min(now - started, now - lastAnswer) > HANGING_NANOS;
            if (failure == null && source != null) {
                breaker.onSuccess(now - started, TimeUnit.NANOSECONDS);
            } else if (failure instanceof WikiSourceException || hung) {
                breaker.onError(now - started, TimeUnit.NANOSECONDS, failure);
            } else {
                breaker.releasePermission();
            }
        }
    }
}
