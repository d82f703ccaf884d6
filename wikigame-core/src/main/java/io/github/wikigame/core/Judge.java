package io.github.wikigame.core;

import static java.util.concurrent.CompletableFuture.completedFuture;

import io.github.wikigame.GameRequest;
import io.github.wikigame.core.internal.run.Run;
import io.github.wikigame.core.internal.solve.Drift;
import io.github.wikigame.core.internal.solve.Route;
import io.github.wikigame.core.internal.solve.Solver;
import io.github.wikigame.internal.question.Link;
import io.github.wikigame.internal.question.Outcome;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** Does a referee's work for one call. It blocks. */
final class Judge {
    private final Run run;
    private final Solver solver;
    private final Drift drift;
    private final GameRequest request;
    private final Route route;

    Judge(Run run, Solver solver, Drift drift, GameRequest request, Route route) {
        this.run = run;
        this.solver = solver;
        this.drift = drift;
        this.request = request;
        this.route = route;
    }

    /**
     * Follows a trail to its first foul.
     *
     * @param knowsGame whether the request is the player's game, or only spans the trail and so says nothing of where it must
     *     start or stop
     */
    Trail check(List<String> typed, boolean knowsGame) {
        Clicks clicks = run.await(solver.onCurrent(session ->
                completedFuture(new Clicks(knowsGame ? route.waypoints() : route.required(), typed, run, session))));
        Route game = route.renamed(clicks::articleOf);
        Predicate<String> isBanned = run.await(solver.bans(game, clicks.pages()));
        List<Position> positions = new ArrayList<>();
        Trail trail = new Trail(request, game, positions, null, knowsGame);
        for (int hop = 0; hop < typed.size(); hop++) {
            Referee.Reason reason = knowsGame && (trail.isAtFinish() || hop > request.maxDepth())
                    ? Referee.Reason.GAME_OVER
                    : clicks.faultAt(hop);
            String page = clicks.articleOf(typed.get(hop));
            if (reason == null && hop == 0 && !page.equals(game.search().start())) {
                reason = Referee.Reason.WRONG_START;
            } else if (reason == null
                    && isBanned.test(page)
                    && !game.waypoints().contains(page)) {
                reason = Referee.Reason.AVOIDED;
            }
            if (reason != null) {
                return new Trail(request, game, positions, new Referee.Foul(hop, typed.get(hop), reason), knowsGame);
            }
            int visited = hop == 0 ? 0 : trail.last().visited();
            while (visited < game.required().size()
                    && game.required().get(visited).equals(page)) {
                visited++;
            }
            List<String> way = knowsGame ? wayOf(game.from(page, visited, Integer.MAX_VALUE, false)) : List.of();
            positions.add(new Position(page, visited, way, drift.isPlayedLive()));
        }
        return trail;
    }

    /** Lists the first clicks of all shortest paths of the whole game. */
    List<String> firstClicks() {
        return firstClicks(route.from(request.start(), 0, request.maxDepth(), true));
    }

    List<String> firstClicks(Route rest) {
        Outcome all = run.await(solver.solve(rest));
        Outcome leg = all.legs().stream()
                .filter(each -> !each.links().isEmpty())
                .findFirst()
                .orElse(all);
        return leg.links().stream()
                .filter(link -> link.from().equals(leg.start()))
                .map(Link::to)
                .sorted()
                .toList();
    }

    /** Returns a shortest path, or none. */
    List<String> wayOf(Route rest) {
        Outcome outcome = run.await(solver.solve(rest));
        return outcome.found() ? List.copyOf(outcome.path()) : List.of();
    }
}
