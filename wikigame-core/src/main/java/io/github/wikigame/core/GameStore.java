package io.github.wikigame.core;

import java.time.Duration;
import java.util.Optional;

/**
 * A store that replicas of a service share, such as Redis, so that a game played by one costs the others no request.
 * Methods are called from many of wikigame's own threads at once, and may block. Whatever one throws, or returns that
 * wikigame did not put, costs a miss and never a game. So does an answer that takes over half a second.
 */
public interface GameStore {
    /**
     * Reads an entry.
     *
     * @param key short, in ASCII, and starting with {@code wikigame:}
     * @return what was put under it, unless that has expired
     */
    Optional<String> get(String key);

    /**
     * Writes an entry, in place of any other under its key.
     *
     * @param key as for {@link #get}
     * @param value in ASCII
     * @param expiry how long to keep it, at least a second
     */
    void put(String key, String value, Duration expiry);
}
