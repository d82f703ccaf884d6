package io.github.wikigame.http.internal.client;

import static java.util.concurrent.CompletableFuture.completedFuture;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.wikigame.WikiSourceException;
import io.github.wikigame.internal.Futures;
import io.github.wikigame.internal.pacing.Throttle;
import io.github.wikigame.internal.source.Call;
import java.net.URI;
import java.net.http.HttpHeaders;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

/** What follows HTTP 429. No request is sent, and most pauses start at a nanosecond. */
class RetrierTest {
    private static final URI API = URI.create("https://wiki.example/api.php");

    private final Throttle throttle = new Throttle(null, 2);
    private final AtomicInteger attempts = new AtomicInteger();

    @Test
    void aGameOutwaitsAnyNumberOfRefusals() {
        assertThat(refusedAtFirst(20, gameCall(), Duration.ofNanos(1))).succeedsWithin(Duration.ofSeconds(30));
        assertThat(attempts).hasValue(21);
    }

    @Test
    void aCallOutsideAGameGivesUpAndTheNextDoesNotStartOver() {
        assertThatThrownBy(() -> Futures.await(refusedAtFirst(99, Call.blocking(), Duration.ofNanos(1))))
                .isInstanceOf(WikiSourceException.class)
                .hasMessageContainingAll("16 times", "HTTP 429", "operators")
                .hasMessageNotContaining("Wikimedia");

        assertThat(refusedAtFirst(99, Call.blocking(), Duration.ofNanos(1))).isCompletedExceptionally();
        assertThat(attempts).hasValue(17);
    }

    @Test
    void aRefusalHoldsBackOtherGamesButNoThread() {
        Call refused = gameCall();
        Call other = gameCall();
        CompletableFuture<?> first = refusedAtFirst(1, refused, Duration.ofSeconds(30));
        CompletableFuture<?> second = throttle.run(other, () -> completedFuture(true));
        assertThat(first).isNotDone();
        assertThat(second).isNotDone();

        refused.cancel();
        other.cancel();
        assertThat(first).isCompletedExceptionally();
        assertThat(attempts).hasValue(1);
    }

    @Test
    void aRefusedCrawlSlowsTheSourceDownToo() {
        Retrier retrier = new Retrier(API, throttle, Duration.ZERO, 0, Duration.ofSeconds(30), false);
        assertThat(retrier.run(Call.background(), timer -> refuse(API))).isCompletedExceptionally();

        Call game = gameCall();
        assertThat(throttle.run(game, () -> completedFuture(true))).isNotDone();
        game.cancel();
    }

    @Test
    void onlyWikimediaIsSaidToWantAContact() {
        assertThatThrownBy(() -> refuse(URI.create("https://en.wikipedia.org/w/api.php")))
                .hasMessageContainingAll("contact", "Wikimedia");
    }

    private CompletableFuture<?> refusedAtFirst(int refusals, Call call, Duration firstDelay) {
        return new Retrier(API, throttle, Duration.ZERO, 4, firstDelay, true)
                .run(call, timer -> attempts.incrementAndGet() <= refusals ? refuse(API) : "answer");
    }

    private static Object refuse(URI api) {
        HttpHeaders none = HttpHeaders.of(Map.of(), (name, value) -> true);
        return new ResponseChecker(api, new Credentials(null, null, null))
                .bodyOf(new Transport.Response(429, none, new byte[0]));
    }

    private static Call gameCall() {
        return Call.of(new Object(), Runnable::run, null);
    }
}
