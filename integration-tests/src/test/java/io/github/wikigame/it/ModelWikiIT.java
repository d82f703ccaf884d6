package io.github.wikigame.it;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.wikigame.GameRequest;
import io.github.wikigame.WikiGame;
import io.github.wikigame.core.WikiGames;
import io.github.wikigame.http.HttpWikiDataSource;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import org.junit.jupiter.api.Test;

/** Requests that are counted on {@code tools/model-wiki} mean something only while it agrees with MediaWiki. */
class ModelWikiIT {
    private static final int ARTICLES = 5_000;
    private static final int GAMES = 60;
    private static final int COUNTS = 10;

    @Test
    void everyGameTakesAsManyRequestsOnTheModelAsOnMediaWiki() throws Exception {
        Path dumps = Machine.newFolder();
        Machine.run(Machine.TOOLS.resolve("synthwiki"), dumps, ARTICLES, 1);
        List<String> titles = Files.readAllLines(dumps.resolve("titles.txt"));
        LocalWiki real = LocalWiki.ofDumps(dumps);
        URI model = URI.create(
                Machine.serve(Machine.TOOLS.resolve("model-wiki"), dumps, 0).replace("Serving ", ""));

        List<Played> onMediaWiki = playAll(real.api(), titles, real::requests);
        List<Played> onModel = playAll(LocalWiki.apiAt(model.getPort()), titles, () -> requestsTo(model));

        System.out.println("Requests on MediaWiki: "
                + onMediaWiki.stream().map(Played::requests).toList());
        assertThat(onModel).containsExactlyElementsOf(onMediaWiki);
        assertThat(onMediaWiki).as("games that go well past the opening").anyMatch(game -> game.requests() > 4);
    }

    private static List<Played> playAll(HttpWikiDataSource.Builder api, List<String> titles, Callable<Long> requests)
            throws Exception {
        Random random = new Random(1);
        List<Played> played = new ArrayList<>();
        try (HttpWikiDataSource source =
                api.maxConcurrentRequests(1).restAfterSlowRequest(Duration.ZERO).build()) {
            WikiGame game = WikiGames.twoWay(source);
            for (int i = 0; i < GAMES + COUNTS; i++) {
                String start = titles.get(random.nextInt(titles.size()));
                String end = titles.get(random.nextInt(titles.size()));
                long before = requests.call();
                String answer = i < GAMES
                        ? game.play(start, end, Integer.MAX_VALUE).size() - 1 + " clicks"
                        : game.shortestPaths(GameRequest.of(start, end)).count() + " paths";
                played.add(new Played(start, end, answer, requests.call() - before));
            }
        }
        return played;
    }

    private static long requestsTo(URI model) throws IOException {
        try (InputStream count = model.resolve("count").toURL().openStream()) {
            return Long.parseLong(new String(count.readAllBytes(), UTF_8));
        }
    }

    private record Played(String start, String end, String answer, long requests) {}
}
