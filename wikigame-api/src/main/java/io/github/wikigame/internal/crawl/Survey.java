package io.github.wikigame.internal.crawl;

import io.github.wikigame.internal.question.Answer;
import io.github.wikigame.internal.title.Capitals;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A wiki at one moment.
 *
 * @param wiki the name of its database
 * @param time its clock, read before anything else
 * @param namespaces the name of each, by its number
 * @param scope what the source is set to read
 * @param articles about how many there are
 * @param jobs the length of its job queue, {@link #UNKNOWN_JOBS} or {@link #NO_QUEUE}
 * @param missing those of the sample that are no page
 * @param changes the first that were asked for; null if the wiki keeps no log of them
 * @param capitals its rule for first letters; null if the source does not tell
 * @param mainPage the title of its main page; null if the source does not tell
 * @param articleBase what a title is added to, to link to its page; null if the source does not tell
 * @param restricted whether it is read with a login or from its database, and so may show what the public cannot see
 */
public record Survey(
        String wiki,
        Instant time,
        Map<Integer, String> namespaces,
        Scope scope,
        long articles,
        long jobs,
        boolean wikimedia,
        List<String> missing,
        @Nullable ChangeBatch changes,
        @Nullable Capitals capitals,
        @Nullable String mainPage,
        @Nullable String articleBase,
        boolean restricted)
        implements Answer {
    /** The length of a queue that cannot be seen. */
    public static final long UNKNOWN_JOBS = -1;

    /** The length that a database gives. It lists each rewriting of links as a change, and knows of no included page. */
    public static final long NO_QUEUE = -2;

    @Override
    public int weight() {
        return missing.size();
    }
}
