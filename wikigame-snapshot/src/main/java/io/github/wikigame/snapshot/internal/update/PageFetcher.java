package io.github.wikigame.snapshot.internal.update;

import io.github.wikigame.WikiSourceException;
import io.github.wikigame.internal.Batches;
import io.github.wikigame.internal.crawl.CrawlQuestion.ListPages;
import io.github.wikigame.internal.crawl.CrawlQuestion.Listing;
import io.github.wikigame.internal.crawl.PageBatch;
import io.github.wikigame.internal.crawl.Scope;
import io.github.wikigame.internal.crawl.WikiPage;
import io.github.wikigame.internal.source.StaleAnswerException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;

/**
 * Gets whole lists of pages, and pays for no part twice.
 *
 * @param answers the parts that it has, by {@link Journal#keyOf their keys}; it adds to them
 */
record PageFetcher(BudgetedWiki wiki, Scope scope, Map<String, PageBatch> answers) {
    /** Asks about any number of titles. They are sorted, so that a later run asks the same questions. */
    List<WikiPage> fetch(Listing listing, Collection<String> titles) {
        int size = wiki.source().titlesPerQuestion();
        try {
            return fetchBatches(listing, Batches.of(new TreeSet<>(titles), size));
        } catch (StaleAnswerException e) {
            if (wiki.source().titlesPerQuestion() >= size) {
                throw new WikiSourceException(e.getMessage() + " Try again later.");
            }
            return fetch(listing, titles);
        }
    }

    private List<WikiPage> fetchBatches(Listing listing, List<List<String>> batches) {
        List<WikiPage> pieces = new ArrayList<>();
        for (List<String> some : batches) {
            String cursor = "";
            do {
                ListPages question = new ListPages(listing, some, scope, cursor);
                PageBatch part = answers.computeIfAbsent(Journal.keyOf(question), key -> wiki.ask(question));
                pieces.addAll(part.pages());
                cursor = part.cursor();
            } while (!cursor.isEmpty());
        }
        return PageBatch.joined(pieces);
    }
}
