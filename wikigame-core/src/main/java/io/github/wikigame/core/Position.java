package io.github.wikigame.core;

import static java.util.Objects.requireNonNull;

import io.github.wikigame.core.internal.solve.Distance;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Where a player stands after an accepted move. That is history, and no edit to the wiki changes it. Each points to the one
 * before, so the verdicts of a game share their past.
 */
final class Position {

    /** The title that the page had then. */
    final String page;

    /** How many of the required pages have been visited. */
    final int visited;

    /** Whether the page was the goal, with no visit left to make. */
    final boolean finished;

    final int moves;
    final int clicks;
    final boolean wentBack;

    /** The position before the last move. */
    final @Nullable Position previous;

    /** Where going back leads. */
    final @Nullable Position behind;

    /** Only for display and as a guess, since it is of the wiki as that was when it was measured. Null if it was not. */
    final @Nullable Distance distance;

    /** The position after a move that costs so many clicks, or with no previous one the start. */
    Position(
            String page,
            int visited,
            boolean finished,
            @Nullable Position previous,
            int cost,
            @Nullable Position behind,
            @Nullable Distance distance) {
        this.page = page;
        this.visited = visited;
        this.finished = finished;
        this.moves = previous == null ? 0 : previous.moves + 1;
        this.clicks = previous == null ? 0 : previous.clicks + cost;
        this.wentBack = previous != behind;
        this.previous = previous;
        this.behind = behind;
        this.distance = distance;
    }

    /** Returns the position after going back, which keeps the distance that it had. There must be a page behind. */
    Position back(int cost) {
        Position there = requireNonNull(behind);
        return new Position(there.page, there.visited, there.finished, this, cost, there.behind, there.distance);
    }

    Position measured(Distance now) {
        return new Position(page, visited, finished, previous, cost(), behind, now);
    }

    /** Returns the clicks that the last move cost. */
    int cost() {
        return previous == null ? 0 : clicks - previous.clicks;
    }

    /** Counts the waypoints that have been reached, the start and the goal included. */
    int reached() {
        return visited + (finished ? 2 : 1);
    }

    boolean isPlayedLive() {
        return distance != null && distance.live();
    }

    /** Lists the pages of some positions. */
    static List<String> pagesOf(List<Position> positions) {
        List<String> pages = new ArrayList<>(positions.size());
        for (Position position : positions) {
            pages.add(position.page);
        }
        return Collections.unmodifiableList(pages);
    }

    /** Lists the positions that some pointer leads through, from the start to this one. */
    List<Position> along(Function<Position, @Nullable Position> earlier) {
        List<Position> positions = new ArrayList<>();
        for (Position at = this; at != null; at = earlier.apply(at)) {
            positions.add(at);
        }
        Collections.reverse(positions);
        return positions;
    }
}
