package io.github.wikigame;

import io.github.wikigame.internal.Json;
import java.net.URI;
import java.util.Optional;

/**
 * One click of a path, and how a reader finds its link. What the source cannot tell is empty. All text is plain, and was
 * written by the wiki's editors: escape it as you would any user's.
 *
 * @param from the article that has the link
 * @param to the article that it leads to
 * @param linkedAs the title that the link names, which is {@code to} or a redirect to it
 * @param place which part of the page the link is in
 * @param label the words to click
 * @param section the heading above the link, or above its footnote mark; empty in the lead too
 * @param context the label with the words around it, for a link in the prose
 * @param url the address of {@code from}, which scrolls to the label if that is known
 */
public record Hop(
        String from,
        String to,
        Optional<String> linkedAs,
        Optional<Place> place,
        Optional<String> label,
        Optional<String> section,
        Optional<String> context,
        Optional<URI> url) {

    /** {@return one JSON object with the components' names as its keys, and without those that are empty} */
    public String toJson() {
        return new Json()
                .put("from", from)
                .put("to", to)
                .put("linkedAs", linkedAs)
                .put("place", place)
                .put("label", label)
                .put("section", section)
                .put("context", context)
                .put("url", url)
                .toString();
    }

    /** A part of a page. */
    public enum Place {
        /** The page's own words, lists, tables and captions. */
        PROSE,
        /** What a template or a tag shows, such as an infobox, a navigation box or a gallery. It may be collapsed. */
        TEMPLATE,
        /** A footnote. */
        REFERENCE
    }
}
