package io.github.wikigame.snapshot.internal.update;

import io.github.wikigame.internal.Batches;
import io.github.wikigame.internal.crawl.CrawlQuestion;
import io.github.wikigame.internal.crawl.CrawlQuestion.ListPages;
import io.github.wikigame.internal.crawl.CrawlQuestion.Listing;
import io.github.wikigame.internal.crawl.PageBatch;
import io.github.wikigame.internal.crawl.Scope;
import io.github.wikigame.internal.crawl.WikiPage;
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
        List<WikiPage> pieces = new ArrayList<>();
        for (List<String> some : Batches.of(new TreeSet<>(titles), CrawlQuestion.MAX_TITLES)) {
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
