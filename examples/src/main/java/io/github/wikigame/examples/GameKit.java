package io.github.wikigame.examples;

import io.github.wikigame.GameRequest;
import io.github.wikigame.GameResult;
import io.github.wikigame.ShortestPaths;
import io.github.wikigame.WikiDataSource;
import io.github.wikigame.WikiGame;
import io.github.wikigame.core.Referee;
import io.github.wikigame.core.WikiGames;
import io.github.wikigame.snapshot.WikiSnapshot;
import java.net.URI;
import java.util.List;
import java.util.Optional;

/** What a racing site or a researcher needs beyond one path, on the sample wiki. */
final class GameKit {
    private GameKit() {}

    public static void main(String[] args) {
        try (WikiSnapshot snapshot = SampleWiki.open()) {
            WikiGame game = WikiGames.twoWay(snapshot);

            ShortestPaths paths = game.shortestPaths(GameRequest.of("Otter", "Moon"));
            System.out.println(paths.count() + " paths");
            paths.stream().limit(10).forEach(System.out::println);

            String svg = paths.toSvg(URI.create("https://en.wikipedia.org/wiki/"));
            System.out.println(svg.length() + " characters of SVG");

            Referee referee = Referee.of(game);
            Referee.Verdict verdict = referee.check(List.of("Lutra", "Fish", "Salmon", "River"));
            System.out.println(verdict.isLegal() ? referee.score(verdict).extraClicks() + " too many" : verdict);
            System.out.println(referee.bestClicks("River", "Moon"));

            Optional<GameRequest> puzzle = snapshot.puzzle(4, 3, 2026);
            System.out.println(puzzle.map(GameRequest::toString).orElse("No such pair turned up"));

            WikiSnapshot.Distances distances = snapshot.distancesTo("Philosophy");
            System.out.println(distances.histogram() + ", " + distances.clicks("Otter"));

            playFresh(snapshot, snapshot);
        }
    }

    private static void playFresh(WikiSnapshot snapshot, WikiDataSource live) {
        WikiGame fresh = WikiGames.builder(snapshot).confirmWith(live).build();
        GameResult result = fresh.solve(GameRequest.of("Otter", "Moon"));
        System.out.println(result + ": " + result.provenance().freshness());
    }
}
