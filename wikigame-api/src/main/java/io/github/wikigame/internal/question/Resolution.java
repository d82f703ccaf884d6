package io.github.wikigame.internal.question;

import java.util.List;
import java.util.Map;

/**
 * The answer to {@link Question.Lookup}.
 *
 * @param articles the article for each typed title that has one
 * @param headStart what the same round trip told about the goal
 * @param clicked the same about the target of the click, of whose backlinks it has at most the page that the click is on
 */
public record Resolution(Map<String, String> articles, HeadStart headStart, HeadStart clicked) implements Answer {
    /** An answer without a head start. */
    public Resolution(Map<String, String> articles) {
        this(articles, HeadStart.NONE, HeadStart.NONE);
    }

    @Override
    public int weight() {
        return articles.size()
                + clicked.redirects().weight()
                + headStart.redirects().weight()
                + headStart.backlinks().size();
    }

    /**
     * The first facts about a goal.
     *
     * @param backlinks articles that are one click from it; by prose links, those that may be
     * @param allBacklinks whether there are no others
     */
    public record HeadStart(Redirects redirects, List<String> backlinks, boolean allBacklinks) {

        /** Nothing is known. */
        public static final HeadStart NONE = new HeadStart(Redirects.UNKNOWN, List.of(), false);
    }
}
