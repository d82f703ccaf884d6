package io.github.wikigame.core.internal.solve;

import io.github.wikigame.internal.question.Outcome;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * How far the finish was from a place, when that was measured.
 *
 * @param clicks -1 if no path was left
 * @param way a shortest path from there, if the search gave one
 * @param waypoints the own titles of that place, the required pages ahead and the goal, if the search told them
 * @param live whether it was measured on a live wiki, and not on a snapshot
 */
public record Distance(int clicks, List<String> way, List<String> waypoints, boolean live) {

    /** Returns a snapshot's distance, which comes without a path. */
    public static Distance of(int clicks) {
        return new Distance(clicks, List.of(), List.of(), false);
    }

    static Distance of(Outcome outcome, boolean live) {
        return outcome.found()
                ? new Distance(outcome.links().size(), List.copyOf(outcome.path()), outcome.waypoints(), live)
                : new Distance(-1, List.of(), List.of(), live);
    }

    /** Returns the clicks, unless nothing was measured or no path was left. */
    public static OptionalInt clicksOf(@Nullable Distance distance) {
        return distance == null || distance.clicks < 0 ? OptionalInt.empty() : OptionalInt.of(distance.clicks);
    }

    /**
     * Measures from the page that one click has led to, on the same reading of the wiki.
     *
     * @param bounds whether that reading has the click. It then brings the finish at most one click nearer, so a path of
     *     that length needs no proof.
     */
    Distance afterClick(Route rest, boolean bounds, Function<Route, Distance> search) {
        if (way.size() > 1 && way.get(1).equals(rest.search().start())) {
            return new Distance(clicks - 1, way.subList(1, way.size()), List.of(), live);
        }
        if (!bounds) {
            return search.apply(rest);
        }
        return clicks < 0 ? this : search.apply(rest.noShorterThan(clicks - 1));
    }
}
