package io.github.wikigame.xml;

import static java.util.Objects.requireNonNull;

import io.github.wikigame.WikiGameException;
import io.github.wikigame.WikiSourceException;
import io.github.wikigame.internal.Checks;
import io.github.wikigame.snapshot.ImportListener;
import io.github.wikigame.snapshot.SnapshotImporter;
import io.github.wikigame.snapshot.internal.build.Counts;
import io.github.wikigame.snapshot.internal.build.SnapshotBuild;
import io.github.wikigame.xml.internal.Parts;
import io.github.wikigame.xml.internal.XmlImport;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;

/**
 * Writes a snapshot of a wiki's prose links, from its XML dump. Not thread-safe.
 *
 * <p>The file appears whole or not at all: after a failure or a kill, an older file at that path is untouched. The heap
 * holds the titles of pages, and links wait in temporary files in the snapshot's folder. Interrupting the calling thread
 * cancels an import, which then throws {@link java.util.concurrent.CancellationException}. If other users may not read the
 * dump, a new snapshot is for its owner alone.
 */
public final class XmlImporter {
    private final Path file;
    private ImportListener listener = (step, fraction) -> {};
    private Set<Integer> namespaces = Set.of(0);

    private XmlImporter(Path file) {
        this.file = file;
    }

    /**
     * Starts an import.
     *
     * @param file the snapshot to write, or to replace
     * @return an importer that holds the defaults
     */
    public static XmlImporter to(Path file) {
        return new XmlImporter(requireNonNull(file, "file"));
    }

    /**
     * Tells XML dumps from SQL dumps, by their names.
     *
     * @param dump a file or a folder
     * @return whether it is named like an XML dump, or is a folder that holds such files and no SQL
     * @throws WikiSourceException if it is a folder that cannot be listed
     */
    public static boolean isXml(Path dump) {
        return Parts.isXml(dump);
    }

    /**
     * Sets who hears of the progress.
     *
     * @param listener the one listener; none by default
     * @return this importer
     */
    public XmlImporter listener(ImportListener listener) {
        this.listener = requireNonNull(listener, "listener");
        return this;
    }

    /**
     * Says which namespaces hold articles.
     *
     * @param numbers at least one; by default 0 alone
     * @return this importer
     */
    public XmlImporter namespaces(Set<Integer> numbers) {
        Checks.that(!numbers.isEmpty(), "Give at least one namespace, such as 0");
        this.namespaces = Set.copyOf(numbers);
        return this;
    }

    /**
     * Imports each page's newest revision. A page of over 8 million characters is kept without its links, and the report
     * names the first 100 such pages. The snapshot's date is the one in the file's name, or else that of the newest revision.
     *
     * <p>Of two revisions in the same second, the one with the higher id counts, also if a page comes twice. First letters
     * are capitalised as in the dump's language and release. DTDs and external entities are not read.
     *
     * <p>A page is a redirect if it has a {@code <redirect>} element, or its text starts with {@code #REDIRECT} and a link. A
     * dump does not list its language's words for that. So if it is not English and has no such element at all, any
     * {@code #word [[link]]} that starts a page counts, unless prose or a list item follows.
     *
     * <p>Parts, and the streams of a multistream file, are unpacked on all cores. Any other file takes one.
     *
     * @param dump one file, or a folder of one dump's parts, named like {@code *.xml.bz2} or {@code *.xml-p1p9.bz2}. Each
     *     is plain, or packed with gzip, bzip2, xz or 7z.
     * @return what was written
     * @throws WikiSourceException if a file is missing, cut short, damaged, packed with zstd, no dump, or of another wiki or date than the
     *     rest, if the parts' names or a list of checksums beside them show that a part is missing, or if there are no articles
     * @throws WikiGameException if the snapshot cannot be written, or the heap is too small
     */
    public SnapshotImporter.Report importDump(Path dump) {
        XmlImport reading = new XmlImport(dump, namespaces, listener::onProgress);
        SnapshotBuild build =
                new SnapshotBuild(file, SnapshotBuild.SORT_BYTES, listener::onProgress, reading.isPrivate());
        Path scratch = Path.of(build.file() + ".part.pages");
        Counts counts = build.write(graph -> reading.fill(graph, scratch));
        return new Written(counts.articleCount(), counts.redirectCount(), counts.linkCount(), counts.skippedRows());
    }

    private record Written(int articleCount, int redirectCount, long linkCount, Map<String, Long> skippedRows)
            implements SnapshotImporter.Report {}
}
