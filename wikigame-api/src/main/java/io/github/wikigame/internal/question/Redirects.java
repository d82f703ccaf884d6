package io.github.wikigame.internal.question;

import java.util.List;
import java.util.Map;

/**
 * Redirects to the articles that were asked about.
 *
 * @param names each redirect, with its article
 * @param complete whether these, with those of the replies before, are all
 */
public record Redirects(Map<String, String> names, boolean complete, List<Question<Redirects>> followUps)
        implements Reply<Redirects> {
    /** Nothing is known. */
    public static final Redirects UNKNOWN = new Redirects(Map.of(), false, List.of());

    @Override
    public int weight() {
        return names.size();
    }
}
