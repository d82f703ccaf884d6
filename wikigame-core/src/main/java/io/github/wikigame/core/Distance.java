package io.github.wikigame.core;

import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * How far the finish is from a position.
 *
 * @param clicks -1 if no path is left
 * @param way a shortest path from there, if the search gave one
 * @param playedLive whether it is the live wiki's distance, because the snapshot had none
 */
record Distance(int clicks, List<String> way, boolean playedLive) {
    static OptionalInt clicksOf(@Nullable Distance distance) {
        return distance == null || distance.clicks < 0 ? OptionalInt.empty() : OptionalInt.of(distance.clicks);
    }
}
