package io.github.wikigame.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.resilience4j.ratelimiter.RateLimiter;
import io.github.resilience4j.ratelimiter.RateLimiterConfig;
import io.github.wikigame.GameRequest;
import io.github.wikigame.GameResult;
import io.github.wikigame.Rules;
import io.github.wikigame.WikiDataSource;
import io.github.wikigame.WikiGame;
import io.github.wikigame.WikiRepository;
import io.github.wikigame.WikiSourceException;
import io.github.wikigame.core.internal.run.SharedThreads;
import io.github.wikigame.internal.source.Abilities;
import io.github.wikigame.testkit.TestWiki;
import java.io.IOException;
import java.time.Duration;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.FutureTask;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class RepositoryTest {
    private static final TestWiki SHORTCUT =
            new TestWiki().chain("A", "B", "C", "D", "E").link("A", "E");

    private final Probe source = Probe.chain();
    private final AtomicLong nanos = new AtomicLong();
    private final WikiRepository repository = WikiGames.repository(source)
            .expireAfter(Duration.ofNanos(100))
            .clock(nanos::get)
            .build();
    private final WikiGame game = WikiGames.twoWay(repository);

    @AfterEach
    void close() {
        repository.close();
    }

    @Test
    void aRepeatedGameMakesNoCallEvenIfTheFirstCancelledSome() {
        Probe fan = Probe.fan(20).holding(title -> title.startsWith("Page") && !title.equals("Page 19"));
        try (WikiRepository cached = WikiGames.repository(fan).build()) {
            List<String> first = WikiGames.oneWay(cached).play("Start", "Last", 3);
            GameResult second = WikiGames.oneWay(cached)
                    .solve(GameRequest.of("Start", "Last").withMaxDepth(3));

            assertThat(((GameResult.Found) second).path()).isEqualTo(first);
            assertThat(second.cost().sourceCalls()).isZero();
        }
    }

    @Test
    void gamesShareTheListsThatTheyHaveInCommon() {
        game.play("A", "E", 9);
        game.play("B", "D", 9);

        assertThat(source.calls).hasValue(4);
        assertThat(repository.stats().misses()).isEqualTo(4);
        assertThat(repository.stats().hits()).isEqualTo(2);
    }

    @Test
    void concurrentCallersShareOneLoad() {
        source.holding("A"::equals);
        List<CompletableFuture<List<String>>> games =
                Stream.generate(() -> game.playAsync("A", "B", 9)).limit(20).toList();
        source.awaitRunning(1);
        source.gate.countDown();

        assertThat(games).allSatisfy(path -> assertThat(path.join()).hasSize(2));
        assertThat(source.calls).hasValue(1);
    }

    @Test
    void cancellingTheGameThatLoadsDoesNotFailTheGameThatWaits() {
        source.holding("A"::equals);
        CompletableFuture<List<String>> loading = game.playAsync("A", "E", 9);
        source.awaitRunning(1);
        FutureTask<List<String>> waiting = new FutureTask<>(() -> repository.getLinksByTitle("A"));
        Thread waiter = new Thread(waiting);
        waiter.start();
        Probe.await(() -> waiter.getState() == Thread.State.WAITING);

        loading.cancel(true);
        Probe.await(() -> source.calls.get() == 2);
        source.gate.countDown();

        assertThat(waiting).succeedsWithin(Duration.ofSeconds(30)).isEqualTo(List.of("B"));
    }

    @Test
    void failuresAreNotCached() {
        source.failing();
        assertThatThrownBy(() -> game.play("A", "E", 9)).isInstanceOf(WikiSourceException.class);
        source.hook = title -> {};

        assertThat(game.play("A", "E", 9)).hasSize(5);
    }

    @Test
    void anOutcomeExpiresWithTheOldestListBehindIt() {
        repository.getLinksByTitle("A");
        source.lists = SHORTCUT.asSource();
        nanos.set(90);
        assertThat(game.play("A", "E", 9)).hasSize(5);
        nanos.set(110);

        assertThat(game.play("A", "E", 9)).hasSize(2);
    }

    @Test
    void theWeightIsBounded() {
        TestWiki wiki = new TestWiki().withRandomPages(200, 5, 1);
        try (WikiRepository small =
                WikiGames.repository(wiki.asSource()).maxWeight(50).build()) {
            wiki.articles().forEach(small::getLinksByTitle);

            assertThat(small.stats().weight()).isBetween(1L, 50L);
            assertThat(small.stats().evictions()).isPositive();
        }
    }

    @Test
    void gamesUseTheOldDataDuringARefreshAndTheNewAfterIt() {
        game.play("A", "E", 9);
        source.lists = SHORTCUT.asSource();
        source.holding("A"::equals);
        CompletableFuture<Void> refresh = CompletableFuture.runAsync(repository::refresh, SharedThreads.DEFAULT);
        Probe.await(() -> source.held.get() == 1);

        assertThat(game.play("A", "E", 8)).hasSize(5);
        source.gate.countDown();
        refresh.join();
        assertThat(game.play("A", "E", 8)).hasSize(2);
    }

    @Test
    void aRefreshSkipsWhatNoGameUsesAnyMore() {
        repository.getLinksByTitle("A");
        for (int time = 60; time <= 120; time += 60) {
            nanos.set(time);
            repository.refresh();
        }

        assertThat(source.calls).hasValue(2);
    }

    @Test
    void aFailedRefreshKeepsTheOldDataAndTheSchedule() {
        ScheduledThreadPoolExecutor scheduler = new ScheduledThreadPoolExecutor(1);
        RepositoryBuilder builder = WikiGames.repository(source).scheduler(scheduler);
        Duration often = Duration.ofMillis(2);
        try (WikiRepository scheduled = builder.refreshEvery(often).build()) {
            scheduled.getLinksByTitle("A");
            source.failing();
            Probe.await(() -> scheduled.stats().failedRefreshes() >= 2);
            assertThat(scheduled.getLinksByTitle("A")).containsExactly("B");

            source.lists = SHORTCUT.asSource();
            source.hook = title -> {};
            Probe.await(() -> scheduled.getLinksByTitle("A").contains("E"));
        }
        assertThat(scheduler.isShutdown()).isFalse();
        assertThat(source.closed).isFalse();
        scheduler.shutdownNow();
    }

    @Test
    void aRefreshLeavesHalfOfALimitersAllowanceToGames() {
        RateLimiter limiter = RateLimiter.of(
                "test",
                RateLimiterConfig.custom()
                        .limitForPeriod(10)
                        .limitRefreshPeriod(Duration.ofDays(1))
                        .build());
        try (WikiRepository limited = WikiGames.repository(WikiGames.rateLimited(source, limiter))
                .refreshEvery(Duration.ofMillis(1))
                .build()) {
            WikiGames.twoWay(limited).play("A", "E", 9);
            Probe.await(() -> source.calls.get() >= 5);

            assertThat(WikiGames.twoWay(limited).play("E", "A", 9)).isEmpty();
            assertThat(limiter.getMetrics().getAvailablePermissions()).isGreaterThanOrEqualTo(3);
        }
    }

    @Test
    void aReplacedSourceServesItsLastGameAndIsThenClosed() {
        Probe newer = new Probe(SHORTCUT);
        Iterator<Probe> sources = List.of(source.holding("B"::equals), newer).iterator();
        try (WikiRepository swapping = WikiGames.repository(sources::next).build()) {
            CompletableFuture<List<String>> onOld = WikiGames.twoWay(swapping).playAsync("A", "E", 9);
            swapping.refresh();
            assertThat(WikiGames.twoWay(swapping).play("A", "E", 9)).hasSize(2);
            assertThat(source.closed).isFalse();

            source.gate.countDown();
            assertThat(onOld.join()).hasSize(5);
            assertThat(source.closed).isTrue();

            assertThatThrownBy(swapping::refresh)
                    .isInstanceOf(WikiSourceException.class)
                    .hasMessageContaining("old data");
            assertThat(WikiGames.twoWay(swapping).play("B", "E", 9)).hasSize(4);
        }
        assertThat(newer.closed).isTrue();
    }

    @Test
    void aCheckedExceptionFromTheSupplierDoesNotEndTheSchedule() {
        AtomicInteger supplied = new AtomicInteger();
        Supplier<WikiDataSource> supplier = () -> {
            if (supplied.getAndIncrement() > 0) {
                Probe.sneak(new IOException("No new file"));
            }
            return source;
        };
        try (WikiRepository scheduled = WikiGames.repository(supplier)
                .refreshEvery(Duration.ofMillis(1))
                .build()) {
            Probe.await(() -> scheduled.stats().failedRefreshes() >= 3);

            assertThat(scheduled.getLinksByTitle("A")).containsExactly("B");
        }
    }

    @Test
    void aRefreshFailsIfTheFirstSourceOfAFallbackDoes() {
        try (WikiRepository guarded = WikiGames.repository(WikiGames.withFallback(source, Probe.chain()))
                .build()) {
            guarded.getLinksByTitle("A");
            source.failing();

            assertThatThrownBy(guarded::refresh).isInstanceOf(WikiSourceException.class);
            assertThat(List.of(guarded.stats().refreshes(), guarded.stats().failedRefreshes()))
                    .containsExactly(0L, 1L);
        }
    }

    @Test
    void aRefreshReachesTheRepositoryInside() {
        try (WikiRepository outer = WikiGames.repository(repository).build()) {
            WikiGames.twoWay(outer).play("A", "E", 9);
            source.lists = SHORTCUT.asSource();

            outer.refresh();

            assertThat(WikiGames.twoWay(outer).play("A", "E", 9)).hasSize(2);
        }
    }

    @Test
    void aGameThatFindsItsCachedAnswersStaleReadsThemAgain() {
        TestWiki wiki = new TestWiki().chain("A", "B", "Old").chain("A", "C").chain("Old", "Y", "Z");
        BatchingSource batching = new BatchingSource(
                wiki.chain("C", "D"),
                Abilities.of(50, 1, Abilities.Lookups.PROVING).testingNames(50),
                500);
        try (WikiRepository inner = WikiGames.repository(batching).build();
                WikiRepository outer = WikiGames.repository(WikiGames.withFallback(inner, source))
                        .build()) {
            WikiGame oneWay = WikiGames.oneWay(outer);
            // Caches the levels, but not which page of the first has the link to Old.
            assertThat(oneWay.play("A", "Z", 3)).isEmpty();
            wiki.links().get("B").remove("Old");
            wiki.link("D", "Old");

            GameResult result = oneWay.solve(GameRequest.of("A", "Z"));

            assertThat(((GameResult.Found) result).path()).containsExactly("A", "C", "D", "Old", "Y", "Z");
            assertThat(result.provenance().fromFallback()).isFalse();
        }
    }

    @Test
    void avoidedTitlesCountTowardsTheWeight() {
        game.solve(GameRequest.of("A", "E")
                .withMoreRules(Rules.none()
                        .avoiding(IntStream.range(0, 1000)
                                .mapToObj(i -> "Avoided " + i)
                                .toList())));

        assertThat(repository.stats().weight()).isGreaterThan(1000);
    }

    @Test
    void aClosedRepositoryRefusesGames() {
        repository.close();

        assertThatThrownBy(() -> game.play("A", "E", 9))
                .isInstanceOf(IllegalStateException.class)
                .hasMessageContaining("closed");
    }
}
