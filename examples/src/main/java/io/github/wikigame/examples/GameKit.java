package io.github.wikigame.examples;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.github.wikigame.GameRequest;
import io.github.wikigame.GameResult;
import io.github.wikigame.Hop;
import io.github.wikigame.Rules;
import io.github.wikigame.ShortestPaths;
import io.github.wikigame.WikiDataSource;
import io.github.wikigame.WikiGame;
import io.github.wikigame.WikiRepository;
import io.github.wikigame.core.Puzzles;
import io.github.wikigame.core.Referee;
import io.github.wikigame.core.WikiGames;
import io.github.wikigame.snapshot.WikiSnapshot;
import java.net.URI;
import java.time.Duration;
import java.time.LocalDate;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;

/** Solves, judges, explains and draws games on the sample wiki. */
final class GameKit {
    private GameKit() {}

    public static void main(String[] args) throws JsonProcessingException {
        try (WikiSnapshot snapshot = WikiSnapshot.sample()) {
            solve(snapshot);

            Rules rules = Rules.none()
                    .avoiding(List.of("Earth", "A deleted page"))
                    .avoidingMatching(Pattern.compile("^List of |^\\d+$"));
            WikiGame game = WikiGames.builder(snapshot).rules(rules).build();
            GameRequest request = GameRequest.of("Otter", "Moon");
            System.out.println(game.solve(request.withMoreRules(Rules.none().via("Scotland"))));
            System.out.println("Not found: " + game.missingBans(rules));

            store(request.withMoreRules(rules));
            judge(game, request);
            explain(game);
            listPaths(game, request);
            setPuzzles(snapshot, rules);
            playFresh(snapshot, snapshot);
        }
        try (WikiRepository repository =
                WikiGames.repository(WikiSnapshot::sample).build()) {
            try (WikiSnapshot current = WikiSnapshot.in(repository)) {
                System.out.println(current.search("solar", 5));
            }
        }
    }

    private static void solve(WikiDataSource source) {
        WikiGame game = WikiGames.twoWay(source);
        GameRequest request = GameRequest.of("Otter", "Moon").withMaxDepth(6);
        if (game.solve(request) instanceof GameResult.Found found) {
            System.out.println(found.path());
        }
    }

    private static void store(GameRequest request) throws JsonProcessingException {
        ObjectMapper mapper = new ObjectMapper();
        String json = mapper.writeValueAsString(request);
        GameRequest restored = mapper.readValue(json, GameRequest.class);
        System.out.println(restored + " from " + json);
    }

    private static void explain(WikiGame game) {
        System.out.println(game.suggest("solar s", 10));
        for (Hop hop : game.explain(List.of("Lutra", "River", "Water"))) {
            System.out.println(hop.from() + ": click " + hop.label().orElse(hop.to()));
            hop.url().ifPresent(System.out::println);
        }
    }

    private static void judge(WikiGame game, GameRequest request) {
        Referee referee = Referee.of(game).withGoingBack(Referee.GoingBack.ONE_CLICK);
        Referee.Verdict soFar = referee.start(request);
        System.out.println("Choose from " + referee.options(soFar));
        soFar = referee.next(soFar, "Fish");
        soFar = referee.back(referee.next(soFar, "Salmon"));
        System.out.println(soFar + " Clicks left: " + soFar.clicksLeft().orElse(-1));
        soFar.moves().forEach(move -> System.out.println(move.title() + ", regret: " + move.regret()));

        List<String> stored = soFar.trail();
        soFar = referee.resume(soFar.request(), stored);

        System.out.println("Try " + referee.bestClick(soFar).orElse("going back"));
        System.out.println("Try " + referee.bestClicks(soFar));

        List<String> trail = List.of("Otter", "Fish", "Salmon", "River", "Ocean", "Tide", "Moon");
        Referee.Verdict verdict = referee.check(request, trail);
        if (verdict.isFinished()) {
            System.out.println(referee.score(verdict).extraClicks() + " too many");
        }

        String svg = game.shortestPaths(request).toSvg(URI.create("https://en.wikipedia.org/wiki/"), verdict.trail());
        System.out.println(svg.length() + " characters of SVG");

        System.out.println(game.solve(request).toJson());
        System.out.println(verdict.toJson());
        System.out.println(referee.score(verdict).toJson());
    }

    private static void listPaths(WikiGame game, GameRequest request) {
        ShortestPaths paths = game.shortestPaths(request);
        System.out.println(paths.count() + " paths");
        paths.stream().limit(10).forEach(System.out::println);
        System.out.println(paths.random(new Random(2026)));

        game.pathsWithin(request, 1).limit(10).forEach(System.out::println);
    }

    private static void setPuzzles(WikiSnapshot snapshot, Rules rules) {
        Puzzles puzzles = Puzzles.of(WikiGames.twoWay(snapshot));
        puzzles.pairs(3, 5).forEach(puzzle -> System.out.println(puzzle.request()));
        System.out.println(puzzles.withSeed(2026).daily(LocalDate.of(2027, 1, 1)));

        List<GameRequest> week = snapshot.puzzles(4, 3, rules, 2026, Duration.ofSeconds(10))
                .limit(7)
                .toList();
        System.out.println(week.size() + " puzzles: " + week);
    }

    private static void playFresh(WikiSnapshot snapshot, WikiDataSource live) {
        WikiGame fresh = WikiGames.builder(snapshot).confirmWith(live).build();
        GameResult result = fresh.solve(GameRequest.of("Otter", "Moon"));
        System.out.println(result + ": " + result.provenance().freshness());
    }
}
