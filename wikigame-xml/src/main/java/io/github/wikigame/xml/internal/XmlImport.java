package io.github.wikigame.xml.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.github.wikigame.WikiSourceException;
import io.github.wikigame.internal.Futures;
import io.github.wikigame.internal.title.Capitals;
import io.github.wikigame.internal.title.Titles;
import io.github.wikigame.internal.wikitext.SiteTitles;
import io.github.wikigame.internal.wikitext.Wikitext;
import io.github.wikigame.snapshot.internal.build.GraphBuilder;
import io.github.wikigame.snapshot.internal.format.TitleIndex;
import io.github.wikigame.snapshot.internal.format.UpdateState;
import io.github.wikigame.snapshot.internal.format.WikiVersion;
import io.github.wikigame.snapshot.internal.io.FileAccess;
import io.github.wikigame.snapshot.internal.io.FileFaults;
import io.github.wikigame.snapshot.internal.io.FileStorage;
import io.github.wikigame.snapshot.internal.io.Storage;
import io.github.wikigame.snapshot.internal.io.TaskGroup;
import io.github.wikigame.xml.internal.PendingPages.Kind;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.FileSystemException;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.ObjDoubleConsumer;
import java.util.stream.Collectors;
import javax.xml.stream.XMLStreamException;
import org.apache.commons.io.input.CloseShieldInputStream;
import org.jspecify.annotations.Nullable;

/** Reads the parts of an XML dump into a {@link GraphBuilder}, as many at once as there are cores. */
public final class XmlImport {
    private static final int CORES = Runtime.getRuntime().availableProcessors();
    private static final int MAX_NAMED_LOSSES = 100;
    private static final int PAGES_PER_REPORT = 64;

    private final Path dump;
    private final List<Path> parts;
    private final Set<Integer> namespaces;
    private final ObjDoubleConsumer<String> progress;
    private final AtomicReference<@Nullable String> wiki = new AtomicReference<>();
    private final AtomicLong newestSecond = new AtomicLong();
    private final AtomicInteger losses = new AtomicInteger();
    private final AtomicReference<Capitals> capitals = new AtomicReference<>(Capitals.SIMPLE);
    private volatile List<SiteTitles.Namespace> spaces = List.of();
    private volatile @Nullable String mainPage;
    private volatile @Nullable String articleBase;
    private volatile boolean marksRedirects;

    /** Takes a file or a folder of parts, and the namespaces that hold articles. */
    public XmlImport(Path dump, Set<Integer> namespaces, ObjDoubleConsumer<String> progress) {
        this.dump = dump;
        this.parts = Parts.of(dump);
        this.namespaces = namespaces;
        this.progress = progress;
    }

    /** Says whether other users may not read the dump. */
    public boolean isPrivate() {
        return parts.stream().anyMatch(FileAccess::isPrivate);
    }

