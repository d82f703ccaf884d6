package io.github.wikigame.internal.crawl;

import java.util.List;
import java.util.stream.Stream;

/**
 * What a wiki says of one title.
 *
 * @param links the titles that it links to, as linked and whether or not they exist; of a redirect, its target alone
 * @param redirects the titles that redirect straight to it
 * @param categories their names, without the namespace
 */
public record WikiPage(
        String title,
        Kind kind,
        List<String> links,
        List<String> redirects,
        List<String> categories,
        boolean disambiguation) {

    /** A page of which no more is known. */
    public WikiPage(String title, Kind kind, List<String> links) {
        this(title, kind, links, List.of(), List.of(), false);
    }

    /** Adds a later piece of the same page. Only the first says what kind it is. */
    public WikiPage and(WikiPage later) {
        return new WikiPage(
                title,
                kind,
                both(links, later.links),
                both(redirects, later.redirects),
                both(categories, later.categories),
                disambiguation || later.disambiguation);
    }

    private static List<String> both(List<String> first, List<String> second) {
        return second.isEmpty()
                ? first
                : Stream.concat(first.stream(), second.stream()).toList();
    }

    /** What a title is. */
    public enum Kind {
        /** A page that is no redirect. */
        ARTICLE,
        /** A redirect, wherever it leads. */
        REDIRECT,
        /** No page, or one outside the articles' namespaces. */
        MISSING
    }
}
