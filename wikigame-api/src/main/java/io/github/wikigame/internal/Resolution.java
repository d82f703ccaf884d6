package io.github.wikigame.internal;

import java.util.List;
import java.util.Map;

/**
 * The answer to a {@link Lookup}.
 *
 * @param articles the article for each typed title that has one
 * @param headStart what the same round trip told about the goal
 */
public record Resolution(Map<String, String> articles, HeadStart headStart) implements Question.Answer {
    /** An answer without a head start. */
    public Resolution(Map<String, String> articles) {
        this(articles, HeadStart.NONE);
    }

    @Override
    public int weight() {
        return articles.size()
                + headStart.aliases().size()
                + headStart.backlinks().size();
    }

    /**
     * The first facts about a goal.
     *
     * @param aliases redirects to it
     * @param allAliases whether there are no others
     * @param backlinks articles that are one click from it
     * @param allBacklinks whether there are no others
     */
    public record HeadStart(List<String> aliases, boolean allAliases, List<String> backlinks, boolean allBacklinks) {
        /** Nothing is known. */
        public static final HeadStart NONE = new HeadStart(List.of(), false, List.of(), false);
    }
}
