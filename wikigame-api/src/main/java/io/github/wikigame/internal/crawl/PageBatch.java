package io.github.wikigame.internal.crawl;

import io.github.wikigame.internal.question.Answer;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A part of a list of pages. One page may be spread over several parts, which {@link WikiPage#and} joins.
 *
 * @param cursor where the list goes on, or empty at its end
 */
public record PageBatch(List<WikiPage> pages, String cursor) implements Answer {
    @Override
    public int weight() {
        return pages.size();
    }

    /** Joins the pieces of each page, which must be in the order in which they came. */
    public static List<WikiPage> joined(List<WikiPage> pieces) {
        Map<String, WikiPage> pages = new LinkedHashMap<>();
        pieces.forEach(piece -> pages.merge(piece.title(), piece, WikiPage::and));
        return List.copyOf(pages.values());
    }
}
