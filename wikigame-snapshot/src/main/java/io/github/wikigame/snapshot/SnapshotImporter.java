package io.github.wikigame.snapshot;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonValue;
import io.github.wikigame.InvalidTitleException;
import io.github.wikigame.WikiDataSource;
import io.github.wikigame.WikiGameException;
import io.github.wikigame.WikiSourceException;
import io.github.wikigame.internal.Json;
import io.github.wikigame.internal.crawl.Crawlable;
import io.github.wikigame.internal.title.Namespaces;
import io.github.wikigame.snapshot.internal.build.Counts;
import io.github.wikigame.snapshot.internal.build.GraphBuilder;
import io.github.wikigame.snapshot.internal.build.SnapshotBuild;
import io.github.wikigame.snapshot.internal.dump.DumpImport;
import io.github.wikigame.snapshot.internal.dump.DumpSet;
import io.github.wikigame.snapshot.internal.format.SnapshotFile;
import io.github.wikigame.snapshot.internal.format.WikiVersion;
import io.github.wikigame.snapshot.internal.io.FileFaults;
import io.github.wikigame.snapshot.internal.io.MemoryStorage;
import io.github.wikigame.snapshot.internal.io.Storage;
import io.github.wikigame.snapshot.internal.update.Crawl;
import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * Writes a snapshot file, from Wikimedia's SQL dumps, a running wiki or any list of links. Not thread-safe.
 *
 * <p>The file appears whole or not at all: after a failure or a kill, an older file at that path is untouched. Links and
 * the members of categories are sorted through temporary files in the same folder, of 8 bytes each.
 * Interrupting the calling thread cancels an import, which then throws {@link CancellationException}.
 *
 * <p>A second import or update of the same path is refused, from any process. A killed one leaves {@code FILE.part} and
 * {@code FILE.part.lock}, which the next one removes. A replaced file keeps its mode, and its owner and group if you may set
 * them, and the temporary files are as private. A new file is for its owner alone if the wiki was read with a login, from a
 * database, or from dumps that other users may not read. If the path is a symbolic link, its target is replaced.
 */
public final class SnapshotImporter {
    private final Path file;
    private ImportListener listener = (step, fraction) -> {};
    private Namespaces namespaces = Namespaces.MAIN;
    private long sortBytes = SnapshotBuild.SORT_BYTES;

    private SnapshotImporter(Path file) {
        this.file = file;
    }

    /**
     * Starts an import.
     *
     * @param file the snapshot to write, or to replace
     * @return an importer that holds the defaults
     */
    public static SnapshotImporter to(Path file) {
        return new SnapshotImporter(requireNonNull(file, "file"));
    }

    /**
     * Sets who hears of the progress.
     *
     * @param listener the one listener; none by default
     * @return this importer
     */
    public SnapshotImporter listener(ImportListener listener) {
        this.listener = requireNonNull(listener, "listener");
        return this;
    }

    /**
     * Says which namespaces of a dump hold articles. The tables do not hold their names, so you must give them.
     *
     * @param names each one's name by its number, such as {@code Map.of(0, "", 100, "Portal")}; by default 0 alone
     * @return this importer
     */
    public SnapshotImporter namespaces(Map<Integer, String> names) {
        this.namespaces = new Namespaces(names);
        return this;
    }

    SnapshotImporter sortBytes(long sortBytes) {
        this.sortBytes = sortBytes;
        return this;
    }

    /**
     * Imports the dumps of the tables {@code page}, {@code redirect}, {@code pagelinks} and, where the links need it,
     * {@code linktarget}. Rows on which the tables disagree are skipped and counted. If {@code categorylinks} and
     * {@code page_props} are there too, rules can ban categories and disambiguation pages.
     *
     * <p>A title of over 1,024 bytes is skipped and counted. A row, a comment or a statement other than {@code INSERT} may
     * have 64 KiB. Sort keys, the values of page properties and the rows of other tables have no limit.
     *
     * @param dumps one SQL file of the wiki's whole database, as {@code mysqldump} writes it; or a folder that holds one
     *     wiki's files of one date, named like {@code enwiki-20261201-page.sql.gz}, {@code page.sql} or
     *     {@code my_wiki_page.sql}. Files may be gzipped, and the tables may have a prefix.
     * @return what was written
     * @throws WikiSourceException if a dump is missing, cut short, of another wiki or date, or of an unknown layout
     * @throws WikiGameException if the snapshot cannot be written, or the heap is too small
     */
    public Report importDumps(Path dumps) {
        DumpSet tables = DumpSet.in(dumps, listener::onProgress);
        return Written.of(build().withOwnerOnly(tables.isPrivate())
                .write(graph -> new DumpImport(tables, namespaces, graph, listener::onProgress).run()));
    }

