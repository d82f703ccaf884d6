package io.github.wikigame.internal.crawl;

import io.github.wikigame.internal.question.Answer;
import java.time.Instant;
import java.util.List;

/**
 * A part of the list of a wiki's changes, in any order.
 *
 * @param completeBefore no later part has a change before this time
 * @param cursor where the list goes on, or empty at its end
 */
public record ChangeBatch(List<Change> changes, Instant completeBefore, String cursor) implements Answer {
    @Override
    public int weight() {
        return changes.size();
    }

    /** The end of a list. */
    public static ChangeBatch last(List<Change> changes) {
        return new ChangeBatch(changes, Instant.MAX, "");
    }

    /**
     * A title to read again. What happened to it is left out, since events cannot be replayed in their true order.
     *
     * @param id the same each time that this change is listed; it has no tab or line break
     * @param title {@link NumberedTitles numbered} if the source does not know its namespace's name
     */
    public record Change(String id, Instant time, int namespace, String title) {}
}
