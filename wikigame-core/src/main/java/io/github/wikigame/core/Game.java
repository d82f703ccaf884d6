package io.github.wikigame.core;

import static java.util.Objects.requireNonNull;
import static java.util.concurrent.CompletableFuture.completedFuture;

import io.github.wikigame.GameRequest;
import io.github.wikigame.GameResult;
import io.github.wikigame.Hop;
import io.github.wikigame.Rules;
import io.github.wikigame.SearchLimitException;
import io.github.wikigame.ShortestPaths;
import io.github.wikigame.WikiGame;
import io.github.wikigame.core.internal.paths.PathGraph;
import io.github.wikigame.core.internal.run.Run;
import io.github.wikigame.core.internal.solve.Drift;
import io.github.wikigame.core.internal.solve.GameRules;
import io.github.wikigame.core.internal.solve.GameSources;
import io.github.wikigame.core.internal.solve.LongerPaths;
import io.github.wikigame.core.internal.solve.PathExplainer;
import io.github.wikigame.core.internal.wrappers.Wrapper;
import io.github.wikigame.internal.Checks;
import io.github.wikigame.internal.Futures;
import io.github.wikigame.internal.question.Outcome;
import io.github.wikigame.internal.question.Pages;
import io.github.wikigame.internal.question.Question;
import io.github.wikigame.internal.title.CloseTitles;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Starts a {@link Run} for each request, and turns its outcome into what the caller asked for. It is not final, because Spring's
 * proxies are subclasses by default.
 */
class Game implements WikiGame {
    private static final int MAX_TYPED = 255;

    private final GameSources sources;
    private final GameRules rules;
    private final Runner runner;

    Game(GameSources sources, GameRules rules, Runner runner) {
        this.sources = sources;
        this.rules = rules;
        this.runner = runner;
    }

    static Game of(WikiGame game) {
        WikiGame own = requireNonNull(game, "game").unwrap();
        Checks.that(
                own instanceof Game,
                "The game must come from WikiGames. A decorator must pass unwrap() on to its game.");
        return (Game) own;
    }

    /** Returns a copy, because Spring's proxies replace a result of {@code this} with themselves. */
    @Override
    public WikiGame unwrap() {
        return new Game(sources, rules, runner);
    }

    Game withListener(GameListener listener) {
        return new Game(sources, rules, runner.withListener(listener));
    }

    @Override
    public List<String> play(String startPageTitle, String endPageTitle, int maxDepth) {
        return Futures.await(
                path(GameRequest.of(startPageTitle, endPageTitle).withMaxDepth(maxDepth), Thread.currentThread()));
    }

    @Override
    public CompletableFuture<List<String>> playAsync(String startPageTitle, String endPageTitle, int maxDepth) {
        return path(GameRequest.of(startPageTitle, endPageTitle).withMaxDepth(maxDepth), null);
    }

    @Override
    public GameResult solve(GameRequest request) {
        return Futures.await(result(request, Thread.currentThread()));
    }

    @Override
    public CompletableFuture<GameResult> solveAsync(GameRequest request) {
        return result(request, null);
    }

    @Override
    public ShortestPaths shortestPaths(GameRequest request) {
        return Futures.await(runner.start(
                request,
                Thread.currentThread(),
                run -> game(request, true, run)
                        .thenApply(outcome -> new PathGraph(outcome, run.cost(), run.origin()))));
    }

    @Override
    public Stream<List<String>> pathsWithin(GameRequest request, int extraClicks) {
        Drift drift = new Drift(false);
        return LongerPaths.of(
                rules, request, extraClicks, search -> runner.await(request, run -> sources.use(run, drift, search)));
    }

    @Override
    public List<String> missingBans(Rules bans) {
        requireNonNull(bans, "rules");
        return runner.await(null, run -> sources.use(run, new Drift(true), solver -> solver.missingBans(bans)));
    }

    @Override
    public List<Hop> explain(List<String> path) {
        List<String> typed = List.copyOf(path);
        return runner.await(
                null,
                run -> Wrapper.use(
                        sources.current(), session -> completedFuture(PathExplainer.explain(typed, run, session))));
    }

    @Override
    public List<String> suggest(String text, int limit) {
        Checks.that(text.length() <= MAX_TYPED, "Give at most " + MAX_TYPED + " characters to complete");
        Checks.that(limit >= 0 && limit <= CloseTitles.PER_PREFIX, "limit must be from 0 to 200, but is " + limit);
        if (text.isBlank() || limit == 0) {
            return List.of();
        }
        Question.Suggest question = new Question.Suggest(text.stripLeading(), limit);
        Pages found = runner.await(null, run -> Wrapper.use(sources.searched(), session -> run.ask(question, session)));
        return found.titles().stream().limit(limit).toList();
    }

    /** Lends a referee's work a judge, under a request's limits, and waits for it. */
    <T> T judge(GameRequest request, Function<Judge, T> work) {
        return runner.await(request, run -> {
            Drift drift = new Drift(true);
            return sources.use(run, drift, solver -> completedFuture(work.apply(new Judge(run, solver, drift, rules))));
        });
    }

    private CompletableFuture<List<String>> path(GameRequest request, @Nullable Thread waiter) {
        return runner.start(
                request,
                waiter,
                run -> game(request, false, run)
                        .thenApply(outcome -> outcome.found() ? List.copyOf(outcome.path()) : List.of()));
    }

    private CompletableFuture<GameResult> result(GameRequest request, @Nullable Thread waiter) {
        return runner.start(request, waiter, run -> resultOf(game(request, false, run), false, run));
    }

    private CompletableFuture<Outcome> game(GameRequest request, boolean allPaths, Run run) {
        CompletableFuture<Outcome> outcome = sources.use(
                run,
                new Drift(false),
                solver -> solver.route(rules, request, allPaths).thenCompose(solver::solve));
        Events events = runner.eventsOf(request);
        return events == null
                ? outcome
                : resultOf(outcome, allPaths, run).handle(events::ended).thenCompose(told -> outcome);
    }

    private static CompletableFuture<GameResult> resultOf(CompletableFuture<Outcome> game, boolean allPaths, Run run) {
        CompletableFuture<GameResult> ended = game.thenApply(outcome -> {
            if (!outcome.found()) {
                return new GameResult.NoPath(outcome.unreachable(), run.cost(), run.origin());
            }
            List<String> path = allPaths
                    ? new PathGraph(outcome, run.cost(), run.origin())
                            .stream().findFirst().orElseThrow()
                    : outcome.path();
            return new GameResult.Found(path, run.cost(), run.origin());
        });
        return Futures.recover(
                ended,
                SearchLimitException.class,
                stop -> completedFuture(new GameResult.Stopped(
                        stop.limit(), stop.fewestClicksPossible(), stop.bestPath(), run.cost(), run.origin())));
    }
}
