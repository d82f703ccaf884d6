package io.github.wikigame.snapshot.internal.update;

import static java.util.Objects.requireNonNullElse;

import io.github.wikigame.WikiSourceException;
import io.github.wikigame.internal.crawl.CrawlQuestion;
import io.github.wikigame.internal.crawl.CrawlQuestion.ListPages;
import io.github.wikigame.internal.crawl.CrawlQuestion.Listing;
import io.github.wikigame.internal.crawl.Crawlable;
import io.github.wikigame.internal.crawl.PageBatch;
import io.github.wikigame.internal.crawl.Scope;
import io.github.wikigame.internal.crawl.Survey;
import io.github.wikigame.internal.title.Titles;
import io.github.wikigame.snapshot.internal.build.Counts;
import io.github.wikigame.snapshot.internal.build.SnapshotBuild;
import io.github.wikigame.snapshot.internal.format.Graph;
import io.github.wikigame.snapshot.internal.format.SnapshotFile;
import io.github.wikigame.snapshot.internal.format.UpdateState;
import io.github.wikigame.snapshot.internal.format.WikiVersion;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Makes a snapshot of a whole wiki. Pages go into a journal as they come, from which a later run resumes. The snapshot is
 * built from that under another name, updated by the edits made meanwhile, and only then moved into place.
 */
public final class Crawl {
    /** For the estimate: Wikimedia's allowance, and what a reply holds of the text or of the links of its articles. */
    private static final long WIKIMEDIA_REQUESTS_AN_HOUR = 200 * 60;

    /** A reply has room for 50, but the last of a batch is part empty, and redirects make the batches short. */
    private static final long TEXTS_PER_REQUEST = 40;

    private static final long LINK_LISTS_PER_REQUEST = 7;

    private final SnapshotBuild build;
    private final BudgetedWiki wiki;
    private final Survey survey;
    private long articles;
    private @Nullable String cursor;

    /** Takes the file with its settings for writing, and asks the wiki what it is. */
    public Crawl(SnapshotBuild build, Crawlable wiki) {
        this.wiki = new BudgetedWiki(wiki, Long.MAX_VALUE);
        this.survey = this.wiki.ask(new CrawlQuestion.Identify(null, List.of()));
        this.build = build.withOwnerOnly(survey.restricted());
    }

    /** Writes the file, whole or not at all. */
    public Counts run() {
        refuseIfTooLarge(survey);
        return build.locked(output -> {
            // What was read with a login must not resume into a public file, nor be added to a public journal.
            Journal journal = new Journal(
                    build, ".crawl", survey.wiki() + survey.scope() + (survey.restricted() ? " restricted" : ""));
            Journal.Start start = readAll(journal);
            SnapshotBuild draft = new SnapshotBuild(
                    build.createScratch(output.sibling(".draft")), build.sortBytes(), build.progress());
            try {
                UpdateState state = stateAt(start, survey.scope());
                draft.write(graph -> {
                    graph.expect(survey.scope());
                    graph.setCapitals(survey.capitals());
                    graph.setMainPage(survey.mainPage());
                    graph.setArticleBase(survey.articleBase());
                    // All titles come first, so that red links take no room.
                    journal.replay(survey, (key, batch) -> batch.pages().forEach(graph::addTitles));
                    journal.replay(survey, (key, batch) -> batch.pages().forEach(graph::addContents));
                    graph.setUpdateState(state);
                    return new WikiVersion(survey.wiki(), start.time());
                });
                if (survey.changes() != null) {
                    catchUp(draft, journal);
                }
                Counts counts = countsOf(draft.file());
                output.commit(draft.file());
                journal.delete();
                return counts;
            } finally {
                Files.deleteIfExists(draft.file());
            }
        });
    }

    private static void refuseIfTooLarge(Survey survey) {
        long needed = survey.articles() / (survey.scope().prose() ? TEXTS_PER_REQUEST : LINK_LISTS_PER_REQUEST);
        if (survey.wikimedia() && needed > WIKIMEDIA_REQUESTS_AN_HOUR) {
            throw new IllegalArgumentException("Crawling " + Titles.quote(survey.wiki()) + " would take about "
                    + needed * 60 / WIKIMEDIA_REQUESTS_AN_HOUR
                    + " minutes, and Wikimedia asks that such work use its dumps."
                    + " Import those (wikigame import --wiki, or DumpDownloader), and then update the snapshot.");
        }
    }

    /** Reads the pages that the journal lacks, and returns when its first was read. */
    private Journal.Start readAll(Journal journal) throws IOException {
        Journal.Start start = journal.replay(survey, (key, batch) -> note(batch));
        if (start.origin() == Journal.Origin.FRESH) {
            journal.begin(start);
        }
        long began = System.nanoTime();
        long resumedAt = articles;
        while (!"".equals(cursor)) {
            ListPages question = new ListPages(Listing.ALL, List.of(), survey.scope(), requireNonNullElse(cursor, ""));
            PageBatch batch = wiki.ask(question);
            journal.add(Journal.keyOf(question), batch);
            note(batch);
            report(
                    survey.articles(),
                    (double) (System.nanoTime() - began) / (double) Math.max(1, articles - resumedAt));
        }
        if (articles == 0) {
            journal.delete();
            throw new WikiSourceException("The wiki has no articles in the namespaces "
                    + survey.scope().namespaces().keySet() + ", so no game could be played. Give other namespaces.");
        }
        return start;
    }

    private void note(PageBatch batch) {
        articles += batch.pages().size();
        cursor = batch.cursor();
    }

    /** The wiki's count of its articles leaves some out, and after an import by script may be far off. */
    private void report(long expected, double nanosEach) {
        String step = "Reading articles (" + articles;
        if ("".equals(cursor)) {
            build.progress().accept(step + ")", 1);
        } else if (articles < expected) {
            Duration left = Duration.ofNanos((long) (nanosEach * (double) (expected - articles)));
            step += " of about " + expected + ", under " + (left.toMinutes() + 1) + " min left)";
            build.progress().accept(step, (double) articles / (double) expected);
        } else {
            build.progress().accept(step + " so far)", articles < 2 * expected ? 0.99 : 0);
        }
    }

    /** The first update finds the templates to watch. */
    private static UpdateState stateAt(Journal.Start start, Scope scope) {
        return new UpdateState(
                scope.disambiguation() ? UpdateState.Basis.CRAWL_WITH_DISAMBIGUATION : UpdateState.Basis.CRAWL,
                scope.namespaces(),
                start.time().minus(ChangeFeed.OVERLAP),
                Set.of(),
                null);
    }

    private void catchUp(SnapshotBuild draft, Journal journal) throws IOException {
        try {
            new Update(draft, wiki.source(), Long.MAX_VALUE).run();
        } catch (IllegalArgumentException e) {
            journal.delete();
            throw new IllegalArgumentException(
                    "The unfinished crawl beside " + build.file()
                            + " was of another wiki, and has been dropped. Crawl again.",
                    e);
        }
    }

    private static Counts countsOf(Path file) {
        try (SnapshotFile written = SnapshotFile.openUnverified(file)) {
            return Counts.of(Graph.of(written), Map.of());
        }
    }
}
