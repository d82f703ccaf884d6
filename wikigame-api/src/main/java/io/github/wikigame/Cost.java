package io.github.wikigame;

import java.time.Duration;

/** What a game used. Immutable. Only wikigame implements this interface, so it may gain methods. */
public interface Cost {
    /**
     * Counts the calls that the game started on its source: API requests, SQL statements, or calls of the three
     * {@link WikiDataSource} methods. A call that a repository answers counts; a source's own retries and logins do
     * not. A search of a snapshot makes none.
     *
     * @return zero or more
     */
    long sourceCalls();

    /** {@return the number of articles that the two sides of the search reached} */
    long pagesSeen();

    /** {@return the time from the start of the game to its result} */
    Duration time();
}
