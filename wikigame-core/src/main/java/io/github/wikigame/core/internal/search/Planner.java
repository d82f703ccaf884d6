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

    /** Says whether every link from the present forward frontier to the present backward one has been seen. */
    boolean hasTestedFrontiers();
}
