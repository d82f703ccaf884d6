package io.github.wikigame.internal.crawl;

import java.util.List;

/** Something to ask about up to {@link #MAX_TITLES} titles. Equal queries have equal strings. */
public sealed interface PageQuery {
    /** The most titles in a query. */
    int MAX_TITLES = 50;

    /** Asks for every article, as {@link Contents} does. A part holds only whole pages, and may take many requests. */
    record All() implements PageQuery {}

    /** Asks what some titles are, and for all that a snapshot holds of the articles among them. */
    record Contents(List<String> titles) implements PageQuery {}

    /** Asks where some redirects point. Each comes with its target as its only link, and not at all if it has none. */
    record Targets(List<String> redirects) implements PageQuery {}

    /** Asks for the articles with a recorded link to exactly these names. Each comes with those names as its links. */
    record Linkers(List<String> names) implements PageQuery {}

    /** Asks which of some pages an article includes, however deeply. */
    record Included(List<String> titles) implements PageQuery {}

    /** Asks for the articles that include some pages, with the times at which they were touched. */
    record Includers(List<String> templates) implements PageQuery {}
}
