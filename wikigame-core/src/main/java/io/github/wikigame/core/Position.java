package io.github.wikigame.core;

import java.util.List;
import java.util.OptionalInt;

/**
 * Where a player stands after a legal move.
 *
 * @param visited how many of the required pages have been visited
 * @param way a shortest way from here to the finish, this page first; empty if there is none, or none was looked for
 * @param playedLive whether that way comes from the live wiki, because the snapshot had none
 */
record Position(String page, int visited, List<String> way, boolean playedLive) {
    OptionalInt clicksLeft() {
        return way.isEmpty() ? OptionalInt.empty() : OptionalInt.of(way.size() - 1);
    }
}
