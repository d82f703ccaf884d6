package io.github.wikigame;

import com.fasterxml.jackson.annotation.JsonValue;
import io.github.wikigame.internal.Json;
import java.net.URI;
import java.util.Map;
import java.util.Optional;

/**
 * One click of a path, and how a reader finds its link. What the source cannot tell is empty. All text is plain, and was
 * written by the wiki's editors: escape it as you would any user's. Immutable, and equal to a hop with the same values. Jackson
 * writes it as its {@link #toJson()}. Only wikigame implements this interface, so it may gain methods.
 */
public interface Hop {
    /** {@return the article that has the link} */
    String from();

    /** {@return the article that it leads to} */
    String to();

    /** {@return the title that the link names, which is {@link #to()} or a redirect to it} */
    Optional<String> linkedAs();

    /**
     * {@return which part of the page the link is in} A link that the wiki records but the page's text does not spell out, such
     * as one in a navigation box, is in a {@link Place#TEMPLATE} and has no label or section.
     */
    Optional<Place> place();

    /** {@return the words to click} */
    Optional<String> label();

    /** {@return the heading above the link, or above its footnote mark; empty in the lead too} */
    Optional<String> section();

    /** {@return the label with the words around it, for a link in the prose} */
    Optional<String> context();

    /**
     * {@return the address of {@link #from()}, which scrolls to the label if that is known} A browser that does not find the
     * label, as when a template adds words beside it, scrolls to the section.
     */
    Optional<URI> url();

    /** {@return one JSON object with the other methods' names as its keys, and without those that are empty} */
    default String toJson() {
        return json().toString();
    }

    @JsonValue
    private Map<String, Object> jsonFields() {
        return json().toMap();
    }

    private Json json() {
        return new Json()
                .put("from", from())
                .put("to", to())
                .put("linkedAs", linkedAs())
                .put("place", place())
                .put("label", label())
                .put("section", section())
                .put("context", context())
                .put("url", url());
    }

    /** A part of a page. Later releases may add parts. */
    enum Place {
        /** The page's own words, lists, tables and captions. */
        PROSE,
        /** What a template or a tag shows, such as an infobox, a navigation box or a gallery. It may be collapsed. */
        TEMPLATE,
        /** A footnote. */
        REFERENCE
    }
}
