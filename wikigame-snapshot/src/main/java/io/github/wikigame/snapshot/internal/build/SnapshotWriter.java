package io.github.wikigame.snapshot.internal.build;

import io.github.wikigame.internal.question.Direction;
import io.github.wikigame.snapshot.internal.format.Graph;
import io.github.wikigame.snapshot.internal.format.Section;
import io.github.wikigame.snapshot.internal.format.SectionWriter;
import io.github.wikigame.snapshot.internal.format.SnapshotFile;
import io.github.wikigame.snapshot.internal.format.TitleIndex;
import io.github.wikigame.snapshot.internal.format.UpdateState;
import io.github.wikigame.snapshot.internal.lookup.LinkFinder;
import io.github.wikigame.snapshot.internal.search.GameSearch;
import java.io.IOException;
import java.util.function.ObjDoubleConsumer;
import java.util.stream.IntStream;

/** Turns a finished {@link GraphBuilder} into the sections of the file. */
public final class SnapshotWriter {
    private final GraphBuilder graph;
    private final SectionWriter out;
    private final long sortBytes;
    private final ObjDoubleConsumer<String> progress;

    /** Takes the graph, an empty file, and the most heap that sorting links may use. */
    public SnapshotWriter(GraphBuilder graph, SectionWriter out, long sortBytes, ObjDoubleConsumer<String> progress) {
        this.graph = graph;
        this.out = out;
        this.sortBytes = sortBytes;
        this.progress = progress;
    }

    /** Writes the whole file. The graph takes no more titles afterwards. */
    public Counts write() throws IOException {
        progress.accept("Sorting titles", 0);
        graph.linkFile().flush();
        graph.titles().seal();
        PageNumbering numbering = new PageNumbering(graph);
        writeNames(numbering);
        progress.accept("Sorting titles", 1);
        LinkSorter sorter = new LinkSorter(numbering.pages(), sortBytes, progress);
        writeLinks(numbering, sorter);
        graph.classes().write(numbering, sorter, out);
        progress.accept("Indexing", 0);
        Counts counts;
        try (SnapshotFile written = out.readBack()) {
            counts = Counts.of(Graph.of(written), graph.skipped());
            GameSearch.writeSections(Graph.of(written), out);
            new WordIndexWriter(Graph.of(written), out).write();
        }
        progress.accept("Indexing", 1);
        if (graph.isProse()) {
            out.section(Section.PROSE, 0, 0, i -> 0);
        }
        UpdateState state = graph.updateState();
        if (state != null) {
            state.write(out);
        }
        out.finish();
        return counts;
    }

    /** Writes the lists of both directions, and apart from them the pages that link to themselves. */
    private void writeLinks(PageNumbering numbering, LinkSorter sorter) throws IOException {
        int[] sources = numbering.sources();
        boolean[] linksToItself = new boolean[numbering.pages()];
        LinkSorter.Filter toOthers = (list, page) -> {
            if (list == page) {
                linksToItself[page] = true;
            }
            return list != page;
        };
        int[] lengths = countRows(Direction.FORWARD, sources, numbering.pages());
        sorter.write(
                "Sorting links",
                new LinkSorter.Pairs(graph.linkFile(), 0, sources, numbering.targets(), toOthers),
                graph.keptLists(Direction.FORWARD, numbering),
                lengths,
                out);
        out.end(Section.LINKS);
        out.starts(Section.LINK_STARTS, lengths);

        lengths = countRows(Direction.BACKWARD, numbering.targets(), numbering.pages());
        sorter.write(
                "Sorting backlinks",
                new LinkSorter.Pairs(graph.linkFile(), 1, numbering.targets(), sources, toOthers),
                graph.keptLists(Direction.BACKWARD, numbering),
                lengths,
                out);
        out.end(Section.BACKLINKS);
        out.starts(Section.BACKLINK_STARTS, lengths);

        int[] selfLinked = IntStream.range(0, numbering.pages())
                .filter(page -> linksToItself[page])
                .toArray();
        if (graph.knowsSelfLinks()) {
            out.section(LinkFinder.SELF_LINKS, selfLinked.length, numbering.pages(), i -> selfLinked[i]);
        }
    }

    /** Bounds each list's length. Repeats and self links are not dropped yet. */
    private int[] countRows(Direction direction, int[] owners, int pages) {
        int[] lengths = new int[pages];
        for (int title = 0; title < owners.length; title++) {
            if (owners[title] >= 0) {
                lengths[owners[title]] += graph.count(direction, title);
            }
        }
        return lengths;
    }

    private void writeNames(PageNumbering numbering) throws IOException {
        TitleTable titles = graph.titles();
        int names = numbering.names();
        int[] lengths = new int[names];
        int[] slots = new int[names + names / 2 + 1];
        out.begin(0xFF);
        for (int name = 0; name < names; name++) {
            int title = numbering.titleOf(name);
            lengths[name] = titles.length(title);
            out.put(titles.chunk(title), titles.offset(title), lengths[name]);
            int slot = TitleIndex.firstSlot(
                    TitleIndex.hash(titles.chunk(title), titles.offset(title), lengths[name]), slots.length);
            while (slots[slot] != 0) {
                slot = (slot + 1) % slots.length;
            }
            slots[slot] = name + 1;
        }
        out.end(Section.NAME_BYTES);
        out.starts(Section.NAME_STARTS, lengths);
        out.section(
                Section.NAME_PAGES, names, numbering.pages(), name -> numbering.targets()[numbering.titleOf(name)]);
        out.section(Section.NAME_SLOTS, slots.length, names, slot -> slots[slot]);
        out.section(Section.PAGE_NAMES, numbering.pages(), names, numbering::nameOf);
    }
}
