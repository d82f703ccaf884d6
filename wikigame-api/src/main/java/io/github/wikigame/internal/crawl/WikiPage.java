package io.github.wikigame.internal.crawl;

import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;

/**
 * What a wiki says of one title.
 *
 * @param links the titles that it links to, as linked and whether or not they exist; of a redirect, its target alone
 * @param redirects the titles that redirect straight to it
 * @param categories their names, without the namespace
 * @param touched when the wiki last noted that it must be shown anew, if that was asked for
 */
public record WikiPage(
        String title,
        Kind kind,
        List<String> links,
        List<String> redirects,
        List<String> categories,
        boolean disambiguation,
        Instant touched) {
    /** A page of which no more is known. */
    public WikiPage(String title, Kind kind, List<String> links) {
        this(title, kind, links, List.of(), List.of(), false, Instant.EPOCH);
    }

    /** An article of which only the time is known. */
    public WikiPage(String title, Instant touched) {
        this(title, Kind.ARTICLE, List.of(), List.of(), List.of(), false, touched);
    }

    /** Adds a later piece of the same page. Only the first says what kind it is. */
    public WikiPage and(WikiPage later) {
        return new WikiPage(
                title,
                kind,
                both(links, later.links),
                both(redirects, later.redirects),
                both(categories, later.categories),
                disambiguation || later.disambiguation,
                touched);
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
