package io.github.wikigame.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.wikigame.Cost;
import io.github.wikigame.GameRequest;
import io.github.wikigame.GameResult;
import io.github.wikigame.Limit;
import io.github.wikigame.PageNotFoundException;
import io.github.wikigame.SearchLimitException;
import io.github.wikigame.WikiDataSource;
import io.github.wikigame.WikiGame;
import io.github.wikigame.WikiSourceException;
import io.github.wikigame.testkit.TestWiki;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class GameTest {
    @Test
    void aPageThatVanishesInMidSearchIsSkipped() {
        Probe source = Probe.fan(3);
        source.hook = title -> {
            if (title.equals("Page 0")) {
                throw new PageNotFoundException(title);
            }
        };

        assertThat(WikiGames.oneWay(source).play("Start", "Goal", 3))
                .containsExactly("Start", "Page 2", "Last", "Goal");
    }

    @Test
    void aUsersSourceGetsTitlesExactlyAsTyped() {
        Probe source = new Probe(new TestWiki().chain(" c_%41", "B"));

        assertThat(WikiGames.twoWay(source).play(" c_%41", "B", 1)).containsExactly(" c_%41", "B");
    }

    @Test
    void aOneWayGameNoticesAMissingGoalBeforeItSearches() {
        Probe source = Probe.fan(100);

        assertThatThrownBy(() -> WikiGames.oneWay(source).play("Start", "Typo", 9))
                .isInstanceOf(PageNotFoundException.class);
        assertThat(source.calls).hasValue(1);
    }

    @Test
    void theDefaultLimitsStopAGameOnAnEndlessWiki() {
        WikiDataSource endless = new WikiDataSource() {
            @Override
            public List<String> getLinksByTitle(String title) {
                return IntStream.range(0, 500).mapToObj(i -> title + "." + i).toList();
            }

            @Override
            public List<String> getBacklinksByTitle(String title) {
                return getLinksByTitle(title);
            }
        };

        assertThatThrownBy(() -> WikiGames.twoWay(endless).play("a", "b", Integer.MAX_VALUE))
                .isInstanceOfSatisfying(
                        SearchLimitException.class,
                        stop -> assertThat(stop.limit()).isEqualTo(Limit.PAGES));
    }

    @Test
    void theCostCountsWhatTheSourceSaw() {
        Probe source = Probe.chain();

        Cost cost = WikiGames.twoWay(source).solve(GameRequest.of("A", "E")).cost();

        assertThat(cost.sourceCalls()).isEqualTo(source.calls.get()).isEqualTo(4);
        assertThat(cost.pagesSeen()).isEqualTo(6);
    }

    @Test
    void aVeryLongPathDoesNotOverflowTheStackOfTheCallingThread() {
        Probe source = new Probe(new TestWiki()
                .chain(IntStream.rangeClosed(0, 20_000).mapToObj(i -> "P" + i).toArray(String[]::new)));

        assertThat(WikiGames.builder(source).executor(Runnable::run).build().play("P0", "P20000", 20_000))
                .hasSize(20_001);
    }

    @Test
    void callsInFlightAreBoundedAndUsed() {
        Probe source = Probe.fan(500).holding(title -> title.startsWith("Page"));
        CompletableFuture<List<String>> path =
                WikiGames.builder(source).oneWay().maxCallsInFlight(7).build().playAsync("Start", "Goal", 3);

        source.awaitRunning(7);
        source.gate.countDown();

        assertThat(path.join()).hasSize(4);
        assertThat(source.mostRunning).hasValue(7);
    }

    @Test
    void theFirstSureMeetingEndsTheLevelAndCancelsItsOtherCalls() {
        Probe source = Probe.fan(20).holding(title -> title.startsWith("Page") && !title.equals("Page 19"));

        assertThat(WikiGames.oneWay(source).play("Start", "Last", 3)).hasSize(3);
        source.awaitRunning(0);
    }

    @Test
    void cancellingTheFutureStopsTheFetching() {
        Probe source = Probe.fan(500).holding(title -> title.startsWith("Page"));
        CompletableFuture<GameResult> result = WikiGames.oneWay(source).solveAsync(GameRequest.of("Start", "Goal"));
        source.awaitRunning(64);

        result.cancel(false);

        source.awaitRunning(0);
        assertThat(source.calls).hasValue(66);
    }

    @Test
    void interruptingPlayStopsTheFetchingAndKeepsTheFlag() {
        Probe source = Probe.chain();
        Thread player = Thread.currentThread();
        source.holding(title -> {
            player.interrupt();
            return true;
        });

        assertThatThrownBy(() -> WikiGames.twoWay(source).play("A", "E", 9)).isInstanceOf(CancellationException.class);
        assertThat(Thread.interrupted()).isTrue();
        source.awaitRunning(0);
    }

    @Test
    void theTimeLimitEndsACallOnTheCallingThreadAndLeavesNoInterruptBehind() {
        Probe source = Probe.chain().holding("C"::equals);
        WikiGame game = WikiGames.builder(source)
                .executor(Runnable::run)
                .timeLimit(Duration.ofMillis(100))
                .build();

        assertThat(game.solve(GameRequest.of("A", "E")))
                .isInstanceOfSatisfying(
                        GameResult.Stopped.class,
                        stopped -> assertThat(stopped.limit()).isEqualTo(Limit.TIME));
        assertThat(Thread.interrupted()).isFalse();
    }

    @Test
    void aUsersSourceForManyTitlesIsAskedInBatchesAndEachCallCounts() {
        TestWiki wiki = new TestWiki().chain("Page 99", "Goal");
        IntStream.range(0, 100).forEach(i -> wiki.chain("Start", "Page " + i));
        ManyTitlesSource source = new ManyTitlesSource(wiki);

        GameResult result = WikiGames.builder(source)
                .oneWay()
                .executor(Runnable::run)
                .build()
                .solve(GameRequest.of("Start", "Goal"));

        // Two titles to resolve, the goal's existence, the start's links, and five batches.
        assertThat(result.cost().sourceCalls()).isEqualTo(source.calls.get()).isEqualTo(9);
    }

    @Test
    void theListenerHearsOfEachGamesEndOnce() {
        List<String> heard = new ArrayList<>();
        WikiGame game = WikiGames.builder(Probe.chain())
                .listener(new GameListener() {
                    @Override
                    public void onResult(GameRequest request, GameResult result) {
                        heard.add(request + ": " + result);
                    }

                    @Override
                    public void onFailure(GameRequest request, Throwable failure) {
                        heard.add(request + ": " + failure.getClass().getSimpleName());
                    }
                })
                .build();

        game.play("A", "B", 9);
        game.solveAsync(GameRequest.of("B", "A").withMaxDepth(1)).join();
        game.shortestPaths(GameRequest.of("B", "C"));
        Referee.of(game).bestClicks(Referee.of(game).start(GameRequest.of("A", "E")));
        assertThatThrownBy(() -> game.play("Typo", "A", 9)).isInstanceOf(PageNotFoundException.class);

        assertThat(heard)
                .containsExactly(
                        "A -> B: Found A -> B",
                        "B -> A: No path within the depth",
                        "B -> C: Found B -> C",
                        "Typo -> A: PageNotFoundException");
    }

    @Test
    void eachKindOfResultIsOneJsonObject() {
        WikiGame game = WikiGames.twoWay(new Probe(new TestWiki().chain("\"A\\", "</script>\n", "Я")));
        GameRequest request = GameRequest.of("\"A\\", "Я");

        assertThat(game.solve(request).toJson()).matches(Pattern.quote("""
            {"outcome":"found","clicks":2,"path":["\\"A\\\\","\\u003c/script>\\u000a","Я"],"freshness":"live",\
            "fromFallback":false,"cost":{"sourceCalls":2,"pagesSeen":4,"millis":""") + "\\d+}}");
        assertThat(game.solve(request.withMaxDepth(1)).toJson())
                .startsWith("{\"outcome\":\"no-path\",\"provenUnreachable\":false,");
        assertThat(game.solve(request.withCallBudget(1)).toJson())
                .startsWith("{\"outcome\":\"stopped\",\"limit\":\"calls\",\"fewestClicksPossible\":2,\"fresh");
    }

    @Test
    void waitingGamesHoldNoThread() {
        Queue<Runnable> tasks = new ArrayDeque<>();
        WikiGame game = WikiGames.builder(Probe.chain()).executor(tasks::add).build();
        List<CompletableFuture<List<String>>> games =
                Stream.generate(() -> game.playAsync("A", "E", 9)).limit(100).toList();

        while (!tasks.isEmpty()) {
            tasks.remove().run();
        }

        assertThat(games).allSatisfy(path -> assertThat(path.getNow(List.of())).hasSize(5));
    }

    @Test
    void theListenerHearsOfEachLevelAndCallAndCannotBreakTheGame() {
        List<String> heard = new ArrayList<>();
        GameListener listener = new GameListener() {
            @Override
            public void onProgress(Progress progress) {
                heard.add(progress.level() + ": " + progress.forwardFrontier() + " and " + progress.backwardFrontier());
                Probe.sneak(new IOException("A careless listener"));
            }

            @Override
            public void onCall(SourceCall call) {
                heard.add(call.titles() + " " + call.outcome());
                Probe.sneak(new IOException("A careless listener"));
            }
        };
        Probe source = Probe.fan(3);
        WikiGame game = WikiGames.builder(source)
                .executor(Runnable::run)
                .listener(listener)
                .build();

        game.play("Start", "Goal", 3);
        source.failing();
        assertThatThrownBy(() -> game.play("Start", "Goal", 3)).isInstanceOf(WikiSourceException.class);

        assertThat(heard)
                .containsExactly(
                        "[Start] ANSWERED",
                        "1: 3 and 1",
                        "[Goal] ANSWERED",
                        "2: 3 and 1",
                        "[Last] ANSWERED",
                        "3: 3 and 1",
                        "[Start] FAILED");
    }
}
