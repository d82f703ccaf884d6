package io.github.wikigame.core;

import io.github.wikigame.GameRequest;
import io.github.wikigame.GameResult;
import io.github.wikigame.SearchLimitException;
import io.github.wikigame.ShortestPaths;
import io.github.wikigame.WikiGame;
import io.github.wikigame.core.internal.paths.PathGraph;
import io.github.wikigame.core.internal.run.Run;
import io.github.wikigame.core.internal.run.Settings;
import io.github.wikigame.core.internal.search.Solver;
import io.github.wikigame.internal.Futures;
import io.github.wikigame.internal.source.Outcome;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;

/** Starts a {@link Run} for each request, and turns its outcome into what the caller asked for. */
final class Game implements WikiGame {
    private final Settings settings;

    Game(Settings settings) {
        this.settings = settings;
    }

    Settings settings() {
        return settings;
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
        return await(
                request,
                run -> Solver.solve(run, true)
                        .thenApply(result -> new PathGraph(result.value(), run.cost(), result.origin())));
    }

    /** Runs some work as a game, with its limits, and waits for it. */
    <T> T await(GameRequest request, Function<Run, CompletableFuture<T>> work) {
        return Futures.await(new Run(settings, request, Thread.currentThread()).start(work));
    }

    private CompletableFuture<List<String>> path(Run run) {
        return Solver.solve(run, false)
                .thenApply(result ->
                        result.value().found() ? List.copyOf(result.value().path()) : List.of());
    }

    private CompletableFuture<GameResult> result(Run run) {
        return Solver.solve(run, false).thenApply(result -> {
            SearchLimitException stop = result.stop();
            if (stop != null) {
                return new GameResult.Stopped(
                        stop.limit(), stop.fewestClicksPossible(), stop.bestPath(), run.cost(), result.origin());
            }
            Outcome outcome = result.value();
            return outcome.found()
                    ? new GameResult.Found(outcome.path(), run.cost(), result.origin())
                    : new GameResult.NoPath(outcome.unreachable(), run.cost(), result.origin());
        });
    }
}
