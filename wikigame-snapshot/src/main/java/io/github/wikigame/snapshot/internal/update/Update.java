package io.github.wikigame.snapshot.internal.update;

import io.github.wikigame.WikiGameException;
import io.github.wikigame.internal.crawl.Crawlable;
import io.github.wikigame.snapshot.internal.build.SnapshotBuild;
import io.github.wikigame.snapshot.internal.format.Graph;
import io.github.wikigame.snapshot.internal.format.SectionWriter;
import io.github.wikigame.snapshot.internal.format.SnapshotFile;
import io.github.wikigame.snapshot.internal.format.UpdateState;
import io.github.wikigame.snapshot.internal.format.WikiVersion;
import io.github.wikigame.snapshot.internal.io.AtomicFile;
import io.github.wikigame.snapshot.internal.update.ChangeReading.Ending;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Instant;
import java.util.Collections;
import java.util.List;

/** Brings a file up to date: reads a {@link Delta}, writes a new file from the old one and that, and moves it into place. */
public final class Update {
    /** A database takes up to five statements to find its tables and list the changes, and a login takes no more. */
    private static final long SMALLEST_SURE_BUDGET = 6;

    private final SnapshotBuild build;
    private final BudgetedWiki wiki;
    private final long roundSize;
    private final Difference difference = new Difference();
    private Instant time = Instant.MIN;

    /** Takes the file with its settings for writing, the wiki, and the most requests. */
    public Update(SnapshotBuild build, Crawlable wiki, long requests) {
        this.build = build;
        this.wiki = new BudgetedWiki(wiki, requests);
        // A round that the budget cuts short is wasted, so a small budget gets small rounds.
        this.roundSize = requests;
    }

    /** Runs until the file is current or the budget is used up. It writes several files if the changes do not fit in memory. */
    public Result run() {
        boolean progressed = false;
        try {
            Ending ending;
            do {
                ending = build.locked(this::replace);
                progressed |= ending != Ending.STUCK;
            } while (!ending.isCurrent());
            return new Result(time, true, wiki.budget().spent(), difference);
        } catch (BudgetedWiki.Exhausted e) {
            if (!progressed) {
                throw tooSmall(wiki.budget().spent());
            }
            return new Result(time, false, wiki.budget().spent(), difference);
        }
    }

    private static WikiGameException tooSmall(long budget) {
        return new WikiGameException(
                "A budget of " + budget
                        + " was used up before any page was read, so the update would never get anywhere. "
                        + (budget < SMALLEST_SURE_BUDGET
                                ? "Allow it more requests: " + SMALLEST_SURE_BUDGET + " or more."
                                : "Retries or the list of changes took it all. Allow it more requests: one for every"
                                        + " 500 changes in the wiki's busiest minute, and " + SMALLEST_SURE_BUDGET
                                        + " more."),
                null);
    }

    /** The lock is held from the reading of the old file on, so that no other writer's file is lost. */
    private Ending replace(AtomicFile output) throws IOException {
        Journal journal;
        Ending ending;
        try (SnapshotFile old = SnapshotFile.open(build.file())) {
            WikiMatch match = old.reading(() -> new WikiMatch(build.file(), Graph.of(old), UpdateState.of(old)));
            if (match.state().basis() == UpdateState.Basis.UNDATED_DUMP) {
                throw new IllegalArgumentException(
                        build.file() + " is from dumps without a date, so nobody knows which changes"
                                + " it lacks. Name the dumps like my_wiki-20261201-page.sql, and import them again.");
            }
            journal = new Journal(build, ".update", old.version() + "\n" + match.state());
            ending = old.reading(() -> readAndWrite(match, journal, output));
        }
        if (ending.needsNewFile()) {
            output.commit();
        }
        if (ending.needsNewFile() || ending.isCurrent()) {
            journal.delete();
        }
        return ending;
    }

    private Ending readAndWrite(WikiMatch match, Journal journal, AtomicFile output) {
        SnapshotFile old = match.graph().file();
        time = Collections.max(List.of(time, old.version().time()));
        ChangeReading reading = new ChangeReading(match, wiki, journal);
        try {
            Ending ending = reading.run(roundSize, build.progress());
            if (ending == Ending.UNCHANGED
                    && !reading.delta().pages().isEmpty()
                    && !new Patch(match.graph(), reading.delta(), reading.scope)
                            .difference()
                            .isEmpty()) {
                ending = Ending.CAUGHT_UP;
            }
            if (ending.needsNewFile() || ending.isCurrent()) {
                time = Collections.max(List.of(time, reading.reached()));
            }
            if (ending.needsNewFile()) {
                // The reading may have taken hours, and damage must not pass into a file with fresh checksums.
                old.verify();
                write(match.graph(), reading, new WikiVersion(old.version().wiki(), time), output);
            }
            return ending;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void write(Graph old, ChangeReading reading, WikiVersion version, AtomicFile output) throws IOException {
        Patch patch = new Patch(old, reading.delta(), reading.scope);
        Difference found = patch.difference();
        difference.append(found);
        if (found.isEmpty() && old.file().optional(UpdateState.SECTION).isPresent()) {
            SectionWriter out = new SectionWriter(output.storage(), version);
            old.file().copyTo(out, UpdateState.SECTION);
            reading.nextState().write(out);
            out.finish();
            return;
        }
        build.write(
                graph -> {
                    patch.fill(graph);
                    if (reading.articleBase != null) {
                        graph.setArticleBase(reading.articleBase);
                    }
                    graph.setUpdateState(reading.nextState());
                    return version;
                },
                output);
    }

    /**
     * How an update ended.
     *
     * @param time before which every change is in the file; later than the file's own if nothing changed since that
     */
    public record Result(Instant time, boolean current, long requests, Difference difference) {}
}
