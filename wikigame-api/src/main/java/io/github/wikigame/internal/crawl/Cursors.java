package io.github.wikigame.internal.crawl;

import io.github.wikigame.WikiSourceException;
import java.util.HashSet;
import java.util.Set;

/** Follows one list from part to part, and notices if it goes in a circle. */
public final class Cursors {
    private final Set<String> seen = new HashSet<>();

    /** Starts at the beginning of a list. */
    public Cursors() {}

    /** Says whether the list goes on at a cursor. */
    public boolean goesOn(String cursor) {
        if (!cursor.isEmpty() && !seen.add(cursor)) {
            throw new WikiSourceException("The wiki repeats its continuation, so its list would never end. Try later.");
        }
        return !cursor.isEmpty();
    }
}
