package io.github.wikigame.cli.snapshots;

import static java.util.Objects.requireNonNull;

import io.github.wikigame.WikiSourceException;
import io.github.wikigame.cli.console.Exit;
import io.github.wikigame.cli.console.ProgressPrinter;
import io.github.wikigame.cli.console.Subcommand;
import io.github.wikigame.cli.options.LiveOptions;
import io.github.wikigame.cli.options.Sources;
import io.github.wikigame.cli.options.TableOptions;
import io.github.wikigame.cli.table.Shape;
import io.github.wikigame.snapshot.DumpDownloader;
import io.github.wikigame.snapshot.ImportListener;
import io.github.wikigame.snapshot.SnapshotImporter;
import io.github.wikigame.xml.XmlImporter;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code wikigame import}. */
@Command(
        name = "import",
        description = "Makes a snapshot from SQL or XML dumps, a download, a running wiki, or a list of links.",
        sortOptions = false)
public final class ImportCommand extends Subcommand {
    @Parameters(
            paramLabel = "DUMPS",
            arity = "0..1",
            description =
                    "A folder of dumps or per-table exports, one SQL file of a whole wiki database, or an XML dump. With --wiki, where to keep them (default: beside the snapshot).")
    private @Nullable Path folder;

    @Option(names = "--out", paramLabel = "FILE", required = true, description = "The snapshot to write or replace.")
    private Path out = Path.of("");

    @Option(
            names = "--wiki",
            paramLabel = "NAME",
            description = "First download this wiki's newest dump, such as simplewiki.")
    private @Nullable String wiki;

    @Option(
            names = "--mirror",
            paramLabel = "URL",
            description = "Download from here (default: https://dumps.wikimedia.org/).")
    private @Nullable URI mirror;

    @Option(
            names = "--categories",
            description = "With --wiki, also download the dumps that tell categories and disambiguation pages.")
    private boolean categories;

    @Option(
            names = "--xml",
            description = "Download, or read, the XML dump in place of the SQL ones. It gives prose links.")
    private boolean xml;

    @Option(names = "--links", paramLabel = "FILE", description = "Import this list of links.")
    private @Nullable Path links;

    @Option(
            names = "--adjacency",
            description = "Each row of the list of links is a page and then all its links; in JSON,"
                    + " {\"from\":\"Heron\",\"to\":[\"Reed\",\"Eel\"]}.")
    private boolean adjacency;

    @Option(names = "--redirects", paramLabel = "FILE", description = "A list of redirects, with --links.")
    private @Nullable Path redirects;

    @Option(
            names = "--redirect-columns",
            paramLabel = "A,B",
            split = ",",
            hideParamSyntax = true,
            description = "As --columns, for the list of redirects.")
    private List<String> redirectColumns = new ArrayList<>();

    @Option(
            names = "--wiki-titles",
            description = "Clean the lists' titles as typed ones: decode them, and drop their sections.")
    private boolean wikiTitles;

    @Mixin
    private LiveOptions live = new LiveOptions();

    @Mixin
    private TableOptions tableOptions = new TableOptions();

    @Override
    public Integer call() throws IOException {
        require(
                Stream.of(links != null, folder != null || wiki != null, live.isGiven())
                                .filter(given -> given)
                                .count()
                        == 1,
                "Give a folder of dumps or an SQL file, or --wiki, or --links, or --api, or --jdbc.");
        require(
                !live.prose || live.isGiven() || xml || (folder != null && XmlImporter.isXml(folder)),
                "Only the API and XML dumps tell prose from templates. Use --prose with --api, or add --xml.");
        require(!categories || wiki != null, "--categories goes with --wiki.");
        require(redirects == null || links != null, "--redirects goes with --links.");
        require(!xml || (links == null && !live.isGiven()), "--xml goes with a dump or --wiki.");
        require(!xml || !categories, "An XML dump does not tell categories. Leave out --xml or --categories.");
        require(!adjacency || links != null, "--adjacency goes with --links.");
        require(!wikiTitles || links != null, "--wiki-titles goes with --links.");
        require(
                !live.namespaces.isGiven() || links == null,
                "--namespaces goes with dumps. In a list, every title is a page.");
        for (Path input :
                Stream.of(folder, links, redirects).filter(Objects::nonNull).toList()) {
            require(
                    !Files.exists(out) || !Files.exists(input) || !Files.isSameFile(input, out),
                    "--out would replace " + input + ". Give another file.");
        }
        ProgressPrinter progress = new ProgressPrinter(terminal());
        SnapshotImporter.Report report = links != null
                ? importList(SnapshotImporter.to(out).listener(progress), links)
                : live.isGiven() ? crawl(progress) : importDumps(dumps(progress), progress);
        report.skippedRows().forEach((reason, rows) -> terminal().say("Skipped " + reason + ": " + rows));
        terminal()
                .out()
                .println("Wrote " + out + ": " + counted(report.articleCount(), "article") + ", "
                        + counted(report.redirectCount(), "redirect") + ", " + counted(report.linkCount(), "link"));
        return Exit.DONE;
    }

