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

/**
 * Gives each attempt its turn at the throttle, and repeats one that meets a {@link RetryableException}.
 *
 * @param waitsOutRateLimits whether a request that is refused as too many is repeated without using up the retries
 */
public record Retrier(
        URI api,
        Throttle throttle,
        Duration restAfterSlowRequest,
        int retries,
        Duration firstDelay,
        boolean waitsOutRateLimits) {
    private static final Logger LOG = LoggerFactory.getLogger(Retrier.class);
    private static final Duration SLOW = Duration.ofSeconds(1);

    /** Ends the wait of a call that no game's time limit bounds. The pauses between so many take five minutes. */
    private static final int MOST_REFUSALS = 16;

    /** A game that runs out of time does not say what it waited for, so the log does. */
    private static final int REFUSALS_BEFORE_WARNING = 5;

    <T> CompletableFuture<T> run(Call call, Function<ServerTimer, T> attempt) {
        return run(call, attempt, 0, 0);
    }

    private <T> CompletableFuture<T> run(Call call, Function<ServerTimer, T> attempt, int repeats, int refusals) {
        CompletableFuture<T> tried =
                call.request(() -> throttle.run(call, () -> completedFuture(politely(attempt, call))));
        return Futures.recover(tried, RetryableException.class, failure -> {
            if (failure.retryAfter().compareTo(LONGEST_WAIT) > 0) {
                throw new WikiSourceException(api + " asks for a pause of "
                        + failure.retryAfter().toSeconds() + " seconds. " + failure.getMessage());
            }
            LOG.debug("A request to {} failed. {}", api, failure.getMessage());
            if (waitsOutRateLimits && failure.isTooManyRequests()) {
                // The server may refuse only this request, or all of them in turn.
                int inARow = Math.max(refusals + 1, throttle.refusalsInARow());
                if (inARow >= MOST_REFUSALS && call.isBlocking()) {
                    throw failed(inARow, failure);
                }
                if (inARow == REFUSALS_BEFORE_WARNING) {
                    LOG.warn("Waiting for {}. {}", api, failure.getMessage());
                }
                return run(call, attempt, repeats, refusals + 1);
            }
            if (repeats == retries) {
                throw failed(retries + 1, failure);
            }
            return call.after(backoff(repeats, failure), () -> run(call, attempt, repeats + 1, refusals));
        });
    }

    private Duration backoff(int repeats, RetryableException failure) {
        long delay =
                (long) Math.min(Math.scalb((double) firstDelay.toMillis(), repeats), (double) LONGEST_WAIT.toMillis());
        long jitter = ThreadLocalRandom.current().nextLong(1 + delay / 4);
        return Duration.ofMillis(Math.max(failure.retryAfter().toMillis(), delay + jitter));
    }

    private WikiSourceException failed(int times, RetryableException last) {
        return new WikiSourceException(
                api + " failed" + (times == 1 ? "" : " " + times + " times") + ". " + last.getMessage(),
                last.getCause());
    }

    /** Tells the throttle while the attempt still holds its slot, so that no waiting request slips out first. */
    private <T> T politely(Function<ServerTimer, T> attempt, Call call) {
        ServerTimer timer = new ServerTimer();
        try {
            T result = attempt.apply(timer);
            throttle.accepted();
            return result;
        } catch (RetryableException setback) {
            Duration asked = setback.retryAfter().compareTo(LONGEST_WAIT) <= 0 ? setback.retryAfter() : Duration.ZERO;
            if (setback.isTooManyRequests()) {
                throttle.refused(firstDelay, asked);
            } else if (!call.isBackground()) {
                // Lag turns away only the background request, which must not hold games back.
                throttle.pause(asked);
            }
            throw setback;
        } finally {
            if (timer.elapsed().compareTo(SLOW) > 0) {
                throttle.pause(restAfterSlowRequest);
            }
        }
    }
}
