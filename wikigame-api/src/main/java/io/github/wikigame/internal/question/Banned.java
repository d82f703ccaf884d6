package io.github.wikigame.internal.question;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * The articles that some rules ban on one source. Both tests take an article's own title.
 *
 * @param knows whether the source has the article, and so can tell
 * @param missing the listed titles and categories that ban nothing
 */
public record Banned(Predicate<String> knows, Predicate<String> bans, List<String> missing, int weight)
        implements Answer {
    /** What rules without bans come to. */
    public static final Banned NONE = new Banned(title -> true, title -> false, List.of(), 0);

    /** Adds what other rules ban on the same source. */
    public Banned and(Banned more) {
        return equals(NONE)
                ? more
                : new Banned(
                        knows,
                        bans.or(more.bans),
                        Stream.concat(missing.stream(), more.missing.stream()).toList(),
                        weight + more.weight);
    }
}
