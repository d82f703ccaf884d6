package io.github.wikigame.snapshot;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonValue;
import io.github.wikigame.WikiDataSource;
import io.github.wikigame.WikiGameException;
import io.github.wikigame.WikiSourceException;
import io.github.wikigame.internal.Checks;
import io.github.wikigame.internal.Json;
import io.github.wikigame.internal.crawl.Crawlable;
import io.github.wikigame.snapshot.internal.build.SnapshotBuild;
import io.github.wikigame.snapshot.internal.format.SnapshotFile;
import io.github.wikigame.snapshot.internal.update.Difference;
import io.github.wikigame.snapshot.internal.update.Update;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Brings a snapshot file up to date with its wiki, whether it came from a crawl or from dumps. Thread-safe. Its settings
 * never change, and it remembers how its last update ended, for a health check. A copy with other settings starts afresh.
 *
 * <p>The file decides which namespaces and which kind of links are read; the source gives the login, the pace and the
 * retries, and its games go first. A new file appears whole or not at all, and after a failure the next update reads the
 * same changes again. Interrupting the calling thread cancels an update, which then throws {@link CancellationException}.
 */
public final class SnapshotUpdater {
    private final Path file;
    private final Crawlable wiki;
    private final long requestBudget;
    private final ImportListener listener;
    private volatile @Nullable Report lastReport;
    private volatile @Nullable RuntimeException lastFailure;

    private SnapshotUpdater(Path file, Crawlable wiki, long requestBudget, ImportListener listener) {
        this.file = file;
        this.wiki = wiki;
        this.requestBudget = requestBudget;
        this.listener = listener;
    }

    /**
     * Makes an updater, and reads nothing yet.
     *
     * @param file the snapshot, which will be replaced
     * @param wiki the API source or the database source of the same wiki, without a wrapper; it stays yours to close
     * @return an updater without a budget
     * @throws UnsupportedOperationException for any other source
     */
    public static SnapshotUpdater of(Path file, WikiDataSource wiki) {
        return new SnapshotUpdater(
                requireNonNull(file, "file"), Crawlable.of(wiki), Long.MAX_VALUE, (step, fraction) -> {});
    }

    /**
     * Limits each update. Where the budget runs out, the file is left at an earlier time, and the next update goes on from
     * there. If one change takes more than the budget, what was read of it waits in {@code FILE.update}. Six requests are
     * enough to make progress, unless the wiki had hundreds of changes in one minute.
     *
     * @param requests the most requests or statements, retries and logins included; one or more
     * @return an updater with this budget
     */
    public SnapshotUpdater withRequestBudget(long requests) {
        return new SnapshotUpdater(file, wiki, Checks.positive(requests, "requests"), listener);
    }

    /**
     * Sets who hears of the progress.
     *
     * @param listener the one listener
     * @return an updater with this listener
     */
    public SnapshotUpdater withListener(ImportListener listener) {
        return new SnapshotUpdater(file, wiki, requestBudget, requireNonNull(listener, "listener"));
    }

    /**
     * Reads what has changed, and replaces the file. If nothing has, the file is left as it is.
     *
     * <p>The first update after an import starts a day before the dump's date. The first through the API, after a crawl or an
     * update through a database, goes back a week, because a database does not tell which templates were edited. An edited
     * template is watched until the wiki's job queue is empty, or for a week if the wiki hides its queue, as Wikimedia does.
     * Meanwhile each update takes a request for every 500 of its articles.
     *
     * <p>What has been read takes about 60 bytes of heap a link, and a file is written whenever that reaches 3 million links.
     * The articles of one template are never split between two files.
     *
     * <p>The source counts as another wiki if its name differs, apart from Toolforge's {@code _p}, or if it lacks half of the
     * file's 20 most linked articles without having deleted them.
     *
     * @return what changed, and up to when
     * @throws IllegalArgumentException if the file is of another wiki, or from dumps without a date
     * @throws WikiSourceException if the file is missing or damaged, or the source fails
     * @throws WikiGameException if the file cannot be written or is being written, or the budget allows no page to be read
     */
    public Report update() {
        try {
            Report report = readChanges();
            lastReport = report;
            lastFailure = null;
            return report;
        } catch (RuntimeException e) {
            lastFailure = e;
            throw e;
        }
    }

