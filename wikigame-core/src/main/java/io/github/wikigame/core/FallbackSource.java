package io.github.wikigame.core;

import static java.util.Objects.requireNonNull;

import io.github.resilience4j.circuitbreaker.CircuitBreaker;
import io.github.resilience4j.circuitbreaker.CircuitBreakerConfig;
import io.github.wikigame.Limit;
import io.github.wikigame.SearchLimitException;
import io.github.wikigame.WikiDataSource;
import io.github.wikigame.WikiSourceException;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Starts a visit again on a second source when the first fails, or while its circuit breaker is open. */
final class FallbackSource extends Wrapper {
    private static final Logger LOG = LoggerFactory.getLogger(FallbackSource.class);

    private final WikiDataSource first;
    private final WikiDataSource second;
    private final CircuitBreaker breaker;

    FallbackSource(WikiDataSource first, WikiDataSource second, CircuitBreaker breaker) {
        this.first = requireNonNull(first, "first");
        this.second = requireNonNull(second, "second");
        this.breaker = requireNonNull(breaker, "breaker");
    }

    static CircuitBreaker defaultBreaker() {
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
    <T> CompletableFuture<T> host(Function<Access, CompletableFuture<T>> visitor) {
        if (!breaker.tryAcquirePermission()) {
            return fallBack(visitor);
        }
        long started = System.nanoTime();
        CompletableFuture<T> tried = visit(first, visitor)
                .whenComplete((value, failure) ->
                        tellBreaker(System.nanoTime() - started, failure == null ? null : Futures.unwrap(failure)));
        return Futures.recover(tried, WikiSourceException.class, failure -> {
            LOG.warn("Falling back to the second source: {}", failure.getMessage());
            return fallBack(visitor);
        });
    }

    private <T> CompletableFuture<T> fallBack(Function<Access, CompletableFuture<T>> visitor) {
        return visit(second, access -> visitor.apply(access.asFallback()));
    }

    private void tellBreaker(long nanos, @Nullable Throwable failure) {
        // A source that hangs shows only as games that run out of time.
        if (failure instanceof WikiSourceException
                || (failure instanceof SearchLimitException stop && stop.limit() == Limit.TIME)) {
            breaker.onError(nanos, TimeUnit.NANOSECONDS, failure);
        } else if (failure == null) {
            breaker.onSuccess(nanos, TimeUnit.NANOSECONDS);
        } else {
            breaker.releasePermission();
        }
    }
}
