package io.github.wikigame.internal.crawl;

import static java.util.Objects.requireNonNull;

import io.github.wikigame.WikiDataSource;
import io.github.wikigame.internal.source.Session;

/** A source that answers each {@link CrawlQuestion}. No wrapper is one, so no cache ever sees such a question. */
public interface Crawlable extends Session {
    /** Returns the source as one, or throws {@link UnsupportedOperationException}. */
    static Crawlable of(WikiDataSource wiki) {
        return requireNonNull(wiki, "wiki")
                .unwrap(Crawlable.class)
                .orElseThrow(
                        () -> new UnsupportedOperationException(
                                "This source cannot list a wiki's pages and changes. Give an"
                                        + " HttpWikiDataSource or a JdbcWikiDataSource itself, and not a repository or wrapper around it."));
    }

    /** Returns the most titles in a question. If that falls, a question with more is a {@code StaleAnswerException}. */
    default int titlesPerQuestion() {
        return 50;
    }
}
