package io.github.wikigame.web;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.wikigame.GameRequest;
import io.github.wikigame.GameResult;
import io.github.wikigame.Rules;
import io.github.wikigame.SearchLimitException;
import io.github.wikigame.ShortestPaths;
import io.github.wikigame.WikiGame;
import io.github.wikigame.WikiGameException;
import io.github.wikigame.core.GameListener;
import io.github.wikigame.core.Referee;
import io.github.wikigame.core.WikiGames;
import io.github.wikigame.snapshot.WikiSnapshot;
import java.net.URI;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** What each JSON route answers. A game under way is its parameters and its trail, which the client sends each time. */
final class Routes {
    private static final Logger LOG = LoggerFactory.getLogger(Routes.class);
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final int LISTED = 10;
    private static final int MAX_HUBS = 1000;
    private static final Map<Referee.GoingBack, String> BACK_NAMES = Map.of(
            Referee.GoingBack.FORBIDDEN,
            "forbid",
            Referee.GoingBack.FREE,
            "free",
            Referee.GoingBack.ONE_CLICK,
            "count");

    private static final String RULES = "avoid avoidText avoidCategory avoidDisambiguation avoidHubs via";
    private static final String TURN = "from to click judged maxClicks back rate " + RULES;

    private final Map<String, Route> routes = new HashMap<>();

    private final ServedWiki wiki;
    private final Duration timeLimit;

    private final WikiGame game;

    /** Reviews, scores and draws. Each has a quarter of the time limit, so that the verdict still arrives within it. */
    private final WikiGame reviewer;

    private final PuzzleRoute puzzles;
    private final Referee.GoingBack defaultGoingBack;

    Routes(ServedWiki wiki, Duration timeLimit, long dailySeed) {

        this.wiki = wiki;
        this.timeLimit = timeLimit;
        this.game = wiki.games().timeLimit(timeLimit).build();
        this.reviewer = wiki.games().timeLimit(timeLimit.dividedBy(4)).build();
        this.puzzles = new PuzzleRoute(game, dailySeed);
        this.defaultGoingBack = Objects.requireNonNullElse(wiki.goingBack(), Referee.GoingBack.FORBIDDEN);
        // A source refuses a rule at its first reply, and must not go on to list all that the rule bans.
        WikiGame brief =
                wiki.games().timeLimit(Duration.ofSeconds(2)).callBudget(2).build();
        route("rules", "", (query, calls) -> list("unsupported", unsupportedRules(brief)));

        route("wiki", "", (query, calls) -> describeWiki());
        route(
                "titles",
                "text",
                (query, calls) ->
                        list("titles", game.suggest(query.optional("text").orElse(""), LISTED)));
        route(
                "solve",
                "from to one path " + RULES,
                (query, calls) -> solve(WikiGames.withListener(game, calls), query));
        route("explain", "path", (query, calls) -> explain(query.all("path")));
        route("article", "title", (query, calls) -> article(query.required("title")));
        route(
                "puzzle",
                "clicks seed date " + RULES,
                (query, calls) -> JSON.valueToTree(puzzles.answer(query, rulesOf(query))));
        route(
                "play",
                "review " + TURN,
                (query, calls) -> play(
                        judge(WikiGames.withListener(game, calls), query),
                        WikiGames.withListener(reviewer, calls),
                        query));
        route(
                "hint",
                "one way " + TURN,
                (query, calls) -> hint(judge(WikiGames.withListener(game, calls), query), query));
    }

    private void route(String name, String parameters, Handler handler) {
        routes.put(
                "/api/" + name, new Route(parameters.isEmpty() ? List.of() : List.of(parameters.split(" ")), handler));
    }

    JsonNode answer(String path, Query query, Consumer<JsonNode> progress) throws InterruptedException {
        Route route = routes.get(path);
        if (route == null) {
            throw new Refusal(
                    404,
                    "bad-request",
                    "There is no such page or route. The game is at /, and docs/web.md lists the routes.");
        }
        query.allowOnly(route.parameters());
        return route.handler().answer(query, new CallCounter(progress, new AtomicLong()));
    }

