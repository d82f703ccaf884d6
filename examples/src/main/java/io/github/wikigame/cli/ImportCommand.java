package io.github.wikigame.cli;

import static java.util.Objects.requireNonNull;

import io.github.wikigame.InvalidTitleException;
import io.github.wikigame.WikiSourceException;
import io.github.wikigame.snapshot.DumpDownloader;
import io.github.wikigame.snapshot.ImportListener;
import io.github.wikigame.snapshot.SnapshotImporter;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "import",
        description = "Makes a snapshot from SQL dumps, a download, or a list of links.",
        sortOptions = false)
final class ImportCommand extends Subcommand {
    @Parameters(
            paramLabel = "DUMP_DIR",
            arity = "0..1",
            description = "The folder with the dumps. With --wiki, where to keep them (default: beside the snapshot).")
    private @Nullable Path folder;

    @Option(names = "--out", paramLabel = "FILE", required = true, description = "The snapshot to write or replace.")
    private Path out = Path.of("");

    @Option(
            names = "--wiki",
            paramLabel = "NAME",
            description = "First download this wiki's newest dump, such as simplewiki.")
    private @Nullable String wiki;

    @Option(names = "--contact", paramLabel = "CONTACT", description = "Your e-mail address or URL, for the download.")
    private @Nullable String contact;

    @Option(
            names = "--mirror",
            paramLabel = "URL",
            description = "Download from here (default: https://dumps.wikimedia.org/).")
    private @Nullable URI mirror;

    @Option(names = "--links", paramLabel = "FILE", description = "Import this two-column list of links.")
    private @Nullable Path links;

    @Option(names = "--redirects", paramLabel = "FILE", description = "A two-column list of redirects, with --links.")
    private @Nullable Path redirects;

    @Mixin
    private TableOptions tableOptions = new TableOptions();

    @Override
    public Integer call() throws IOException {
        require((links == null) != (folder == null && wiki == null), "Give a folder of dumps, or --wiki, or --links.");
        require(redirects == null || links != null, "--redirects goes with --links.");
        for (Path input : Stream.of(links, redirects).filter(Objects::nonNull).toList()) {
            require(
                    !Files.exists(out) || !Files.exists(input) || !Files.isSameFile(input, out),
                    "--out would replace " + input + ". Give another file.");
        }
        ProgressPrinter progress = new ProgressPrinter(terminal());
        SnapshotImporter importer = SnapshotImporter.to(out).listener(progress);
        SnapshotImporter.Report report =
                links != null ? importList(importer, links) : importDumps(importer, dumps(progress));
        report.skippedRows().forEach((reason, rows) -> terminal().say("Skipped " + reason + ": " + rows));
        terminal()
                .out()
                .println("Wrote " + out + ": " + counted(report.articleCount(), "article") + ", "
                        + counted(report.redirectCount(), "redirect") + ", " + counted(report.linkCount(), "link"));
        return Exit.DONE;
    }

    private Path dumps(ImportListener progress) {
        if (wiki == null) {
            return requireNonNull(folder);
        }
        require(contact != null, "A download needs a contact. Add --contact with your e-mail address or URL.");
        DumpDownloader downloader =
                DumpDownloader.of(wiki, requireNonNull(contact)).listener(progress);
        Optional.ofNullable(mirror).ifPresent(downloader::mirror);
        Path downloaded = downloader.downloadTo(
                folder != null ? folder : out.toAbsolutePath().resolveSibling("."));
        terminal().say("The dumps are in " + downloaded.normalize());
        return downloaded;
    }

    /** Dumps that cannot be read are the user's input here, not a source that failed. */
    private static SnapshotImporter.Report importDumps(SnapshotImporter importer, Path dumps) {
        try {
            return importer.importDumps(dumps);
        } catch (WikiSourceException e) {
            throw new IllegalArgumentException(e.getMessage(), e);
        }
    }

    private SnapshotImporter.Report importList(SnapshotImporter importer, Path list) {
        String name = String.valueOf(list.getFileName());
        return importer.importLinks(
                name.substring(0, Math.min(60, name.length())), LocalDate.now(ZoneOffset.UTC), graph -> {
                    require(
                            read(list, graph::link) > 0,
                            list + " holds no links. Put a link's two titles in the first two columns of each line.");
                    if (redirects != null) {
                        read(redirects, graph::redirect);
                    }
                });
    }

    /** Stops at the first bad row, since a graph that lacks a link gives wrong answers without a sign. */
    private long read(Path file, BiConsumer<String, String> consumer) {
        long rows = 0;
        try (PairsFile pairs = tableOptions.open(file, terminal())) {
            for (PairsFile.Row row = pairs.next(); row != null; row = pairs.next(), rows++) {
                if (row.fault() != null) {
                    throw new IllegalArgumentException(row.place() + ": " + row.fault());
                }
                try {
                    consumer.accept(tidy(row.first()), tidy(row.second()));
                } catch (InvalidTitleException e) {
                    throw new IllegalArgumentException(row.place() + ": " + e.getMessage(), e);
                }
            }
        }
        return rows;
    }

    private static String tidy(String cell) {
        return Normalizer.normalize(Cells.trimmed(cell), Normalizer.Form.NFC);
    }
}
