package io.github.wikigame.core;

import io.github.wikigame.GameRequest;
import io.github.wikigame.core.internal.solve.Route;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A player's game, as far as it is legal.
 *
 * @param route with the articles' own titles
 * @param knowsGame whether the request is the player's game, or only spans the trail and so says nothing of where it must stop
 * @param last null if not even the start is legal
 */
record Trail(
        GameRequest request,
        Route route,
        boolean knowsGame,
        @Nullable Position last,
        Referee.@Nullable Foul foul) {
    List<Position> positions() {
        return last == null ? List.of() : last.along(position -> position.previous);
    }

    boolean isAtFinish() {
        return last != null
                && last.visited == route.required().size()
                && last.page.equals(route.search().end());
    }

    /** Counts the clicks that the depth still allows. */
    int clicksAllowed() {
        return request.maxDepth() - (last == null ? 0 : last.clicks);
    }

    boolean isOver() {
        return knowsGame && last != null && (isAtFinish() || clicksAllowed() == 0);
    }

    /** Returns what is left of the game at a position, at any depth. */
    Route rest(String page, int visited, boolean allPaths) {
        return route.from(page, visited, Integer.MAX_VALUE, allPaths);
    }

    /** Counts the required pages that a player has visited after arriving at a page. */
    int visitedAt(String page) {
        int visited = last == null ? 0 : last.visited;
        while (visited < route.required().size()
                && route.required().get(visited).equals(page)) {
            visited++;
        }
        return visited;
    }

    Trail at(Position position) {
        return new Trail(request, route, knowsGame, position, null);
    }

    Trail fouled(String typed, Referee.Reason reason) {
        return new Trail(
                request, route, knowsGame, last, new Referee.Foul(last == null ? 0 : last.moves + 1, typed, reason));
    }

    /** The same, for a wiki on which some waypoints now have other titles. */
    Trail renamed(UnaryOperator<String> titles) {
        return new Trail(request, route.renamed(titles), knowsGame, last, foul);
    }
}
