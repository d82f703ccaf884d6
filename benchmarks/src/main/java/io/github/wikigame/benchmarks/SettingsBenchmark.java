package io.github.wikigame.benchmarks;

import io.github.wikigame.GameRequest;
import io.github.wikigame.GameResult;
import io.github.wikigame.WikiGame;
import io.github.wikigame.core.WikiGames;
import io.github.wikigame.http.HttpWikiDataSource;
import java.io.IOException;
import java.net.URI;
import java.util.Arrays;
import java.util.Locale;
import java.util.Objects;
import java.util.Random;
import java.util.SplittableRandom;

/** Counts the requests for the same pairs by recorded and by prose links, with usual and high limits. It checks each answer. */
final class SettingsBenchmark {
    private static final int GAMES = Integer.getInteger("games", 50);

    private SettingsBenchmark() {}

    static void run(WikiFolder wiki, URI model) throws IOException {
        System.out.printf(
                Locale.ROOT, "%-42s %7s %7s %7s%n", "Requests, " + GAMES + " pairs", "mean", "median", "most");
        for (String links : System.getProperty("links", "recorded,prose").split(",", -1)) {
            boolean prose = links.equals("prose");
            PlainGraph graph = new PlainGraph(wiki, (from, to) -> !prose || isInProse(from, to));
            HttpWikiDataSource.Builder api = HttpWikiDataSource.builder(model)
                    .requestsPerMinute(10_000_000)
                    .maxConcurrentRequests(1);
            report(links + ", usual limits", graph, prose ? api.prose() : api);
            report(links + ", high limits", graph, api.bearerToken("any"));
        }
    }

    /** The rule by which the model writes a page's text. */
    private static boolean isInProse(String from, String to) {
        return new SplittableRandom(Objects.hash(from, to)).nextInt(3) == 0;
    }

    private static void report(String name, PlainGraph graph, HttpWikiDataSource.Builder api) {
        try (HttpWikiDataSource source = api.build()) {
            for (boolean popular : new boolean[] {false, true}) {
                Random random = new Random(1);
                long[] requests = new long[GAMES];
                Arrays.setAll(
                        requests,
                        game -> play(
                                WikiGames.twoWay(source),
                                graph,
                                graph.randomPage(random),
                                popular ? graph.popularPage(random) : graph.randomPage(random)));
                Arrays.sort(requests);
                System.out.printf(
                        Locale.ROOT,
                        "  %-40s %7.2f %7d %7d%n",
                        name + (popular ? ", popular goal" : ", random"),
                        Arrays.stream(requests).average().orElseThrow(),
                        requests[(GAMES - 1) / 2],
                        requests[GAMES - 1]);
            }
        }
    }

    private static long play(WikiGame game, PlainGraph graph, String start, String end) {
        GameResult result = game.solve(GameRequest.of(start, end));
        int clicks = graph.solve(start, end).clicks();
        Measure.check(
                clicks == (result instanceof GameResult.Found found ? found.clicks() : -1),
                start + " -> " + end + " takes " + clicks + " clicks, but gave " + result);
        return result.cost().sourceCalls();
    }
}
