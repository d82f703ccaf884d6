package io.github.wikigame.snapshot.internal.update;

import io.github.wikigame.internal.Futures;
import io.github.wikigame.internal.crawl.CrawlQuestion;
import io.github.wikigame.internal.crawl.Crawlable;
import io.github.wikigame.internal.pacing.Budget;
import io.github.wikigame.internal.question.Answer;
import io.github.wikigame.internal.source.Call;

/** A wiki as one crawl or update asks it: on the calling thread, within a budget, and giving way to games. */
record BudgetedWiki(Crawlable source, Budget budget) {
    BudgetedWiki(Crawlable source, long requests) {
        this(source, new Budget(requests, Exhausted::new));
    }

    <A extends Answer> A ask(CrawlQuestion<A> question) {
        Call call = Call.background();
        call.checkCancelled();
        budget.charge(call);
        return Futures.await(source.ask(question, call));
    }

    /** Thrown in place of the request that would be one too many. */
    static final class Exhausted extends RuntimeException {
        private static final long serialVersionUID = 1;
    }
}
