package io.github.wikigame.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.wikigame.GameRequest;
import io.github.wikigame.GameResult;
import io.github.wikigame.PageNotFoundException;
import io.github.wikigame.SearchLimitException;
import io.github.wikigame.WikiDataSource;
import io.github.wikigame.WikiGame;
import io.github.wikigame.WikiRepository;
import io.github.wikigame.WikiSourceException;
import io.github.wikigame.internal.source.Abilities;
import io.github.wikigame.testkit.TestWiki;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class WrappersTest {
    private final Probe first = Probe.chain();
    private final Probe second = new Probe(new TestWiki().chain("A", "X", "E"));
    private final WikiGame game = WikiGames.twoWay(WikiGames.withFallback(first, second));

    @Test
    void aFallbackRestartsTheWholeGameAndSaysSo() {
        assertThat(game.solve(GameRequest.of("A", "E")).provenance().fromFallback())
                .isFalse();
        first.hook = title -> {
            if (title.equals("C")) {
                throw new WikiSourceException("Down in mid-game");
            }
        };

        GameResult.Found found = (GameResult.Found) game.solve(GameRequest.of("A", "E"));

        assertThat(found.path()).containsExactly("A", "X", "E");
        assertThat(found.provenance().fromFallback()).isTrue();
    }

    @Test
    void anOpenBreakerLeavesTheFirstSourceAlone() {
        first.failing();
        for (int i = 0; i < 10; i++) {
            assertThat(game.play("A", "E", 9)).hasSize(3);
        }

        assertThat(first.calls).hasValue(3);
    }

    @Test
    void aMissingPageIsAnAnswerAndNoReasonToFallBack() {
        assertThatThrownBy(() -> game.play("X", "E", 9)).isInstanceOf(PageNotFoundException.class);
        assertThat(second.calls).hasValue(0);
    }

    @Test
    void whenBothSourcesFailTheGameFails() {
        first.failing();
        second.failing();

        assertThatThrownBy(() -> game.play("A", "E", 9)).isInstanceOf(WikiSourceException.class);
    }

    @Test
    void aSpentRateLimitHoldsCallsBackUntilTheTimeLimit() {
        WikiGame slow = WikiGames.builder(WikiGames.rateLimited(first, 1))
                .timeLimit(Duration.ofMillis(200))
                .build();

        assertThatThrownBy(() -> slow.play("A", "E", 9)).isInstanceOf(SearchLimitException.class);
        assertThat(first.calls).hasValueLessThanOrEqualTo(1);
    }

    @Test
    void gamesThatWaitForATurnOrForEachOthersLoadsHoldNoThread() {
        try (WikiExecutor pool = WikiExecutors.platform(1);
                WikiRepository limited = WikiGames.repository(WikiGames.rateLimited(Probe.fan(100), 1))
                        .build()) {
            WikiGame slow = WikiGames.builder(limited).executor(pool).build();
            List<CompletableFuture<List<String>>> waiting = Stream.generate(() -> slow.playAsync("Start", "Goal", 9))
                    .limit(8)
                    .toList();

            assertThat(WikiGames.builder(first).executor(pool).build().playAsync("A", "E", 9))
                    .succeedsWithin(Duration.ofSeconds(30));

            assertThat(waiting).allMatch(path -> path.cancel(true));
        }
    }

    @Test
    void aSmallGameTakesTurnsWithAWideOne() {
        Probe source = new Probe(IntStream.range(0, 2000)
                .boxed()
                .reduce(
                        new TestWiki().chain("A", "B", "C", "D").page("Nowhere"),
                        (wiki, i) -> wiki.chain("Wide", "Page " + i),
                        (a, b) -> a));
        WikiGame limited = WikiGames.oneWay(WikiGames.rateLimited(source, 3000));
        CompletableFuture<List<String>> wide = limited.playAsync("Wide", "Nowhere", 9);
        Probe.await(() -> source.calls.get() > 3);
        int before = source.calls.get();

        assertThat(limited.play("A", "D", 9)).hasSize(4);

        // Behind the wide game's 64 calls in flight, each of its four would have waited for them all.
        assertThat(source.calls.get() - before).isLessThan(64);
        wide.cancel(true);
    }

    @Test
    void aGameOnTheCallingThreadStaysThereAfterAWait() {
        Set<Thread> threads = ConcurrentHashMap.newKeySet();
        first.hook = title -> threads.add(Thread.currentThread());

        WikiGames.builder(WikiGames.rateLimited(first, 6000))
                .executor(Runnable::run)
                .build()
                .play("A", "E", 9);

        assertThat(threads).containsExactly(Thread.currentThread());
    }

    @Test
    void shortTimeLimitsDoNotOpenTheBreakerButASourceThatHangsDoes() {
        first.holding(title -> true);
        GameRequest request = GameRequest.of("A", "E");
        for (int i = 0; i < 5; i++) {
            assertThat(game.solve(request.withTimeLimit(Duration.ofMillis(10)))).isInstanceOf(GameResult.Stopped.class);
        }

        Stream.generate(() -> game.solveAsync(request.withTimeLimit(Duration.ofMillis(2100))))
                .limit(3)
                .toList()
                .forEach(result ->
                        assertThat(result.join().provenance().fromFallback()).isFalse());

        assertThat(game.solve(request).provenance().fromFallback()).isTrue();
    }

    @Test
    void aGameThatIsStoppedSaysWhichSourceItWasOn() {
        first.failing();

        GameResult stopped = game.solve(GameRequest.of("A", "E").withCallBudget(2));

        assertThat(stopped).isInstanceOf(GameResult.Stopped.class);
        assertThat(stopped.provenance().fromFallback()).isTrue();
    }

    @Test
    void noWrapperLosesTheBatching() {
        List<UnaryOperator<WikiDataSource>> wrappers = List.of(
                source -> WikiGames.rateLimited(source, Integer.MAX_VALUE),
                source -> WikiGames.withFallback(source, second),
                source -> WikiGames.withFallback(Probe.chain().failing(), source),
                source -> WikiGames.repository(source).build(),
                source -> WikiGames.repository(() -> source).build());

        assertThat(wrappers.stream().map(wrapper -> callsOf(source -> WikiGames.twoWay(wrapper.apply(source)))))
                .containsOnly(callsOf(WikiGames::twoWay));
        assertThat(callsOf(WikiGames::twoWay))
                .isLessThan(
                        callsOf(source -> WikiGames.builder(source).unbatched().build()) / 10);
    }

    private static int callsOf(Function<WikiDataSource, WikiGame> gameOn) {
        TestWiki wiki = new TestWiki().chain("Left 99", "Middle", "Right 99");
        IntStream.range(0, 100).forEach(i -> wiki.chain("A", "Left " + i).chain("Right " + i, "Z"));
        BatchingSource source = new BatchingSource(
                wiki, Abilities.of(50, 1, Abilities.Lookups.PROVING).testingNames(50), 500);
        assertThat(gameOn.apply(source).play("A", "Z", 9)).hasSize(5);
        return source.calls.get();
    }
}