    private JsonNode describeWiki() {
        ObjectNode json = JSON.createObjectNode().put("name", wiki.name());
        try (WikiSnapshot snapshot = wiki.holdSnapshot()) {
            if (snapshot != null) {
                json.put("name", snapshot.wiki())
                        .put("time", snapshot.time().toString())
                        .put("articles", snapshot.articleCount());
            }
        }
        json.set("via", JSON.valueToTree(wiki.rules().required()));
        return json.put("puzzles", puzzles.isAvailable())
                .put("back", BACK_NAMES.get(defaultGoingBack))
                .put("backFixed", wiki.goingBack() != null)
                .put(
                        "host",
                        Optional.ofNullable(wiki.linkBase()).map(URI::getHost).orElse(""))
                .put("pageText", wiki.articles() != null)
                .put("articleText", wiki.articles() != null)
                .put("ownRules", !wiki.rules().equals(Rules.none()))
                .put("timeLimitSeconds", (double) timeLimit.toMillis() / 1000);
    }

    private static List<String> unsupportedRules(WikiGame brief) {
        Map<String, Rules> samples = Map.of(
                "avoidCategory", Rules.none().avoidingCategory("Any"),
                "avoidDisambiguation", Rules.none().avoidingDisambiguation(),
                "avoidHubs", Rules.none().avoidingMostLinked(1));
        List<String> unsupported = new ArrayList<>();
        new TreeMap<>(samples).forEach((name, rule) -> {
            try {
                brief.missingBans(rule);
            } catch (UnsupportedOperationException e) {
                unsupported.add(name);
            } catch (SearchLimitException e) {
                LOG.debug("The source began to apply {}", name);
            }
        });
        return unsupported;
    }

    private JsonNode solve(WikiGame watched, Query query) {
        GameRequest request = requestOf(query);
        ObjectNode json = query.flag("one") ? onePath(watched, request) : allPaths(watched, request, query.all("path"));
        json.set("missingBans", JSON.valueToTree(game.missingBans(request.rules())));
        JsonNode path = json.path("path");
        if (!path.isEmpty() && !request.rules().equals(Rules.none())) {
            List<String> ends = Stream.of(0, path.size() - 1)
                    .map(i -> path.get(i).asText())
                    .distinct()
                    .toList();
            ifAvailable(() -> Referee.of(reviewer).bannedAmong(ends, request.rules()))
                    .ifPresent(banned -> json.set("bannedEnds", JSON.valueToTree(banned)));
        }
        return json;
    }

    private static ObjectNode onePath(WikiGame watched, GameRequest request) {
        GameResult result = watched.solve(request);
        if (result instanceof GameResult.Stopped stop) {
            throw Refusal.atLimit(stop.fewestClicksPossible());
        }
        return JSON.valueToTree(result);
    }

    /** Leads with a path that the client has shown already, if that is still a shortest. */
    private ObjectNode allPaths(WikiGame watched, GameRequest request, List<String> shown) {
        ShortestPaths paths = watched.shortestPaths(request);
        boolean holds = shown.size() == paths.layers().size()
                && IntStream.range(1, shown.size())
                        .allMatch(i -> paths.linksFrom(shown.get(i - 1)).contains(shown.get(i)));
        List<String> marked =
                holds && shown.size() > 1 ? shown : paths.stream().findFirst().orElse(List.of());
        ObjectNode json = JSON.valueToTree(paths);
        if (!marked.isEmpty()) {
            json.set("path", JSON.valueToTree(marked));
        }
        json.set("paths", JSON.valueToTree(paths.stream().limit(LISTED).toList()));
        return json.put("svg", draw(paths, marked));
    }

    private JsonNode explain(List<String> path) {
        return JSON.valueToTree(Map.of("hops", game.explain(path)));
    }

    private JsonNode article(String title) {
        Articles articles = wiki.articles();
        if (articles == null) {
            throw new UnsupportedOperationException(
                    "This server knows only the links, not the articles' text. Start it with --api or --wiki.");
        }
        return JSON.valueToTree(articles.get(title));
    }

