package io.github.wikigame.web;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.wikigame.GameRequest;
import io.github.wikigame.Hop;
import io.github.wikigame.Rules;
import io.github.wikigame.ShortestPaths;
import io.github.wikigame.WikiGame;
import io.github.wikigame.core.GameListener;
import io.github.wikigame.core.Referee;
import io.github.wikigame.core.WikiGames;
import io.github.wikigame.snapshot.WikiSnapshot;
import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What each JSON route answers. The server keeps no player's state: a game under way is its two titles and its trail. */
final class Routes {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final int LISTED = 10;
    private static final int MAX_HUBS = 1000;

    private final ServedWiki wiki;
    private final Duration timeLimit;
    private final WikiGame game;
    private final Referee referee;
    private final Puzzles puzzles;

    Routes(ServedWiki wiki, Duration timeLimit) {
        this.wiki = wiki;
        this.timeLimit = timeLimit;
        this.game = wiki.games().timeLimit(timeLimit).build();
        this.referee = Referee.of(game);
        this.puzzles = new Puzzles(wiki, timeLimit);
    }

    JsonNode answer(String path, Query query, Consumer<JsonNode> progress) throws IOException, InterruptedException {
        return switch (path) {
            case "/api/wiki" -> describeWiki();
            case "/api/titles" ->
                list("titles", game.suggest(query.optional("text").orElse(""), LISTED));
            case "/api/solve" -> solve(requestOf(query), progress);
            case "/api/explain" -> explain(query.all("path"));
            case "/api/puzzle" -> puzzle(query);
            case "/api/play" -> play(requestOf(query), query);
            case "/api/hint" -> list("titles", referee.bestClicks(judge(requestOf(query), query)));
            default -> throw new Refusal(404, "bad-request", "There is no such route. See docs/web.md for the list.");
        };
    }

    private JsonNode describeWiki() {
        ObjectNode json = JSON.createObjectNode().put("name", wiki.name());
        WikiSnapshot snapshot = wiki.snapshot();
        if (snapshot != null) {
            json.put("time", snapshot.time().toString()).put("articles", snapshot.articleCount());
        }
        json.set("via", JSON.valueToTree(wiki.rules().required()));
        return json.put("puzzles", snapshot != null)
                .put("pageText", wiki.hasText())
                .put("ownRules", !wiki.rules().equals(Rules.none()))
                .put("timeLimitSeconds", (double) timeLimit.toMillis() / 1000);
    }

    private JsonNode solve(GameRequest request, Consumer<JsonNode> progress) throws IOException {
        ShortestPaths paths = WikiGames.withListener(game, new CallCounter(progress, new AtomicLong()))
                .shortestPaths(request);
        ObjectNode json = (ObjectNode) JSON.readTree(paths.toJson());
        json.set("paths", JSON.valueToTree(paths.stream().limit(LISTED).toList()));
        json.set("missingBans", JSON.valueToTree(game.missingBans(request.rules())));
        return json.put("svg", draw(paths, List.of()));
    }

    private JsonNode explain(List<String> path) throws IOException {

        ObjectNode json = JSON.createObjectNode();
        ArrayNode hops = json.putArray("hops");
        for (Hop hop : game.explain(path)) {
            hops.add(JSON.readTree(hop.toJson()));
        }
        return json;
    }

    private JsonNode puzzle(Query query) throws InterruptedException {
        Optional<Integer> clicks = query.number("clicks", 1, Puzzles.MAX_CLICKS);
        int seed = query.number("seed", 0, Integer.MAX_VALUE).orElseGet(ThreadLocalRandom.current()::nextInt);
        return JSON.valueToTree(clicks.isPresent() ? puzzles.ofLength(clicks.get(), seed) : puzzles.ofToday());
    }

    private JsonNode play(GameRequest request, Query query) throws IOException {
        Referee.Verdict verdict = judge(request, query);
        List<String> path = verdict.path();
        ObjectNode json = (ObjectNode) JSON.readTree(verdict.toJson());
        if (verdict.isFinished()) {
            json.set("score", JSON.readTree(referee.score(verdict).toJson()));
            return json.put("svg", draw(game.shortestPaths(request), path));
        }
        String page = path.isEmpty() ? request.start() : path.get(path.size() - 1);
        return json.set("links", JSON.valueToTree(wiki.links().getLinksByTitle(page)));
    }

    private Referee.Verdict judge(GameRequest request, Query query) {
        return referee.check(
                request,
                Stream.concat(Stream.of(request.start()), query.all("click").stream())
                        .toList());
    }

    private String draw(ShortestPaths paths, List<String> route) {
        URI base = wiki.articleBase();
        return base == null ? paths.toSvg(route) : paths.toSvg(base, route);
    }

    /** A visitor gives words and not a regular expression, since one of those can take for ever. */
    private static GameRequest requestOf(Query query) {
        Rules rules = Rules.none()
                .avoiding(query.all("avoid"))
                .avoidingMostLinked(query.number("avoidHubs", 0, MAX_HUBS).orElse(0));
        if (!query.all("avoidText").isEmpty()) {
            String any = query.all("avoidText").stream().map(Pattern::quote).collect(Collectors.joining("|"));
            rules = rules.avoidingMatching(Pattern.compile(any, Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE));
        }
        for (String category : query.all("avoidCategory")) {
            rules = rules.avoidingCategory(category);
        }
        for (String title : query.all("via")) {
            rules = rules.via(title);
        }
        return GameRequest.of(query.required("from"), query.required("to"))
                .withRules(
                        query.number("avoidDisambiguation", 0, 1).orElse(0) == 1
                                ? rules.avoidingDisambiguation()
                                : rules);
    }

    private static JsonNode list(String name, List<String> titles) {
        return JSON.valueToTree(Map.of(name, titles));
    }

    /** Tells how many calls a game has made to the wiki. */
    private record CallCounter(Consumer<JsonNode> reader, AtomicLong calls) implements GameListener {
        @Override
        public void onCall(SourceCall call) {
            reader.accept(JSON.createObjectNode().put("calls", calls.incrementAndGet()));
        }
    }
}
