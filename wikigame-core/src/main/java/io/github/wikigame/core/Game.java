package io.github.wikigame.core;

import static java.util.Objects.requireNonNull;

import io.github.wikigame.GameRequest;
import io.github.wikigame.GameResult;
import io.github.wikigame.Hop;
import io.github.wikigame.Rules;
import io.github.wikigame.SearchLimitException;
import io.github.wikigame.ShortestPaths;
import io.github.wikigame.WikiDataSource;
import io.github.wikigame.WikiGame;
import io.github.wikigame.core.internal.paths.PathGraph;
import io.github.wikigame.core.internal.run.QuestionList;
import io.github.wikigame.core.internal.run.Run;
import io.github.wikigame.core.internal.run.Settings;
import io.github.wikigame.core.internal.search.LongerPaths;
import io.github.wikigame.core.internal.search.PathExplainer;
import io.github.wikigame.core.internal.search.Route;
import io.github.wikigame.core.internal.search.Solver;
import io.github.wikigame.core.internal.wrappers.Sessions;
import io.github.wikigame.internal.Checks;
import io.github.wikigame.internal.Futures;
import io.github.wikigame.internal.source.Outcome;
import io.github.wikigame.internal.source.Question;
import io.github.wikigame.internal.title.CloseTitles;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.stream.Stream;

/** Starts a {@link Run} for each request, and turns its outcome into what the caller asked for. */
final class Game implements WikiGame {
    private static final int MAX_TYPED = 255;

    private final Settings settings;
    private final Solver solver;

    Game(Settings settings) {
        this(settings, new Solver());
    }

    private Game(Settings settings, Solver solver) {
        this.settings = settings;
        this.solver = solver;
    }

    static Game of(WikiGame game) {
        Checks.that(requireNonNull(game, "game") instanceof Game, "The game must come from WikiGames");
        return (Game) game;
    }

    Game withListener(GameListener listener) {
        return new Game(settings.withListener(listener), solver);
    }

    @Override
    public List<String> play(String startPageTitle, String endPageTitle, int maxDepth) {
        return await(GameRequest.of(startPageTitle, endPageTitle).withMaxDepth(maxDepth), this::path);
    }

    @Override
    public CompletableFuture<List<String>> playAsync(String startPageTitle, String endPageTitle, int maxDepth) {
        return new Run(settings, GameRequest.of(startPageTitle, endPageTitle).withMaxDepth(maxDepth), null)
                .start(this::path);
    }

    @Override
    public GameResult solve(GameRequest request) {
        return await(request, this::result);
    }

    @Override
    public CompletableFuture<GameResult> solveAsync(GameRequest request) {
        return new Run(settings, request, null).start(this::result);
    }

    @Override
    public ShortestPaths shortestPaths(GameRequest request) {
        return await(request, run -> game(run, true).thenApply(result -> graphOf(result, run)));
    }

    @Override
    public Stream<List<String>> pathsWithin(GameRequest request, int extraClicks) {
        Route route = Route.of(settings, request, false);
        if (!route.required().isEmpty()) {
            throw new UnsupportedOperationException(
                    "Longer paths cannot be listed through required pages. List those of each leg, or use shortestPaths.");
        }
        return LongerPaths.of(
                route,
                Checks.notNegative(extraClicks, "extraClicks"),
                part -> solveQuietly(request, part).value());
    }

    @Override
    public List<String> missingBans(Rules rules) {
        return await(
                        GameRequest.of("", "").withRules(rules),
                        run -> Sessions.use(
                                settings.source(), session -> solver.bans().missing(rules, run, session)))
                .value();
    }

    @Override
    public List<Hop> explain(List<String> path) {
        List<String> typed = List.copyOf(path);
        WikiDataSource source = Objects.requireNonNullElse(settings.live(), settings.source());
        return await(
                        GameRequest.of("", ""),
                        run -> Sessions.use(source, session -> new PathExplainer(run, session).explain(typed)))
                .value();
    }

    @Override
    public List<String> suggest(String text, int limit) {
        Checks.that(text.length() <= MAX_TYPED, "Give at most " + MAX_TYPED + " characters to complete");
        Checks.that(limit >= 0 && limit <= CloseTitles.PER_PREFIX, "limit must be from 0 to 200, but is " + limit);
        if (text.isBlank() || limit == 0) {
            return List.of();
        }
        Question.Suggest question = new Question.Suggest(text.stripLeading(), limit);
        return await(
                        GameRequest.of("", ""),
                        run -> Sessions.use(settings.source(), session -> {
                            List<String> titles = new ArrayList<>();
                            QuestionList questions = new QuestionList();
                            questions.ask(question, pages -> titles.addAll(pages.titles()));
                            return run.carryOut(questions, session)
                                    .thenApply(
                                            done -> titles.stream().limit(limit).toList());
                        }))
                .value();
    }

    Settings settings() {
        return settings;
    }

    Solver solver() {
        return solver;
    }

    /** Runs some work as a game, with its limits, and waits for it. */
    <T> T await(GameRequest request, Function<Run, CompletableFuture<T>> work) {
        return Futures.await(new Run(settings, request, Thread.currentThread()).start(work));
    }

    /** Plays a route under a request's limits, as part of something else, so that no listener takes it for a game. */
    Sessions.Result<Outcome> solveQuietly(GameRequest limits, Route route) {
        return await(limits, run -> solver.solve(run, route));
    }

    private CompletableFuture<List<String>> path(Run run) {
        return game(run, false)
                .thenApply(result ->
                        result.value().found() ? List.copyOf(result.value().path()) : List.of());
    }

    private CompletableFuture<GameResult> result(Run run) {
        return game(run, false).thenApply(result -> resultOf(result, run, false));
    }

    private CompletableFuture<Sessions.Result<Outcome>> game(Run run, boolean allPaths) {
        return run.reporting(
                () -> solver.solve(run, Route.of(settings, run.request(), allPaths)),
                result -> resultOf(result, run, allPaths));
    }

    private static GameResult resultOf(Sessions.Result<Outcome> result, Run run, boolean allPaths) {
        SearchLimitException stop = result.stop();
        if (stop != null) {
            return new GameResult.Stopped(
                    stop.limit(), stop.fewestClicksPossible(), stop.bestPath(), run.cost(), result.origin());
        }
        Outcome outcome = result.value();
        if (!outcome.found()) {
            return new GameResult.NoPath(outcome.unreachable(), run.cost(), result.origin());
        }
        return new GameResult.Found(
                allPaths ? graphOf(result, run).stream().findFirst().orElseThrow() : outcome.path(),
                run.cost(),
                result.origin());
    }

    private static ShortestPaths graphOf(Sessions.Result<Outcome> result, Run run) {
        return new PathGraph(result.value(), run.cost(), result.origin());
    }
}
