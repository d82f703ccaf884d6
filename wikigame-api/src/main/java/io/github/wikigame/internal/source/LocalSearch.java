package io.github.wikigame.internal.source;

import io.github.wikigame.PageNotFoundException;
import io.github.wikigame.SearchLimitException;
import java.util.concurrent.CancellationException;

/** A source that holds its whole graph, and so searches it faster than any caller could. */
public interface LocalSearch {

    /**
     * Searches on the calling thread.
     *
     * @throws PageNotFoundException if a title of the search names no article
     */
    Outcome search(Search search, Watch watch);

    /** The search's link to its game. */
    interface Watch {
        /**
         * Notes how far the search is. Called often enough for a limit to act at once.
         *
         * @throws SearchLimitException if the search must stop
         * @throws CancellationException if the game was cancelled
         */
        void checkpoint(int fewestClicksPossible, long pagesSeen);

        /** Notes the pages seen by a search that has ended, which no limit stops any more. */
        void finished(long pagesSeen);

        /** Notes that a level is complete. */
        void level(int forwardFrontier, int backwardFrontier);
    }
}
