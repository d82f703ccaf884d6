package io.github.wikigame.internal.source;

import io.github.wikigame.internal.question.Search;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads a snapshot for one run of a referee, on the calling thread. A referee needs many small facts, and each takes less time
 * to read than a question takes to ask. For one thread at a time.
 */
public interface SnapshotReader {
    /** Returns the article of a typed title, or null if it has none or can have none. */
    @Nullable
    String find(String typed);

    /** Returns the article of a typed title, or throws as a game would. */
    String require(String typed);

    /** Says whether one article links to another, both under their own titles. */
    boolean hasLink(String from, String to);

    /** Lists the other articles that an article links to, sorted; none if the title is not an article's own. */
    List<String> linksOf(String article);

    /** Measures from each of some typed titles to one goal, with -1 for no path. Throws as a game would. */
    int[] clicksTo(String goal, List<String> starts, Search.Bans bans);
}
