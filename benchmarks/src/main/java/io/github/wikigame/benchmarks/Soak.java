package io.github.wikigame.benchmarks;

import io.github.wikigame.WikiGame;
import io.github.wikigame.WikiRepository;
import io.github.wikigame.WikiSourceException;
import io.github.wikigame.core.WikiExecutor;
import io.github.wikigame.core.WikiExecutors;
import io.github.wikigame.core.WikiGames;
import io.github.wikigame.snapshot.WikiSnapshot;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** 1,000 games at once, with cancellations, refreshes, swaps and faults. Fails on a wrong answer, a hang or a thread left. */
final class Soak {
    private static final int GAMES = 1000;
    private static final int PAGES = 50_000;

    private Soak() {}

    static void run() throws Exception {
        WikiSnapshot graph = RemoteWiki.randomGraph(Map.of("P", PAGES), 12);
        Map<String, Integer> outcomes = new TreeMap<>();
        Duration often = Duration.ofMillis(50);
        CountDownLatch allStarted = new CountDownLatch(1);
        try (WikiRepository swapping = WikiGames.repository(() -> new RemoteWiki(graph, 5, 0.002, allStarted))
                        .refreshEvery(often)
                        .build();
                WikiRepository reloading = WikiGames.repository(new RemoteWiki(graph, 5, 0.002, allStarted))
                        .maxWeight(100_000)
                        .refreshEvery(often)
                        .build();
                WikiExecutor pool = WikiExecutors.platform(64)) {
            List<WikiGame> games = List.of(
                    WikiGames.twoWay(swapping),
                    WikiGames.builder(reloading).executor(pool).build(),
                    WikiGames.twoWay(WikiGames.withFallback(reloading, graph)));
            Measure.report(
                    GAMES + " games in a heap of " + (Runtime.getRuntime().maxMemory() >> 20) + " MB",
                    Measure.seconds(() -> play(games, WikiGames.twoWay(graph), allStarted, outcomes)),
                    "s");
            System.out.println(outcomes + ", " + swapping.stats().refreshes() + " swaps, "
                    + (reloading.stats().refreshes() + reloading.stats().failedRefreshes()) + " reloads");
        }
        Measure.check(outcomes.size() == 3, "Some games should have been right, some cancelled and some failed");
        for (int waited = 0; waited < 300 && !ourThreads().isEmpty(); waited++) {
            Thread.sleep(100);
        }
        Measure.check(ourThreads().isEmpty(), "Threads are left: " + ourThreads());
        System.out.println("No wrong answer, no hang, no thread left");
    }

    private static void play(
            List<WikiGame> games, WikiGame oracle, CountDownLatch allStarted, Map<String, Integer> outcomes)
            throws InterruptedException, TimeoutException {
        Random random = new Random(2);
        Map<CompletableFuture<List<String>>, WikiFolder.Game> running = new LinkedHashMap<>();
        for (int i = 0; i < GAMES; i++) {
            String start = "P" + random.nextInt(PAGES);
            String end = "P" + random.nextInt(PAGES);
            running.put(
                    games.get(i % games.size()).playAsync(start, end, 99),
                    new WikiFolder.Game(start, end, oracle.play(start, end, 99).size() - 1));
        }
        cancelSome(running.keySet(), random);
        allStarted.countDown();
        cancelSome(running.keySet(), random);
        for (Map.Entry<CompletableFuture<List<String>>, WikiFolder.Game> game : running.entrySet()) {
            outcomes.merge(outcomeOf(game.getKey(), game.getValue()), 1, Integer::sum);
        }
    }

    private static void cancelSome(Set<CompletableFuture<List<String>>> paths, Random random)
            throws InterruptedException {
        for (CompletableFuture<List<String>> path : paths) {
            if (random.nextInt(10) == 0) {
                Thread.sleep(2);
                path.cancel(true);
            }
        }
    }

    private static String outcomeOf(CompletableFuture<List<String>> path, WikiFolder.Game expected)
            throws InterruptedException, TimeoutException {
        try {
            expected.check(path.get(2, TimeUnit.MINUTES));
            return "right";
        } catch (CancellationException e) {
            return "cancelled";
        } catch (ExecutionException e) {
            Measure.check(e.getCause() instanceof WikiSourceException, "An unplanned failure: " + e.getCause());
            return "failed";
        }
    }

    private static List<String> ourThreads() {
        return Thread.getAllStackTraces().keySet().stream()
                .map(Thread::getName)
                .filter(name -> name.startsWith("wikigame"))
                .toList();
    }
}
