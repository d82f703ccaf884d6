package io.github.wikigame.core;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Where a player stands after a legal move. Each points to the one before, so the verdicts of a game share their past. */
final class Position {
    final String page;

    /** How many of the required pages have been visited. */
    final int visited;

    final int moves;
    final int clicks;
    final boolean wentBack;

    /** The position before the last move. */
    final @Nullable Position previous;

    /** Where going back leads. */
    final @Nullable Position behind;

    /** Null if it was not measured. */
    final @Nullable Distance distance;

    /** The position after a move that costs so many clicks, or with no previous one the start. */
    Position(
            String page,
            int visited,
            @Nullable Position previous,
            int cost,
            @Nullable Position behind,
            @Nullable Distance distance) {
        this.page = page;
        this.visited = visited;
        this.moves = previous == null ? 0 : previous.moves + 1;
        this.clicks = previous == null ? 0 : previous.clicks + cost;
        this.wentBack = previous != behind;
        this.previous = previous;
        this.behind = behind;
        this.distance = distance;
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