    private JsonNode play(Turn turn, WikiGame watchedReviewer, Query query) {
        Referee referee = Referee.of(watchedReviewer).withGoingBack(turn.goingBack());
        boolean reviews = query.flag("review") || turn.verdict().isFinished();
        Referee.Verdict verdict = reviews && turn.judged() > 0
                ? ifAvailable(() -> referee.review(turn.verdict())).orElse(turn.verdict())
                : turn.verdict();
        ObjectNode json = turn.addTo(JSON.valueToTree(verdict), query.flag("rate"));
        json.set("trail", JSON.valueToTree(verdict.trail()));
        if (verdict.isFinished()) {
            Optional<Referee.Score> score = ifAvailable(() -> score(referee, verdict));
            if (score.isPresent()) {
                json.set("score", JSON.valueToTree(score.get()));
            }
            ifAvailable(() -> draw(watchedReviewer.shortestPaths(verdict.request()), verdict.trail()))
                    .ifPresent(svg -> json.put("svg", svg));
            return json;
        }
        List<String> legal = json.path("options").findValuesAsText("title");
        return json.set("links", JSON.valueToTree(legal));
    }

    /** Throws if a page of the request was deleted, since any route would then score as perfect. */
    private static Referee.Score score(Referee referee, Referee.Verdict verdict) {
        referee.withoutDistances().start(verdict.request());
        return referee.score(verdict);
    }

    /** A verdict stands without its review, score and picture, which a deleted page, a failure or a limit can prevent. */
    private static <T> Optional<T> ifAvailable(Supplier<T> part) {
        try {
            return Optional.of(part.get());
        } catch (WikiGameException e) {
            LOG.info("A part of an answer is left out: {}", e.getMessage());
            return Optional.empty();
        }
    }

    private JsonNode hint(Turn turn, Query query) {
        if (query.flag("way")) {
            return turn.addTo(list("titles", turn.shortestWay()), query.flag("rate"));
        }
        List<String> titles = query.flag("one")
                ? turn.referee().bestClick(turn.verdict()).stream().toList()
                : turn.referee().bestClicks(turn.verdict());
        return turn.addTo(list("titles", titles), query.flag("rate"));
    }

    private Turn judge(WikiGame watched, Query query) {
        List<String> clicks = query.all("click");
        int maxClicks = query.number("maxClicks", 0, Integer.MAX_VALUE).orElse(Integer.MAX_VALUE);
        return Turn.of(
                Referee.of(watched),
                query.optional("back").map(Routes::goingBack).orElse(defaultGoingBack),
                requestOf(query).withMaxDepth(maxClicks),
                clicks,
                query.number("judged", 0, clicks.size()).orElse(0));
    }

    private static Referee.GoingBack goingBack(String name) {
        return BACK_NAMES.keySet().stream()
                .filter(rule -> name.equals(BACK_NAMES.get(rule)))
                .findAny()
                .orElseThrow(() -> new IllegalArgumentException("\"back\" must be forbid, free or count."));
    }

    private String draw(ShortestPaths paths, List<String> route) {
        URI base = wiki.linkBase();
        return base == null ? paths.toSvg(route) : paths.toSvg(base, route);
    }

    private static GameRequest requestOf(Query query) {
        return GameRequest.of(query.required("from"), query.required("to")).withRules(rulesOf(query));
    }

    /** A visitor gives words and not a regular expression, since one of those can take for ever. */
    private static Rules rulesOf(Query query) {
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
        return query.flag("avoidDisambiguation") ? rules.avoidingDisambiguation() : rules;
    }

    private static ObjectNode list(String name, List<String> titles) {
        return JSON.valueToTree(Map.of(name, titles));
    }

    private record Route(List<String> parameters, Handler handler) {}

    private interface Handler {
        /** Takes the listener that tells the client of the calls to the wiki. */
        JsonNode answer(Query query, GameListener calls) throws InterruptedException;
    }

    /** Tells how many calls a game has made to the wiki. */
    private record CallCounter(Consumer<JsonNode> reader, AtomicLong calls) implements GameListener {
        @Override
        public void onCall(SourceCall call) {
            reader.accept(JSON.createObjectNode().put("calls", calls.incrementAndGet()));
        }
    }
}
