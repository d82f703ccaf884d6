package io.github.wikigame.http.internal.client;

import static io.github.wikigame.internal.pacing.RetryAfter.LONGEST_WAIT;
import static java.util.concurrent.CompletableFuture.completedFuture;

import io.github.wikigame.WikiSourceException;
import io.github.wikigame.internal.Futures;
import io.github.wikigame.internal.pacing.Throttle;
import io.github.wikigame.internal.source.Call;
import java.net.URI;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Function;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Gives each attempt its turn at the throttle, and repeats one that meets a {@link RetryableException}. */
public record Retrier(URI api, Throttle throttle, Duration restAfterSlowRequest, int retries, Duration firstDelay) {
    private static final Logger LOG = LoggerFactory.getLogger(Retrier.class);
    private static final Duration SLOW = Duration.ofSeconds(1);

    <T> CompletableFuture<T> run(Call call, Function<ServerTimer, T> attempt) {
        return run(call, attempt, 0, firstDelay.toMillis());
    }

    private <T> CompletableFuture<T> run(Call call, Function<ServerTimer, T> attempt, int repeats, long delayMillis) {
        CompletableFuture<T> tried =
                call.request(() -> throttle.run(call, () -> completedFuture(politely(attempt, call))));
        return Futures.recover(tried, RetryableException.class, failure -> {
            if (failure.retryAfter().compareTo(LONGEST_WAIT) > 0) {
                throw new WikiSourceException(api + " asks for a pause of "
                        + failure.retryAfter().toSeconds() + " seconds. " + failure.getMessage());
            }
            if (repeats == retries) {
                throw new WikiSourceException(
                        api + " failed" + (retries == 0 ? "" : " " + (retries + 1) + " times") + ". "
                                + failure.getMessage(),
                        failure.getCause());
            }
            LOG.debug("Repeating a request to {}. {}", api, failure.getMessage());
            long delay = Math.min(delayMillis, LONGEST_WAIT.toMillis());
            long pause = Math.max(
                    failure.retryAfter().toMillis(),
                    delay + ThreadLocalRandom.current().nextLong(1 + delay / 4));
            return call.after(Duration.ofMillis(pause), () -> run(call, attempt, repeats + 1, 2 * delay));
        });
    }

    /** Pauses the throttle while the attempt still holds its slot, so that no waiting request slips out first. */
    private <T> T politely(Function<ServerTimer, T> attempt, Call call) {
        ServerTimer timer = new ServerTimer();
        try {
            return attempt.apply(timer);
        } catch (RetryableException setback) {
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
}