    /** {@return what the last successful update did, also one that {@link #snapshots()} made; empty before the first} */
    public Optional<Report> lastReport() {
        return Optional.ofNullable(lastReport);
    }

    /** {@return what the last update threw; empty if it succeeded, or none has ended} */
    public Optional<RuntimeException> lastFailure() {
        return Optional.ofNullable(lastFailure);
    }

    /**
     * Says how old the data is, without asking the wiki. An update that finds no change leaves the file alone, so this can be
     * later than the file's own time.
     *
     * @return the moment up to which the file is known to reflect the wiki, by the wiki's clock
     * @throws WikiSourceException if the file is missing or its header is damaged
     */
    public Instant time() {
        try (WikiSnapshot snapshot = open(SnapshotFile::openUnverified)) {
            return snapshot.time();
        }
    }

    /**
     * Returns what a swapping repository needs to stay current. Its first call opens the file as it is, so that a service
     * starts while the wiki is down. Each later call updates the file first, and throws what {@link #update()} does.
     * {@link #time()}, {@link #lastReport()} and {@link #lastFailure()} say how that is going.
     *
     * @return a supplier of snapshots, each of which its caller must close
     */
    public Supplier<WikiSnapshot> snapshots() {
        AtomicBoolean started = new AtomicBoolean();
        return () -> {
            if (started.getAndSet(true)) {
                update();
            }
            return open(SnapshotFile::open);
        };
    }

    private WikiSnapshot open(Function<Path, SnapshotFile> opener) {
        // The time comes first, so that it is never that of a later file.
        Instant checked = lastReport().map(Report::time).orElse(Instant.MIN);
        return new Snapshot(opener.apply(file), checked);
    }

    private Report readChanges() {
        SnapshotBuild build = new SnapshotBuild(file, SnapshotBuild.SORT_BYTES, listener::onProgress);
        Update.Result result = new Update(build, wiki, requestBudget).run();
        Difference found = result.difference();
        return new Updated(
                result.time(),
                result.current(),
                result.requests(),
                List.copyOf(found.added),
                List.copyOf(found.removed),
                List.copyOf(found.changed),
                List.copyOf(found.redirects));
    }

    private record Updated(
            Instant time,
            boolean isCurrent,
            long requests,
            List<String> addedArticles,
            List<String> removedArticles,
            List<String> changedArticles,
            List<String> changedRedirects)
            implements Report {
        /** The lists can be too long for a log. */
        @Override
        public String toString() {
            return "Up to " + time + (isCurrent ? "" : ", where the budget ran out") + ": " + addedArticles.size()
                    + " added, " + removedArticles.size() + " removed, " + changedArticles.size() + " changed";
        }
    }

    /** What an update did. Its lists of titles are sorted. Immutable. Only wikigame implements this interface. */
    public interface Report {
        /** {@return the moment up to which the file now reflects the wiki, by the wiki's clock} */
        Instant time();

        /** {@return whether that is the present; if not, the budget ran out and another update is due} */
        boolean isCurrent();

        /** {@return how many requests or statements it took} */
        long requests();

        /** {@return the titles that have become articles, as by a move, a restore or a new page} */
        List<String> addedArticles();

        /** {@return the titles that no longer are, as by a move, a deletion or becoming a redirect} */
        List<String> removedArticles();

        /** {@return the other articles whose links or classes changed, leaving aside links to the removed ones} */
        List<String> changedArticles();

        /** {@return the redirects that lead to another article or to none now, leaving aside those to the removed ones} */
        List<String> changedRedirects();

        @JsonValue
        private Map<String, Object> jsonFields() {
            return new Json()
                    .put("time", time())
                    .put("isCurrent", isCurrent())
                    .put("requests", requests())
                    .put("addedArticles", addedArticles())
                    .put("removedArticles", removedArticles())
                    .put("changedArticles", changedArticles())
                    .put("changedRedirects", changedRedirects())
                    .toMap();
        }
    }
}
