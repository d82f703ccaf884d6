package io.github.wikigame;

import com.fasterxml.jackson.annotation.JsonValue;
import io.github.wikigame.internal.Json;
import java.util.Map;

/**
 * A source behind a cache. Safe for any number of games and threads. Only wikigame implements this interface, so it
 * may gain methods.
 */
public interface WikiRepository extends WikiDataSource, AutoCloseable {
    /**
     * Reloads what is cached, or replaces the source if it came from a supplier. Repositories inside this one are refreshed
     * first, and both sources of a fallback are read. Works on the calling thread, while games go on with the old data.
     *
     * <p>It reloads what games have used within the expiry time, one call at a time. It waits while any game waits for a
     * permit, and leaves half of a rate limiter's permits to games, so on a busy source entries may expire first.
     *
     * @throws WikiSourceException if the reload failed; what was not reloaded stays as it was
     * @throws IllegalStateException if the repository is closed
     */
    void refresh();

    /**
     * Reads the cache's counters.
     *
     * @return their values at this moment
     */
    Stats stats();

    /**
     * Ends the refresh schedule, empties the cache and refuses new games. Running games finish. A source that came from
     * a supplier is closed after its last game; a source or scheduler that you handed in stays open. Closing twice does
     * nothing.
     */
    @Override
    void close();

    /** An unchanging copy of a repository's counters. Only wikigame implements it. */
    interface Stats {
        /** {@return the number of questions answered from the cache, or by a load that another caller had started} */
        long hits();

        /** {@return the number of questions passed on to the source, refreshes apart} */
        long misses();

        /** {@return the number of entries dropped for their age or for room} */
        long evictions();

        /** {@return about how many titles the cache holds} */
        long weight();

        /** {@return the number of refreshes that ran to their end} */
        long refreshes();

        /** {@return the number of refreshes that failed} */
        long failedRefreshes();

        @JsonValue
        private Map<String, Object> jsonFields() {
            return new Json()
                    .put("hits", hits())
                    .put("misses", misses())
                    .put("evictions", evictions())
                    .put("weight", weight())
                    .put("refreshes", refreshes())
                    .put("failedRefreshes", failedRefreshes())
                    .toMap();
        }
    }
}
