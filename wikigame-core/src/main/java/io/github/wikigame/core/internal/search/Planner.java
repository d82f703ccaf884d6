package io.github.wikigame.core.internal.search;

import io.github.wikigame.core.internal.run.Plan;
import org.jspecify.annotations.Nullable;

/** Chooses what is cheapest to read next. Its guesses decide what a game costs, and never what it answers. */
interface Planner {
    /**
     * Returns a call to start, or null to wait.
     *
     * @param untested whether paths one click longer than {@link Frontiers#depth()} are the next to be ruled out
     */
    Plan.@Nullable Step<?> next(boolean untested);

    /** Counts the clicks beyond {@link Frontiers#depth()} up to which every path has been seen: one after a test of the frontiers. */
    int clicksTested();

    /** Hears that a side has a new frontier. */
    default void beginLevel(Side side) {}

    /** Says whether a side's level in progress has been read to its end. */
    default boolean hasRead(Side side) {
        return side.reader().isFinished();
    }
}
