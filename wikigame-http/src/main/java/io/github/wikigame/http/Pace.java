package io.github.wikigame.http;

import io.github.resilience4j.ratelimiter.RateLimiter;
import io.github.wikigame.internal.Permits;
import io.github.wikigame.internal.Throttle;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** How hard a source may press its wiki. */
record Pace(int perMinute, int concurrency, Duration restAfterSlowRequest) {
    static final Pace WIKIMEDIA = new Pace(200, 1, Duration.ofSeconds(5));
    static final Pace ELSEWHERE = new Pace(600, 2, Duration.ZERO);

    private static final Map<List<Object>, Throttle> BY_CONTACT = new ConcurrentHashMap<>();

    /** Takes the contact that the server counts requests by, if it does. */
    Throttle throttle(@Nullable RateLimiter limiter, @Nullable String countedContact) {
        if (limiter != null) {
            return new Throttle(
                    Permits.periodic(
                            limiter.getMetrics()::getAvailablePermissions,
                            () -> limiter.getRateLimiterConfig().getLimitForPeriod(),
                            limiter::acquirePermission),
                    concurrency);
        }
        Supplier<Throttle> own = () -> new Throttle(Permits.perMinute(perMinute), concurrency);
        return countedContact == null
                ? own.get()
                : BY_CONTACT.computeIfAbsent(List.of(countedContact, perMinute, concurrency), key -> own.get());
    }
}
