package io.github.wikigame;

import com.fasterxml.jackson.annotation.JsonValue;
import io.github.wikigame.internal.Json;
import java.time.Duration;
import java.util.Map;

/** What a game used. Immutable. Only wikigame implements this interface, so it may gain methods. */
public interface Cost {
    /**
     * Counts the calls that the game started on its source: API requests, SQL statements, or calls of your own
     * {@link WikiDataSource}'s methods. Retries, logins and looking for close titles count, and so does a call that a
     * repository answers. So do the statements that find a database's layout. A snapshot that searches itself takes none.
     *
     * @return zero or more
     */
    long sourceCalls();

    /** {@return the number of articles that the two sides of the search reached} */
    long pagesSeen();

    /** {@return the time from the start of the game to its result} */
    Duration time();

    @JsonValue
    private Map<String, Object> jsonFields() {
        return Json.of(this).toMap();
    }
}