    /** Fills the graph by way of a temporary file, and returns the wiki and the day that the dump is of. */
    public WikiVersion fill(GraphBuilder graph, Path scratch) {
        graph.markProse();
        try (Storage storage = FileStorage.temporary(scratch)) {
            PendingPages pages = new PendingPages(graph, storage);
            readParts(graph, pages);
            if (!pages.hasArticles()) {
                throw new WikiSourceException(dump + " has no articles in the namespaces " + new TreeSet<>(namespaces)
                        + ", so no game could be played. Give other namespaces, or another dump.");
            }
            if (!marksRedirects) {
                pages.takeDoubtfulForRedirects();
            }
            SiteTitles site = new SiteTitles(spaces, Map.of(), requireNonNull(capitals.get()));
            graph.setCapitals(site.capitals());
            graph.setMainPage(mainPage);
            graph.setArticleBase(articleBase);
            pages.resolve(title -> requireNonNullElse(site.pageNamed(title), title), progress);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        String name = requireNonNullElse(wiki.get(), "");
        return new WikiVersion(
                name.isEmpty() ? WikiVersion.UNNAMED : name.substring(0, Math.min(80, name.length())),
                Parts.dateOf(parts.get(0))
                        .orElseGet(
                                () -> LocalDate.ofInstant(Instant.ofEpochSecond(newestSecond.get()), ZoneOffset.UTC)));
    }

    private void readParts(GraphBuilder graph, PendingPages pages) {
        Queue<Path> left = new ConcurrentLinkedQueue<>(parts);
        int readers = Math.min(CORES, parts.size());
        TaskGroup tasks = new TaskGroup();
        for (int i = 0; i < readers; i++) {
            tasks.add("xml", () -> {
                for (Path part; (part = left.poll()) != null; ) {
                    readPart(part, Math.max(2, CORES / readers), graph, pages);
                }
            });
        }
        tasks.run();
    }

    private void readPart(Path part, int threads, GraphBuilder graph, PendingPages pages) {
        String step = "Reading " + part.getFileName();
        try (PackedFile file = new PackedFile(part)) {
            file.forEachDocument(
                    threads,
                    in -> readDocument(part, in, graph, pages, () -> progress.accept(step, file.fractionRead())));
        } catch (FileSystemException e) {
            throw FileFaults.reading(part, e);
        } catch (IOException e) {
            throw damaged(part, e);
        }
        progress.accept(step, 1);
    }

    private void readDocument(Path part, InputStream in, GraphBuilder graph, PendingPages pages, Runnable report)
            throws IOException {
        try {
            PageReader reader = new PageReader(CloseShieldInputStream.wrap(in), namespaces);
            Capitals usual = Capitals.of(reader.language(), reader.generator());
            noteWiki(part, reader, usual);
            // The language settles i. The other doubtful letters wait until all titles have shown the wiki's rule.
            SiteTitles site =
                    new SiteTitles(reader.namespaces(), Map.of(), Capitals.SIMPLE.with("i", usual.apply("i")));
            boolean english = reader.language().matches("en(-.*)?");
            graph.setUpdateState(new UpdateState(
                    UpdateState.Basis.DUMP,
                    reader.namespaces().stream()
                            .filter(space -> namespaces.contains(space.number()))
                            .collect(Collectors.toMap(
                                    SiteTitles.Namespace::number, SiteTitles.Namespace::name, (a, b) -> a))));
            long count = 0;
            for (DumpPage page; (page = reader.next()) != null; count++) {
                newestSecond.accumulateAndGet(page.newest().second(), Math::max);
                if (page.redirect() != null) {
                    marksRedirects = true;
                }
                if (namespaces.contains(page.namespace())) {
                    add(page, site, english, graph, pages);
                }
                if (count % PAGES_PER_REPORT == 0) {
                    report.run();
                }
            }
        } catch (XMLStreamException e) {
            throw damaged(part, e);
        }
        // The parser takes a cut in the last checksum for the end of the file.
        in.transferTo(OutputStream.nullOutputStream());
    }

    private synchronized void noteWiki(Path part, PageReader reader, Capitals usual) {
        String name = reader.wiki();
        String first = wiki.compareAndExchange(null, name);
        if (first == null) {
            capitals.set(usual);
            spaces = reader.namespaces();
            mainPage = reader.mainPage();
            articleBase = reader.articleBase();
        } else if (!first.equals(name)) {
            throw new WikiSourceException(part + " is of the wiki " + Titles.quote(name) + ", and another part of "
                    + Titles.quote(first) + ". Keep each dump in a folder of its own.");
        }
    }

    private void add(DumpPage page, SiteTitles site, boolean english, GraphBuilder graph, PendingPages pages) {
        byte[] title = page.title().getBytes(UTF_8);
        if (!isTitle(title)) {
            graph.skip("pages with an empty or overlong title", 1);
            return;
        }
        String name = page.namespace() == 0
                ? page.title()
                : page.title().substring(page.title().indexOf(':') + 1);
        capitals.updateAndGet(rule -> rule.allowing(name));
        RedirectText start = RedirectText.of(page.newest().text(), site);
        String redirect = page.redirect();
        if (start != null && (redirect == null ? start.certain() : redirect.isEmpty())) {
            redirect = start.target();
        }
        if (redirect == null && page.newest().loss() != null) {
            String which = losses.incrementAndGet() <= MAX_NAMED_LOSSES ? Titles.quote(page.title()) : "further pages";
            graph.skip(
                    "the links of " + which + ", whose text is " + page.newest().loss(), 1);
        } else if (redirect != null && redirect.isEmpty()) {
            graph.skip("redirects whose target the dump does not give", 1);
        }
        Kind kind = redirect == null ? Kind.ARTICLE : Kind.REDIRECT;
        Set<String> targets = new LinkedHashSet<>();
        if (redirect == null && start != null && start.bare() && !english) {
            kind = Kind.DOUBTFUL;
            targets.add(start.target());
        }
        targets.addAll(
                redirect != null ? Set.of(redirect) : new Wikitext(page.newest().text(), site).proseLinks());
        pages.add(
                title,
                page.newest(),
                kind,
                targets.stream()
                        .map(target -> target.getBytes(UTF_8))
                        .filter(XmlImport::isTitle)
                        .toList());
    }

    private static boolean isTitle(byte[] title) {
        return title.length > 0 && title.length <= TitleIndex.MAX_BYTES;
    }

    private static RuntimeException damaged(Path part, Exception e) {
        if (Thread.currentThread().isInterrupted()) {
            return Futures.interrupted();
        }
        String how = requireNonNullElse(e.getMessage(), "it ends early").replace("\nMessage:", ":");
        return new WikiSourceException(
                part + " is cut short, damaged or no XML dump of a wiki (" + how + "). Download or export it again.",
                e);
    }
}
