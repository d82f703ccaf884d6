package io.github.wikigame.core;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.concurrent.CompletableFuture.completedFuture;

import io.github.wikigame.GameRequest;
import io.github.wikigame.GameResult;
import io.github.wikigame.Hop;
import io.github.wikigame.Rules;
import io.github.wikigame.SearchLimitException;
import io.github.wikigame.ShortestPaths;
import io.github.wikigame.WikiDataSource;
import io.github.wikigame.WikiGame;
import io.github.wikigame.core.internal.paths.PathGraph;
import io.github.wikigame.core.internal.run.Limits;
import io.github.wikigame.core.internal.run.Run;
import io.github.wikigame.core.internal.run.Settings;
import io.github.wikigame.core.internal.solve.BanResolver;
import io.github.wikigame.core.internal.solve.ConfirmedSolver;
import io.github.wikigame.core.internal.solve.GameRules;
import io.github.wikigame.core.internal.solve.LongerPaths;
import io.github.wikigame.core.internal.solve.PathExplainer;
import io.github.wikigame.core.internal.solve.PuzzleSearch;
import io.github.wikigame.core.internal.solve.Route;
import io.github.wikigame.core.internal.solve.Solver;
import io.github.wikigame.core.internal.wrappers.Wrapper;
import io.github.wikigame.internal.Checks;
import io.github.wikigame.internal.Futures;
import io.github.wikigame.internal.question.Outcome;
import io.github.wikigame.internal.question.Pages;
import io.github.wikigame.internal.question.Question;
import io.github.wikigame.internal.source.SourceInfo;
import io.github.wikigame.internal.title.CloseTitles;
import java.time.Duration;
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

    private final Setup setup;
    private final @Nullable GameListener listener;

    Game(Setup setup, @Nullable GameListener listener) {
        this.setup = setup;
        this.listener = listener;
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
        return new Game(setup, listener);
    }

    Game withListener(GameListener listener) {
        return new Game(setup, listener);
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
        return await(
                request,
                run -> game(request, true, run).thenApply(outcome -> new PathGraph(outcome, run.cost(), run.origin())));
    }

    @Override
    public Stream<List<String>> pathsWithin(GameRequest request, int extraClicks) {
        return LongerPaths.of(
                setup.rules(), request, extraClicks, search -> await(request, run -> withSolver(run, search)));
    }

    @Override
    public List<String> missingBans(Rules bans) {
        requireNonNull(bans, "rules");
        return await(null, run -> withSolver(run, solver -> solver.missingBans(bans)));
    }

    List<String> bannedAmong(List<String> articles, Rules rules) {
        GameRequest anyGame = GameRequest.of("", "").withRules(rules);
        return await(
                null,
                run -> withSolver(run, solver -> {
                    Route route = run.await(setup.rules().route(anyGame, false, run, solver.session()));
                    return completedFuture(articles.stream()
                            .filter(solver.bans(route, articles))
                            .toList());
                }));
    }

    @Override
    public List<Hop> explain(List<String> path) {
        List<String> typed = List.copyOf(path);
        WikiDataSource wiki =
                setup.live() == null ? setup.source() : setup.live().source();
        return await(
                null, run -> Wrapper.use(wiki, session -> completedFuture(PathExplainer.explain(typed, run, session))));
    }

    @Override
    public List<String> suggest(String text, int limit) {
        Checks.that(text.length() <= MAX_TYPED, "Give at most " + MAX_TYPED + " characters to complete");
        Checks.that(limit >= 0 && limit <= CloseTitles.PER_PREFIX, "limit must be from 0 to 200, but is " + limit);
        if (text.isBlank() || limit == 0) {
            return List.of();
        }
        Question.Suggest question = new Question.Suggest(text.stripLeading(), limit);
        Pages found = await(null, run -> Wrapper.use(setup.source(), session -> run.ask(question, session)));
        return found.titles().stream().limit(limit).toList();
    }

    /** Lends a referee's work a judge, under a request's limits, and waits for it. */
    <T> T judge(GameRequest request, Judge.Options options, Function<Judge, T> work) {
        return await(
                request,
                run -> withSolver(
                        run,
                        solver -> completedFuture(
                                solver.judging(() -> work.apply(new Judge(run, solver, setup.rules(), options))))));
    }

    /**
     * Lends some work a search for puzzles, and waits for it.
     *
     * @param timeLimit null for the game's
     * @param puzzles how many share the run, each of which brings its time
     */
    <T> T searchPuzzles(Rules more, @Nullable Duration timeLimit, int puzzles, Function<PuzzleSearch, T> work) {
        Limits each = setup.limits();
        Duration time =
                Checks.positive(requireNonNullElse(timeLimit, each.time()).multipliedBy(puzzles), "timeLimit");
        Run run = new Run(setup.settings(), new Limits(time, each.calls(), each.pages()), null, Thread.currentThread());
        return Futures.await(start(
                run,
                started -> withSolver(
                        run,
                        solver -> completedFuture(work.apply(new PuzzleSearch(run, solver, setup.rules(), more))))));
    }

    /** Says what a game would be played on now. It makes no call. */
    SourceInfo sourceInfo() {
        return Futures.await(Wrapper.use(setup.source(), session -> completedFuture(session.info())));
    }

    private CompletableFuture<List<String>> path(GameRequest request, @Nullable Thread waiter) {
        return start(
                request,
                waiter,
                run -> game(request, false, run)
                        .thenApply(outcome -> outcome.found() ? List.copyOf(outcome.path()) : List.of()));
    }

    private CompletableFuture<GameResult> result(GameRequest request, @Nullable Thread waiter) {
        return start(request, waiter, run -> resultOf(game(request, false, run), false, run));
    }

    private CompletableFuture<Outcome> game(GameRequest request, boolean allPaths, Run run) {
        CompletableFuture<Outcome> outcome = withSolver(
                run,
                solver -> setup.rules()
                        .route(request, allPaths, run, solver.session())
                        .thenCompose(solver::solve));
        Events events = eventsOf(request);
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

    private <T> CompletableFuture<T> withSolver(Run run, Function<Solver, CompletableFuture<T>> work) {
        return setup.live() == null
                ? Wrapper.use(setup.source(), session -> work.apply(Solver.of(run, session, setup.bans())))
                : ConfirmedSolver.use(setup.source(), setup.live(), setup.bans(), run, work);
    }

    private <T> T await(@Nullable GameRequest request, Function<Run, CompletableFuture<T>> work) {
        return Futures.await(start(request, Thread.currentThread(), work));
    }

    /**
     * Starts a run.
     *
     * @param request null for work that is no game: it has the default limits, and no listener hears of it
     * @param waiter the thread that waits for the result, if one does
     */
    private <T> CompletableFuture<T> start(
            @Nullable GameRequest request, @Nullable Thread waiter, Function<Run, CompletableFuture<T>> work) {
        Run run = request == null
                ? new Run(setup.settings(), setup.limits(), null, waiter)
                : new Run(setup.settings(), setup.limits().with(request), eventsOf(request), waiter);
        return start(run, work);
    }

    private <T> CompletableFuture<T> start(Run run, Function<Run, CompletableFuture<T>> work) {
        return setup.pool() == null
                ? run.start(() -> work.apply(run))
                : setup.pool().start(run, () -> work.apply(run));
    }

    private @Nullable Events eventsOf(GameRequest request) {
        return listener == null ? null : new Events(request, listener);
    }

    /** What a builder has set, and the bans that all its games share. */
    record Setup(
            WikiDataSource source,
            ConfirmedSolver.@Nullable LiveWiki live,
            GameRules rules,
            BanResolver bans,
            Settings settings,
            @Nullable GameExecutor pool,
            Limits limits) {}
}
