package io.github.wikigame.snapshot.internal.update;

import io.github.wikigame.internal.Batches;
import io.github.wikigame.internal.crawl.Cursors;
import io.github.wikigame.internal.crawl.Page;
import io.github.wikigame.internal.crawl.PageBatch;
import io.github.wikigame.internal.crawl.PageQuery;
import io.github.wikigame.internal.crawl.Scope;
import io.github.wikigame.internal.crawl.WikiReader;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.function.Function;

/** Gets whole answers to queries. It keeps their parts until told to forget, so that none need be paid for twice. */
final class PageFetcher {
    private final WikiReader wiki;
    private final Scope scope;
    private final RequestBudget budget;
    private final Map<String, PageBatch> answers;

    /** Takes the answers that an earlier run has left, and adds to them. */
    PageFetcher(WikiReader wiki, Scope scope, RequestBudget budget, Map<String, PageBatch> answers) {
        this.wiki = wiki;
        this.scope = scope;
        this.budget = budget;
        this.answers = answers;
    }

    /** Asks about any number of titles. They are sorted, so that a later run asks the same questions. */
    List<Page> fetch(Collection<String> titles, Function<List<String>, PageQuery> query) {
        List<Page> pieces = new ArrayList<>();
        for (List<String> some : Batches.of(new TreeSet<>(titles), PageQuery.MAX_TITLES)) {
            Cursors cursors = new Cursors();
            String cursor = "";
            do {
                PageBatch part = part(query.apply(some), cursor);
                pieces.addAll(part.pages());
                cursor = part.cursor();
            } while (cursors.goesOn(cursor));
        }
        return PageBatch.joined(pieces);
    }

    private PageBatch part(PageQuery query, String cursor) {
        return answers.computeIfAbsent(query + cursor, key -> wiki.read(query, scope, cursor, budget.call()));
    }
}