    private SnapshotImporter.Report crawl(ImportListener progress) {
        try (Sources sources = live.open(terminal())) {
            return SnapshotImporter.to(out).listener(progress).importWiki(sources.searched());
        } catch (WikiSourceException e) {
            boolean resumes = Files.exists(Path.of(out + ".crawl"));
            throw resumes
                    ? new WikiSourceException(e.getMessage() + " The same command goes on from what has been read.", e)
                    : e;
        }
    }

    private Path dumps(ImportListener progress) {
        if (wiki == null) {
            return requireNonNull(folder);
        }
        require(live.contact != null, "A download needs a contact. Add --contact with your e-mail address or URL.");
        DumpDownloader downloader =
                DumpDownloader.of(wiki, requireNonNull(live.contact)).listener(progress);
        Optional.ofNullable(mirror).ifPresent(downloader::mirror);
        if (categories) {
            downloader.withCategories();
        }
        if (xml) {
            downloader.xml();
        }
        Path downloaded = downloader.downloadTo(
                folder != null ? folder : out.toAbsolutePath().resolveSibling("."));
        terminal().say("The dumps are in " + downloaded.normalize());
        return downloaded;
    }

    /** Dumps that cannot be read are the user's input here, not a source that failed. */
    private SnapshotImporter.Report importDumps(Path dumps, ImportListener progress) {
        try {
            if (xml || XmlImporter.isXml(dumps)) {
                return XmlImporter.to(out)
                        .listener(progress)
                        .namespaces(live.namespaces.numbers())
                        .importDump(dumps);
            }
            SnapshotImporter importer = SnapshotImporter.to(out).listener(progress);
            if (live.namespaces.isGiven()) {
                importer.namespaces(live.namespaces.names(terminal()));
            }
            return importer.importDumps(dumps);
        } catch (WikiSourceException e) {
            throw new IllegalArgumentException(e.getMessage(), e);
        }
    }

    private SnapshotImporter.Report importList(SnapshotImporter importer, Path list) {
        String name = String.valueOf((list.toString().equals("-") ? out : list).getFileName());
        return importer.importLinks(
                name.substring(0, Math.min(60, name.length())), LocalDate.now(ZoneOffset.UTC), graph -> {
                    LinkReader linkReader = new LinkReader(graph::link, adjacency ? graph::page : null, wikiTitles);
                    long rows = tableOptions.read(
                            list,
                            tableOptions.columns,
                            adjacency ? Shape.ADJACENCY : Shape.PAIRS,
                            terminal(),
                            linkReader::add);
                    require(
                            linkReader.links() > 0,
                            list
                                    + " holds no links. Put a link's two titles in the first two columns of each line, or give --delimiter.");
                    LinkReader redirectReader = new LinkReader(graph::redirect, null, wikiTitles);
                    if (redirects != null) {
                        tableOptions.read(redirects, redirectColumns, Shape.PAIRS, terminal(), redirectReader::add);
                    }
                    linkReader.headerNote().filter(note -> rows > 1).ifPresent(terminal()::say);
                    linkReader.encodingNote().or(redirectReader::encodingNote).ifPresent(terminal()::say);
                });
    }
}
