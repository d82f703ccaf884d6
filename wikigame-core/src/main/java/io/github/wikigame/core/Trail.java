package io.github.wikigame.core;

import io.github.wikigame.GameRequest;
import io.github.wikigame.core.internal.solve.Route;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * What has happened in a player's game, as far as it is legal. It asks no source.
 *
 * @param typed the start, the required pages and the goal, as they were given
 * @param route has those that were reached under their titles in the trail, and the others under the last known
 * @param knowsGame whether the request is the player's game, or only spans the trail and so says nothing of where it must stop
 * @param last null if not even the start is legal
 */
record Trail(
        GameRequest request,
        List<String> typed,
        Route route,
        boolean knowsGame,
        @Nullable Position last,
        Referee.@Nullable Foul foul) {

    List<Position> positions() {
        return last == null ? List.of() : last.along(position -> position.previous);
    }

    boolean isAtFinish() {
        return last != null && last.finished;
    }

    /** Counts the clicks that the depth still allows. */
    int clicksAllowed() {
        return request.maxDepth() - (last == null ? 0 : last.clicks);
    }

    boolean isOver() {
        return knowsGame && last != null && (last.finished || clicksAllowed() <= 0);
    }

    /** Lists the waypoints that are yet to be reached. */
    List<String> ahead() {
        List<String> waypoints = route.waypoints();
        return waypoints.subList(last == null ? 0 : last.reached(), waypoints.size());
    }

    /** Returns where a click, or the start, leads. Takes the test of whether a waypoint is the page. */
    Position step(String page, Predicate<String> isPage) {
        List<String> required = route.required();
        int visited = last == null ? 0 : last.visited;
        while (visited < required.size() && isPage.test(required.get(visited))) {
            visited++;
        }
        boolean finished =
                visited == required.size() && isPage.test(route.search().end());
        return new Position(page, visited, finished, last, 1, last, null);
    }

    /** Adds that {@link #step}, and gives the page's title to the waypoints that it reaches. */
    Trail arrive(String page, Predicate<String> isPage) {
        Position next = step(page, isPage);
        int before = last == null ? 0 : last.visited + 1;
        if (before == next.reached()) {
            return at(next);
        }
        List<String> waypoints = new ArrayList<>(route.waypoints());
        Collections.fill(waypoints.subList(before, next.reached()), page);
        return through(waypoints).at(next);
    }

    /** Gives the waypoints ahead the titles that they have now. */
    Trail renamed(UnaryOperator<String> titles) {
        List<String> waypoints = new ArrayList<>(route.waypoints());
        waypoints.subList(waypoints.size() - ahead().size(), waypoints.size()).replaceAll(titles);
        return through(waypoints);
    }

    Trail at(Position position) {
        return new Trail(request, typed, route, knowsGame, position, foul);
    }

    Trail fouled(String title, Referee.Reason reason) {
        return new Trail(
                request,
                typed,
                route,
                knowsGame,
                last,
                new Referee.Foul(last == null ? 0 : last.moves + 1, title, reason));
    }

    /** Returns the request with the route's titles. */
    GameRequest requestByOwnTitles() {
        List<String> waypoints = route.waypoints();
        return request.renamed(title -> typed.contains(title) ? waypoints.get(typed.lastIndexOf(title)) : title);
    }

    private Trail through(List<String> waypoints) {
        return new Trail(request, typed, route.through(waypoints), knowsGame, last, foul);
    }
}
