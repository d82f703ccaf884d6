package io.github.wikigame.core;

import io.github.wikigame.GameRequest;
import io.github.wikigame.core.internal.solve.Route;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A player's game, as far as it is legal.
 *
 * @param route with the articles' own titles, if the game was given
 * @param measured whether each position has its way to the finish
 */
record Trail(
        GameRequest request, Route route, List<Position> positions, Referee.@Nullable Foul foul, boolean measured) {
    Position last() {
        return positions.get(positions.size() - 1);
    }

    int clicks() {
        return positions.size() - 1;
    }

    boolean isAtFinish() {
        return !positions.isEmpty()
                && last().visited() == route.required().size()
                && last().page().equals(route.search().end());
    }
}
