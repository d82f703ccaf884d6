package io.github.wikigame.web;

import static java.util.Objects.requireNonNull;

import io.github.wikigame.GameRequest;
import io.github.wikigame.Rules;
import io.github.wikigame.WikiGame;
import io.github.wikigame.core.GameListener;
import io.github.wikigame.core.Referee;
import io.github.wikigame.core.WikiGames;
import io.github.wikigame.snapshot.WikiSnapshot;
import java.net.URI;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** What each JSON route answers. A game under way is its parameters and its trail, which the client sends each time. */
final class Routes {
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
        SolveRoute solver = new SolveRoute(
                wiki,
                reviewer,
                wiki.games().timeLimit(Duration.ofSeconds(2)).callBudget(2).build());
        route("rules", "", (query, calls) -> list("unsupported", solver.unsupportedRules()));

        route("wiki", "", (query, calls) -> describeWiki());
        route(
                "titles",
                "text",
                (query, calls) ->
                        list("titles", game.suggest(query.optional("text").orElse(""), LISTED)));
        route(
                "solve",
                "from to one path " + RULES,
                (query, calls) -> query.flag("one")
                        ? solver.onePath(WikiGames.withListener(game, calls), requestOf(query))
                        : solver.allPaths(WikiGames.withListener(game, calls), requestOf(query), query.all("path")));
        route("explain", "path", (query, calls) -> Map.of("hops", game.explain(query.all("path"))));
        route("article", "title", (query, calls) -> article(query.required("title")));
        route("puzzle", "clicks seed date " + RULES, (query, calls) -> puzzles.answer(query, rulesOf(query)));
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

    /** Returns a value for Jackson to write. */
    Object answer(String path, Query query, Consumer<Object> progress) throws InterruptedException {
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

    private Object describeWiki() {
        Fields json = new Fields().with("name", wiki.name());
        try (WikiSnapshot snapshot = wiki.holdSnapshot()) {
            if (snapshot != null) {
                json.with("name", snapshot.wiki())
                        .with("time", snapshot.time().toString())
                        .with("articles", snapshot.articleCount());
            }
        }
        return json.with("via", wiki.rules().required())
                .with("puzzles", puzzles.isAvailable())
                .with("back", requireNonNull(BACK_NAMES.get(defaultGoingBack)))
                .with("backFixed", wiki.goingBack() != null)
                .with(
                        "host",
                        Optional.ofNullable(wiki.linkBase()).map(URI::getHost).orElse(""))
                .with("pageText", wiki.articles() != null)
                .with("articleText", wiki.articles() != null)
                .with("ownRules", !wiki.rules().equals(Rules.none()))
                .with("timeLimitSeconds", (double) timeLimit.toMillis() / 1000);
    }

    private Article article(String title) {
        Articles articles = wiki.articles();
        if (articles == null) {
            throw new UnsupportedOperationException(
                    "This server knows only the links, not the articles' text. Start it with --api or --wiki.");
        }
        return articles.get(title);
    }

    private Fields play(Turn turn, WikiGame watchedReviewer, Query query) {
        Referee referee = Referee.of(watchedReviewer).withGoingBack(turn.goingBack());
        boolean reviews = query.flag("review") || turn.verdict().isFinished();
        Referee.Verdict verdict = reviews && turn.judged() > 0
                ? Fields.ifAvailable(() -> referee.review(turn.verdict())).orElse(turn.verdict())
                : turn.verdict();
        Fields json = Fields.of(verdict).with("trail", verdict.trail());
        List<String> legal = turn.addTo(json, query.flag("rate"));
        return verdict.isFinished()
                ? json.withIfAvailable("score", () -> score(referee, verdict))
                        .withIfAvailable(
                                "svg",
                                () -> wiki.draw(watchedReviewer.shortestPaths(verdict.request()), verdict.trail()))
                : json.with("links", legal);
    }

    /** Throws if a page of the request was deleted, since any route would then score as perfect. */
    private static Referee.Score score(Referee referee, Referee.Verdict verdict) {
        referee.withoutDistances().start(verdict.request());
        return referee.score(verdict);
    }

    private static Fields hint(Turn turn, Query query) {
        Fields json = list(
                "titles",
                query.flag("way")
                        ? turn.shortestWay()
                        : query.flag("one")
                                ? turn.referee().bestClick(turn.verdict()).stream()
                                        .toList()
                                : turn.referee().bestClicks(turn.verdict()));
        turn.addTo(json, query.flag("rate"));
        return json;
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

    private static Fields list(String name, List<String> titles) {
        return new Fields().with(name, titles);
    }

    private record Route(List<String> parameters, Handler handler) {}

    private interface Handler {
        /** Takes the listener that tells the client of the calls to the wiki. */
        Object answer(Query query, GameListener calls) throws InterruptedException;
    }

    /** Tells how many calls a game has made to the wiki. */
    private record CallCounter(Consumer<Object> reader, AtomicLong calls) implements GameListener {
        @Override
        public void onCall(SourceCall call) {
            reader.accept(Map.of("calls", calls.incrementAndGet()));
        }
    }
}
