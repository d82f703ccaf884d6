package io.github.wikigame.http.internal.client;

import io.github.resilience4j.ratelimiter.RateLimiter;
import io.github.wikigame.internal.pacing.Throttle;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** How hard a source may press its wiki. */
public record Pace(int perMinute, int concurrency, Duration restAfterSlowRequest) {
    /** What Wikimedia's policy allows a client that is not logged in. */
    public static final Pace WIKIMEDIA = new Pace(200, 1, Duration.ofSeconds(5));
    /** A polite pace for any other wiki. */
    public static final Pace ELSEWHERE = new Pace(600, 2, Duration.ZERO);

    private static final Map<List<Object>, Throttle> BY_CONTACT = new ConcurrentHashMap<>();

    /** Takes the contact that the server counts requests by, if it does. */
    public Throttle throttle(@Nullable RateLimiter limiter, @Nullable String countedContact) {
        if (limiter != null) {
            return new Throttle(limiter, concurrency);
        }
        Supplier<Throttle> own = () -> new Throttle(Throttle.perMinute(perMinute), concurrency);
        return countedContact == null
                ? own.get()
                : BY_CONTACT.computeIfAbsent(List.of(countedContact, perMinute, concurrency), key -> own.get());
    }
}
