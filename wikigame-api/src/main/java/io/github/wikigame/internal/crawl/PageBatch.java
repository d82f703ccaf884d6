package io.github.wikigame.internal.crawl;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A part of the answer to a {@link PageQuery}. One page may be spread over several parts, which {@link Page#and} joins.
 *
 * @param cursor where the answer goes on, or empty at its end
 */
public record PageBatch(List<Page> pages, String cursor) {
    /** Joins the pieces of each page, which must be in the order in which they came. */
    public static List<Page> joined(List<Page> pieces) {
        Map<String, Page> pages = new LinkedHashMap<>();
        pieces.forEach(piece -> pages.merge(piece.title(), piece, Page::and));
        return List.copyOf(pages.values());
    }
}
