package io.github.wikigame.snapshot.internal.update;

import static java.util.Objects.requireNonNullElse;

import io.github.wikigame.WikiSourceException;
import io.github.wikigame.internal.crawl.Changes;
import io.github.wikigame.internal.crawl.Cursors;
import io.github.wikigame.internal.crawl.PageBatch;
import io.github.wikigame.internal.crawl.PageQuery;
import io.github.wikigame.internal.crawl.Scope;
import io.github.wikigame.internal.crawl.Survey;
import io.github.wikigame.internal.crawl.WikiReader;
import io.github.wikigame.internal.title.Titles;
import io.github.wikigame.snapshot.internal.build.GraphBuilder;
import io.github.wikigame.snapshot.internal.build.SnapshotBuild;
import io.github.wikigame.snapshot.internal.build.SnapshotWriter;
import io.github.wikigame.snapshot.internal.format.Graph;
import io.github.wikigame.snapshot.internal.format.SnapshotFile;
import io.github.wikigame.snapshot.internal.format.UpdateState;
import io.github.wikigame.snapshot.internal.format.WikiVersion;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Makes a snapshot of a whole wiki. Pages go into a journal as they come, from which a later run resumes. The snapshot is
 * built from that under another name, updated by the edits made meanwhile, and only then moved into place.
 */
public final class Crawl {
    private static final Set<Integer> TEMPLATES_AND_MODULES = Set.of(10, 828);

    /** For the estimate: Wikimedia's allowance, and what a reply holds of the text or of the links of its articles. */
    private static final long WIKIMEDIA_REQUESTS_AN_HOUR = 200 * 60;

    private static final long TEXTS_PER_REQUEST = 50;
    private static final long LINK_LISTS_PER_REQUEST = 7;

    private final SnapshotBuild build;
    private final WikiReader wiki;
    private final RequestBudget requests = new RequestBudget(Long.MAX_VALUE);
    private long articles;
    private @Nullable String cursor;

    /** Takes the file with its settings for writing, and the wiki. */
    public Crawl(SnapshotBuild build, WikiReader wiki) {
        this.build = build;
        this.wiki = wiki;
    }

    /** Writes the file, whole or not at all. */
    public SnapshotWriter.Counts run() {
        return build.locked(output -> {
            Survey survey = wiki.survey(null, List.of(), requests.call());
            refuseIfTooLarge(survey);
            Journal journal = new Journal(
                    build.file().resolveSibling(build.file().getFileName() + ".crawl"), survey.wiki() + survey.scope());
            Journal.Start start = readAll(survey, journal);
            SnapshotBuild draft = new SnapshotBuild(output.sibling(".draft"), build.sortBytes(), build.listener());
            try {
                UpdateState state = stateAt(start, survey.scope());
                draft.write(graph -> {
                    fill(graph, journal, survey.scope());
                    graph.setUpdateState(state);
                    return new WikiVersion(survey.wiki(), start.time());
                });
                if (survey.changes() != null) {
                    catchUp(draft, journal);
                }
                SnapshotWriter.Counts counts = countsOf(draft.file());
                Files.move(draft.file(), build.file(), StandardCopyOption.ATOMIC_MOVE);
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
    private Journal.Start readAll(Survey survey, Journal journal) throws IOException {
        Optional<Journal.Start> earlier = journal.replay((question, batch) -> note(batch));
        Journal.Start start = earlier.orElse(new Journal.Start(survey.time(), survey.jobs()));
        if (earlier.isEmpty()) {
            journal.begin(start);
        }
        long began = System.nanoTime();
        long resumedAt = articles;
        for (Cursors cursors = new Cursors(); cursor == null || cursors.goesOn(cursor); ) {
            PageBatch batch =
                    wiki.read(new PageQuery.All(), survey.scope(), requireNonNullElse(cursor, ""), requests.call());
            journal.add("", batch);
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
            build.listener().onProgress(step + ")", 1);
        } else if (articles < expected) {
            Duration left = Duration.ofNanos((long) (nanosEach * (double) (expected - articles)));
            step += " of about " + expected + ", under " + (left.toMinutes() + 1) + " min left)";
            build.listener().onProgress(step, (double) articles / (double) expected);
        } else {
            build.listener().onProgress(step + " so far)", articles < 2 * expected ? 0.99 : 0);
        }
    }

    /** If jobs were waiting, the links of templates that were edited before the crawl may have arrived only after it. */
    private UpdateState stateAt(Journal.Start start, Scope scope) {
        return new UpdateState(
                scope.disambiguation() ? UpdateState.Basis.CRAWL_WITH_DISAMBIGUATION : UpdateState.Basis.CRAWL,
                scope.namespaces(),
                start.time().minus(ChangeFeed.OVERLAP),
                Set.of(),
                start.jobs(),
                start.jobs() == 0 ? Map.of() : templatesEditedSince(start.time().minus(TemplateWatch.LONGEST_DELAY)));
    }

    private Map<String, Instant> templatesEditedSince(Instant since) {
        List<Changes.Change> edits = new ArrayList<>();
        Cursors cursors = new Cursors();
        String at = "";
        do {
            Changes part = wiki.changes(since, at, requests.call());
            part.changes().stream()
                    .filter(change -> TEMPLATES_AND_MODULES.contains(change.namespace()))
                    .forEach(edits::add);
            at = part.cursor();
        } while (cursors.goesOn(at));
        return TemplateWatch.lastEdits(edits);
    }

    private static void fill(GraphBuilder graph, Journal journal, Scope scope) {
        PageWriter writer = new PageWriter(graph, scope);
        try {
            journal.replay((question, batch) -> batch.pages().forEach(writer::addTitles));
            journal.replay((question, batch) -> batch.pages().forEach(writer::addContents));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void catchUp(SnapshotBuild draft, Journal journal) throws IOException {
        try {
            new Update(draft, wiki, requests).run();
        } catch (IllegalArgumentException e) {
            journal.delete();
            throw new IllegalArgumentException(
                    "The unfinished crawl beside " + build.file()
                            + " was of another wiki, and has been dropped. Crawl again.",
                    e);
        }
    }

    private static SnapshotWriter.Counts countsOf(Path file) {
        try (SnapshotFile written = SnapshotFile.open(file)) {
            Graph graph = Graph.of(written);
            return new SnapshotWriter.Counts(
                    graph.pages(),
                    graph.titles().names() - graph.pages(),
                    graph.links().links(),
                    Map.of());
        }
    }
}
