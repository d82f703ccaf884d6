package io.github.wikigame.internal.crawl;

import io.github.wikigame.internal.question.Answer;
import io.github.wikigame.internal.question.Question;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A question about a wiki as it is now, whose answer must never be cached. It is asked with a blocking call, and
 * {@link Identify} comes first.
 *
 * <p>A long list comes in parts. Its <em>cursor</em> says where it goes on, and is empty at its start and at its end. It
 * is text, so that a journal can store it. A source fails rather than give cursors that go in a circle.
 */
public sealed interface CrawlQuestion<A extends Answer> extends Question<A> {

    /**
     * Asks which wiki this is and what time it is there.
     *
     * @param since from when to start listing changes, if they are wanted
     * @param titles a sample, whose absence would show that this is another wiki than expected
     */
    record Identify(@Nullable Instant since, List<String> titles) implements CrawlQuestion<Survey> {}

    /** Asks for the changes from a time on, in all namespaces. */
    record ListChanges(Instant since, String cursor) implements CrawlQuestion<ChangeBatch> {
        @Override
        public List<String> titles() {
            return List.of();
        }
    }

    /** Asks for one kind of list about some titles. */
    record ListPages(Listing listing, List<String> titles, Scope scope, String cursor)
            implements CrawlQuestion<PageBatch> {}

    /** Which pages to list. */
    enum Listing {
        /** Every article, as in {@link #CONTENTS}. A part holds only whole pages, and may take many requests. */
        ALL,
        /** What each title is, with all that a snapshot holds of the articles among them. */
        CONTENTS,
        /** Each of the redirects that has a target, with that as its only link. */
        TARGETS,
        /** The articles with a recorded link to exactly these names, each with those names as its links. */
        LINKERS,
        /** The articles that include the pages, however deeply, each with those pages as its links. */
        INCLUDERS
    }
}