    /**
     * Crawls a whole wiki, with its categories and disambiguation pages, and then catches up on the edits made meanwhile. The
     * source decides the namespaces and the kind of links, and its games go first. What has been read waits in {@code
     * FILE.crawl}, so the same call resumes after a failure, a cancellation or a kill. It starts again after a change from the
     * API to a database, or in whether there is a login. A database without {@code logging} and {@code templatelinks} can be crawled, but not caught up.
     *
     * @param wiki the API source or the database source, without a wrapper; it stays yours to close
     * @return what was written
     * @throws UnsupportedOperationException for any other source
     * @throws IllegalArgumentException for a Wikimedia wiki that would take over about an hour; import its dumps
     * @throws WikiSourceException if the source fails, or has no articles
     * @throws WikiGameException if the snapshot cannot be written, or the heap is too small
     */
    public Report importWiki(WikiDataSource wiki) {
        return Written.of(new Crawl(build(), Crawlable.of(wiki)).run());
    }

    /**
     * Imports your own graph. Titles are kept exactly as given, and every title in a link is a page.
     *
     * @param wiki a name for the graph, of at most 255 bytes
     * @param date the day that it is of
     * @param content is called once, on this thread, to add the pages and links in any order
     * @return what was written
     * @throws WikiGameException if the snapshot cannot be written, or the heap is too small
     */
    public Report importLinks(String wiki, LocalDate date, Consumer<LinkList> content) {
        WikiVersion version = new WikiVersion(wiki, requireNonNull(date, "date"));
        return Written.of(build().write(listed(version, content)));
    }

    static SnapshotFile inMemory(WikiVersion version, Consumer<LinkList> content) {
        Storage storage = new MemoryStorage();
        SnapshotImporter importer = new SnapshotImporter(Path.of("The snapshot in memory"));
        try {
            importer.build().write(listed(version, content), storage, new MemoryStorage(), new MemoryStorage());
            return SnapshotFile.open(importer.file, storage);
        } catch (IOException e) {
            throw FileFaults.writing(importer.file, e);
        }
    }

    private static Function<GraphBuilder, WikiVersion> listed(WikiVersion version, Consumer<LinkList> content) {
        return graph -> {
            content.accept(new ListImport(graph));
            return version;
        };
    }

    private SnapshotBuild build() {
        return new SnapshotBuild(file, sortBytes, listener::onProgress);
    }

    private record Written(int articleCount, int redirectCount, long linkCount, Map<String, Long> skippedRows)
            implements Report {
        static Report of(Counts counts) {
            return new Written(counts.articleCount(), counts.redirectCount(), counts.linkCount(), counts.skippedRows());
        }
    }

    /** Takes a graph, while {@link #importLinks} runs. A title has 1 to 1,024 bytes. Only wikigame implements this interface. */
    public interface LinkList {
        /**
         * Adds a page, which is needed only if it is in no link.
         *
         * @param title its title
         * @throws InvalidTitleException if the title is empty or too long
         */
        void page(String title);

        /**
         * Adds a link and both its pages. Repeats are dropped, and a link from a page to itself counts only for a referee.
         *
         * @param from the page that holds the link
         * @param to the page, or redirect, that it leads to
         * @throws InvalidTitleException if a title is empty or too long
         */
        void link(String from, String to);

        /**
         * Makes a title a redirect, so that its own links do not count. It leads nowhere unless its target is a page.
         *
         * @param from the title that stands for another
         * @param to the title that it stands for
         * @throws InvalidTitleException if a title is empty or too long
         */
        void redirect(String from, String to);

        /**
         * Adds a page and puts it into a category. A graph with no category at all refuses rules that ban one.
         *
         * @param page its title, which counts for nothing if it is a redirect
         * @param name the category as typed, with or without "Category:"
         * @throws InvalidTitleException if the title is empty or too long, or no category can have the name
         */
        void category(String page, String name);

        /**
         * Adds a page and marks it as a disambiguation page. A graph with no such mark refuses rules that ban them.
         *
         * @param page its title, which counts for nothing if it is a redirect
         * @throws InvalidTitleException if the title is empty or too long
         */
        void disambiguation(String page);
    }

    /** What an import wrote. Immutable. Only wikigame implements this interface. */
    public interface Report {
        /** {@return the number of articles} */
        int articleCount();

        /** {@return the number of redirects that lead to an article} */
        int redirectCount();

        /** {@return the number of pairs of articles that are one click apart} */
        long linkCount();

        /** {@return how many rows or pages were skipped, as where tables disagree, by a reason in words for a person} */
        Map<String, Long> skippedRows();

        @JsonValue
        private Map<String, Object> jsonFields() {
            return new Json()
                    .put("articleCount", articleCount())
                    .put("redirectCount", redirectCount())
                    .put("linkCount", linkCount())
                    .put("skippedRows", skippedRows())
                    .toMap();
        }
    }
}
