package io.github.wikigame.http;

import io.github.wikigame.WikiSourceException;
import io.github.wikigame.internal.Call;
import io.github.wikigame.internal.Throttle;
import java.net.URI;
import java.time.Duration;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Function;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Gives each attempt its turn at the throttle, and repeats one that meets a {@link Setback}. */
final class Retrier {
    private static final Logger LOG = LoggerFactory.getLogger(Retrier.class);
    private static final Duration LONGEST_WAIT = Duration.ofMinutes(5);
    private static final Duration SLOW = Duration.ofSeconds(1);

    private final URI api;
    private final Throttle throttle;
    private final Duration restAfterSlowRequest;
    private final int retries;
    private final Duration firstDelay;

    Retrier(URI api, Throttle throttle, Duration restAfterSlowRequest, int retries, Duration firstDelay) {
        this.api = api;
        this.throttle = throttle;
        this.restAfterSlowRequest = restAfterSlowRequest;
        this.retries = retries;
        this.firstDelay = firstDelay;
    }

    <T> T run(Call call, Function<ServerTimer, T> attempt) {
        long delayMillis = firstDelay.toMillis();
        for (int repeats = 0; ; repeats++) {
            call.beforeRequest();
            try {
                return throttle.run(call, () -> politely(attempt, call));
            } catch (Setback setback) {
                if (setback.retryAfter().compareTo(LONGEST_WAIT) > 0) {
                    throw new WikiSourceException(api + " asks for a pause of "
                            + setback.retryAfter().toSeconds() + " seconds. " + setback.getMessage());
                }
                if (repeats == retries) {
                    throw new WikiSourceException(
                            api + " failed" + (retries == 0 ? "" : " " + (retries + 1) + " times") + ". "
                                    + setback.getMessage(),
                            setback.getCause());
                }
                LOG.debug("Repeating a request to {}. {}", api, setback.getMessage());
                delayMillis = Math.min(delayMillis, LONGEST_WAIT.toMillis());
                sleep(Math.max(
                        setback.retryAfter().toMillis(),
                        delayMillis + ThreadLocalRandom.current().nextLong(1 + delayMillis / 4)));
                delayMillis *= 2;
            }
        }
    }

    /** Pauses the throttle while the attempt still holds its slot, so that no waiting request slips out first. */
    private <T> T politely(Function<ServerTimer, T> attempt, Call call) {
        ServerTimer timer = new ServerTimer();
        try {
            return attempt.apply(timer);
        } catch (Setback setback) {
            // Lag turns away only the background request, which must not hold games back.
            if (setback.retryAfter().compareTo(LONGEST_WAIT) <= 0 && !call.isBackground()) {
                throttle.pause(setback.retryAfter());
            }
            throw setback;
        } finally {
            if (timer.elapsed().compareTo(SLOW) > 0) {
                throttle.pause(restAfterSlowRequest);
            }
        }
    }

    private static void sleep(long millis) {
        try {
            Thread.sleep(millis);
        } catch (InterruptedException e) {
            throw Call.interrupted();
        }
    }
}
