package io.github.wikigame.core.internal.solve;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * Some places of one game, to be measured on one reading of the wiki.
 *
 * @param linked whether this run has found the link that leads to each from the place before it
 * @param playedLive whether the game's last distance was {@link Distance#live() live}
 */
public record Places(Route game, List<Place> all, boolean linked, boolean playedLive) {

    /** Measures one after the other. Gives each one's rest of the game, and the distance before the click if that is known. */
    List<Distance> inTurn(BiFunction<Route, @Nullable Distance, Distance> measure) {
        List<Distance> distances = new ArrayList<>();
        for (Place place : all) {
            Route rest = restAt(distances.size());
            Distance before = place.before() < 0 ? null : distances.get(place.before());
            boolean atFinish = rest.required().isEmpty()
                    && place.page().equals(rest.search().end());
            distances.add(
                    before != null && atFinish
                            ? new Distance(0, List.of(place.page()), List.of(), before.live())
                            : measure.apply(rest, before));
        }
        return distances;
    }

    Route restAt(int index) {
        return game.from(all.get(index).page(), all.get(index).visited());
    }

    /**
     * A page, and how many required pages a player has visited there.
     *
     * @param before the index of an earlier place from which one click leads here, or -1
     */
    public record Place(String page, int visited, int before) {}
}
