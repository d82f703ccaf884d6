package io.github.wikigame.it;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.wikigame.GameRequest;
import io.github.wikigame.Rules;
import io.github.wikigame.WikiGame;
import io.github.wikigame.core.WikiGames;
import io.github.wikigame.http.HttpWikiDataSource;
import io.github.wikigame.snapshot.SnapshotImporter;
import io.github.wikigame.snapshot.WikiSnapshot;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Requests that are counted on {@code tools/model-wiki} mean something only while it agrees with MediaWiki. */
class ModelWikiIT {
    private static final int ARTICLES = 5_000;
    private static final int GAMES = 20;
    private static final int COUNTS = 3;

    @Test
    void everyGameTakesAsManyRequestsOnTheModelAsOnMediaWiki() throws Exception {
        Path dumps = Machine.newFolder();
        Machine.run(Machine.TOOLS.resolve("synthwiki"), dumps, ARTICLES, 1);
        List<GameRequest> pairs = pairsOf(dumps);
        LocalWiki real = LocalWiki.ofDumps(dumps);
        URI model = URI.create(
                Machine.serve(Machine.TOOLS.resolve("model-wiki"), dumps, 0).replace("Serving ", ""));

        List<Played> onMediaWiki = playAll(real.api(), pairs, real::requests);
        List<Played> onModel = playAll(LocalWiki.apiAt(model.getPort()), pairs, () -> requestsTo(model));

        System.out.println("Requests on MediaWiki: "
                + onMediaWiki.stream().map(Played::requests).toList());
        assertThat(onModel).containsExactlyElementsOf(onMediaWiki);
        assertThat(onMediaWiki.subList(0, GAMES))
                .as("games that go well past the opening")
                .anyMatch(game -> game.requests() > 4);
    }

    /** Random pairs on so small a wiki end with the opening, so three in four are chosen for being far apart. */
    private static List<GameRequest> pairsOf(Path dumps) {
        Path file = dumps.resolve("wiki.snapshot");
        SnapshotImporter.to(file).importDumps(dumps);
        try (WikiSnapshot snapshot = WikiSnapshot.open(file)) {
            return IntStream.range(0, GAMES + COUNTS)
                    .mapToObj(seed -> snapshot.puzzles(
                                    seed % 4 == 0 ? 3 : 4, 9, Rules.none(), seed, Duration.ofMinutes(1))
                            .findFirst()
                            .orElseThrow())
                    .map(puzzle -> GameRequest.of(puzzle.start(), puzzle.end()))
                    .toList();
        }
    }

    private static List<Played> playAll(
            HttpWikiDataSource.Builder api, List<GameRequest> pairs, Callable<Long> requests) throws Exception {
        List<Played> played = new ArrayList<>();
        try (HttpWikiDataSource source =
                api.maxConcurrentRequests(1).restAfterSlowRequest(Duration.ZERO).build()) {
            WikiGame game = WikiGames.twoWay(source);
            for (int i = 0; i < GAMES + COUNTS; i++) {
                String start = pairs.get(i).start();
                String end = pairs.get(i).end();
                long before = requests.call();
                String answer = i < GAMES
                        ? game.play(start, end, Integer.MAX_VALUE).size() - 1 + " clicks"
                        : game.shortestPaths(pairs.get(i)).count() + " paths";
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
