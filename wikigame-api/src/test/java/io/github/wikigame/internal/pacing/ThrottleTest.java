package io.github.wikigame.internal.pacing;

import static java.util.concurrent.CompletableFuture.completedFuture;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.resilience4j.ratelimiter.RateLimiter;
import io.github.resilience4j.ratelimiter.RateLimiterConfig;
import io.github.wikigame.internal.source.Call;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ThrottleTest {
    private final Queue<Runnable> tasks = new ConcurrentLinkedQueue<>();

    @Test
    void cancelledWaitersLeaveOnePermitReservedForTheNext() {
        RateLimiter limiter = limiter(1, Duration.ofDays(1), Duration.ofDays(9999));
        Throttle throttle = new Throttle(limiter, 9);
        List<Call> calls = Stream.generate(() -> callOf(new Object())).limit(50).toList();
        List<CompletableFuture<String>> results =
                calls.stream().map(call -> run(throttle, call, "done")).toList();

        calls.forEach(Call::cancel);

        assertThat(results.get(0)).isCompletedWithValue("done");
        assertThat(results.subList(1, 50)).allMatch(CompletableFuture::isCompletedExceptionally);
        assertThat(limiter.getMetrics().getAvailablePermissions()).isEqualTo(-1);
    }

    @Test
    void gamesTakeTurns() {
        Throttle throttle = new Throttle(null, 1);
        CompletableFuture<String> holder = new CompletableFuture<>();
        List<String> order = new CopyOnWriteArrayList<>();
        List<CompletableFuture<?>> all = new ArrayList<>(List.of(throttle.run(callOf("wide"), () -> holder)));
        for (String game : List.of("wide", "wide", "wide", "wide", "narrow", "narrow")) {
            all.add(throttle.run(Call.of(game, Runnable::run, null), () -> completedFuture(order.add(game))));
        }

        holder.complete("done");
        all.forEach(CompletableFuture::join);

        assertThat(order).containsExactly("wide", "narrow", "wide", "narrow", "wide", "wide");
    }

    @Test
    void aCallGetsItsShareOfALimiterThatOthersReserveAhead() throws InterruptedException {
        RateLimiter limiter = limiter(1, Duration.ofMillis(20), Duration.ofMinutes(1));
        CountDownLatch competing = new CountDownLatch(3);
        Thread rival = new Thread(() -> {
            while (limiter.acquirePermission() && !Thread.currentThread().isInterrupted()) {
                competing.countDown();
            }
        });
        rival.start();
        competing.await();

        CompletableFuture<String> result = run(new Throttle(limiter, 1), Call.of("game", Runnable::run, null), "done");

        assertThat(result).succeedsWithin(Duration.ofSeconds(30));
        rival.interrupt();
    }

    @Test
    void aCallOutwaitsTheLimitersOwnTimeOut() {
        Throttle throttle = new Throttle(limiter(1, Duration.ofMillis(30), Duration.ZERO), 1);

        assertThat(Stream.of("a", "b", "c")
                        .map(value -> run(throttle, Call.blocking(), value).join()))
                .containsExactly("a", "b", "c");
    }

    @Test
    void backgroundCallsLeaveHalfThePermitsToGames() {
        RateLimiter limiter = limiter(10, Duration.ofDays(1), Duration.ZERO);
        limiter.acquirePermission(4);
        Permits permits = new Permits(limiter);

        assertThat(List.of(permits.takeSpare() == 0, permits.takeSpare() == 0, permits.take() == 0))
                .containsExactly(true, false, true);
    }

    @Test
    void anEvenRateSavesNothingUp() {
        Permits permits = new Permits(Throttle.perMinute(1));

        assertThat(List.of(permits.take() == 0, permits.take() == 0)).containsExactly(true, false);
    }

    @Test
    void aTurnThatItsExecutorDoesNotStartGoesToAThreadThatIsBlocked() {
        Throttle throttle = new Throttle(null, 1);
        CompletableFuture<String> holder = new CompletableFuture<>();
        CompletableFuture<String> first = throttle.run(callOf("first"), () -> holder);
        CompletableFuture<String> queued = run(throttle, callOf("queued"), "late");
        holder.complete("done");

        assertThat(run(throttle, Call.blocking(), "blocked")).isCompletedWithValue("blocked");

        tasks.remove().run();
        assertThat(List.of(first.join(), queued.join())).containsExactly("done", "late");
    }

    private Call callOf(Object game) {
        return Call.of(game, tasks::add, null);
    }

    private static CompletableFuture<String> run(Throttle throttle, Call call, String value) {
        return throttle.run(call, () -> completedFuture(value));
    }

    private static RateLimiter limiter(int permits, Duration period, Duration timeOut) {
        return RateLimiter.of(
                "test",
                RateLimiterConfig.custom()
                        .limitForPeriod(permits)
                        .limitRefreshPeriod(period)
                        .timeoutDuration(timeOut)
                        .build());
    }
}
