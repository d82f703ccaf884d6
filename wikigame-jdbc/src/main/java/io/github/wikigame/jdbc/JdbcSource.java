package io.github.wikigame.jdbc;

import static java.util.concurrent.CompletableFuture.completedFuture;

import io.github.wikigame.WikiSourceException;
import io.github.wikigame.internal.Futures;
import io.github.wikigame.internal.crawl.CrawlQuestion;
import io.github.wikigame.internal.crawl.Crawlable;
import io.github.wikigame.internal.question.Answer;
import io.github.wikigame.internal.question.Question;
import io.github.wikigame.internal.source.Abilities;
import io.github.wikigame.internal.source.AbstractSource;
import io.github.wikigame.internal.source.Call;
import io.github.wikigame.internal.source.Origin;
import io.github.wikigame.internal.source.SourceInfo;
import io.github.wikigame.internal.title.Namespaces;
import java.util.concurrent.CompletableFuture;

/** Finds the tables' layout, and hands each question to its reader. */
class JdbcSource extends AbstractSource implements JdbcWikiDataSource, Crawlable {
    private static final int BATCH = 500;

    /** A link takes three more joins to resolve than a backlink, and leads to a page with more links. */
    private static final double FORWARD_COST = 4;

    private final Database database;
    private final TableFinder finder;
    private final Namespaces namespaces;
    private final Abilities abilities;

    JdbcSource(Database database, TableFinder finder, Namespaces namespaces, int concurrency) {
        this.database = database;
        this.finder = finder;
        this.namespaces = namespaces;
        this.abilities = Abilities.of(BATCH, concurrency, Abilities.Lookups.PROVING)
                .testingPages(BATCH, FORWARD_COST)
                .explaining()
                .sampling();
    }

    @Override
    public SourceInfo info() {
        return new SourceInfo(abilities, Origin.LIVE, this, false, true);
    }

    @Override
    protected CompletableFuture<? extends Answer> answer(Question<?> question, Call call) {
        // A crawl or an update starts with a fresh look, since the tables that it finds decide what it reads.
        return finder.layout(question instanceof CrawlQuestion.Identify, call)
                .<Answer>thenCompose(layout -> question instanceof CrawlQuestion<?> crawl
                        ? completedFuture(CrawlReader.answer(crawl, database, layout, namespaces, call))
                        : new GameReader(database, layout, new Statements(layout.links(), namespaces), call)
                                .answer(question)
                                .thenApply(answer -> answer))
                .whenComplete((answer, failure) -> {
                    Throwable cause = failure == null ? null : Futures.unwrap(failure);
                    if (cause instanceof WikiSourceException || cause instanceof UnsupportedOperationException) {
                        finder.forget();
                    }
                });
    }
}
