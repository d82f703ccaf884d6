package io.github.wikigame.snapshot.internal.build;

import io.github.wikigame.internal.question.Direction;
import io.github.wikigame.snapshot.internal.format.Graph;
import io.github.wikigame.snapshot.internal.format.Section;
import io.github.wikigame.snapshot.internal.format.SectionWriter;
import io.github.wikigame.snapshot.internal.format.SnapshotFile;
import io.github.wikigame.snapshot.internal.format.TitleIndex;
import io.github.wikigame.snapshot.internal.io.TaskGroup;
import io.github.wikigame.snapshot.internal.lookup.LinkFinder;
import io.github.wikigame.snapshot.internal.search.GameSearch;
import java.io.IOException;
import java.util.Arrays;
import java.util.function.ObjDoubleConsumer;
import java.util.stream.IntStream;

/**
 * Turns a finished {@link GraphBuilder} into the sections of an empty file.
 *
 * @param sortBytes the most heap that sorting links may use
 */
record SnapshotWriter(GraphBuilder graph, SectionWriter out, long sortBytes, ObjDoubleConsumer<String> progress) {
    /** Writes the whole file. The graph takes no more titles afterwards. */
    Counts write() throws IOException {
        progress.accept("Sorting titles", 0);

        graph.titles().seal();
        PageNumbering numbering = new PageNumbering(graph);
        numberPagesAndWriteNames(numbering);
        progress.accept("Sorting titles", 1);
        LinkSorter sorter = new LinkSorter(out, numbering.pages(), sortBytes, progress);
        writeLinks(numbering, sorter);
        graph.classes().write(numbering, sorter, out);
        progress.accept("Indexing", 0);
        Counts counts;
        try (SnapshotFile written = out.readBack()) {
            counts = Counts.of(Graph.of(written), graph.skipped());
            writeIndexes(Graph.of(written), numbering);
        }
        progress.accept("Indexing", 1);
        graph.writeOrigin(out);
        out.finish();
        return counts;
    }

    private void writeIndexes(Graph written, PageNumbering numbering) {
        WordIndexWriter words = new WordIndexWriter(written, out);
        TaskGroup tasks = new TaskGroup();
        tasks.add("index", () -> GameSearch.writeSections(written, out));
        tasks.add(
                "words",
                () -> words.read(
                        graph.kept().map(KeptLinks::old).flatMap(KeptWords::of).orElse(null),
                        numbering.sortedTitles()));
        tasks.run();
        words.write();
    }

    /** Writes the lists of both directions, and apart from them the pages that link to themselves. */
    private void writeLinks(PageNumbering numbering, LinkSorter sorter) {
        int[] sources = numbering.sources();
        boolean[] linksToItself = new boolean[numbering.pages()];
        LinkSorter.Filter toOthers = (list, page) -> {
            if (list == page) {
                linksToItself[page] = true;
            }
            return list != page;
        };
        int[] targets = numbering.targets();
        KeptLinks.Renumbered kept = graph.kept()
                .map(links -> links.renumber(sources, numbering.pages()))
                .orElse(KeptLinks.Renumbered.NONE);
        sorter.write(
                "Sorting links",
                new LinkSorter.Pairs(graph.linkFile(), 0, sources, targets, toOthers),
                kept.links(),
                countRows(Direction.FORWARD, sources, numbering.pages()),
                Section.LINKS,
                Section.LINK_STARTS);
        sorter.write(
                "Sorting backlinks",
                new LinkSorter.Pairs(graph.linkFile(), 1, targets, sources, toOthers),
                kept.backlinks(),
                countRows(Direction.BACKWARD, targets, numbering.pages()),
                Section.BACKLINKS,
                Section.BACKLINK_STARTS);

        int[] selfLinked = IntStream.range(0, numbering.pages())
                .filter(page -> linksToItself[page] || kept.selfLinked().get(page))
                .toArray();
        if (graph.knowsSelfLinks()) {
            out.section(LinkFinder.SELF_LINKS, selfLinked, numbering.pages());
        }
    }

    /** Counts each list's pairs. Repeats and self links are not dropped yet. */
    private int[] countRows(Direction direction, int[] owners, int pages) {
        int[] lengths = new int[pages];
        for (int title = 0; title < owners.length; title++) {
            int rows = graph.count(direction, title);
            if (rows > 0 && owners[title] >= 0) {
                lengths[owners[title]] += rows;
            }
        }
        return lengths;
    }

    private void numberPagesAndWriteNames(PageNumbering numbering) {
        TitleTable titles = graph.titles();
        int[] sorted = numbering.sortedTitles();
        int names = sorted.length;
        int[] slots = new int[names + names / 2 + 1];
        TaskGroup tasks = new TaskGroup();
        tasks.add("hash", () -> fillSlots(sorted, slots));
        tasks.add("names", () -> titles.write(sorted, out, Section.NAME_BYTES, Section.NAME_STARTS));
        tasks.add("pages", numbering::numberPages);
        tasks.run();
        out.section(
                Section.NAME_PAGES, names, numbering.pages(), name -> numbering.targets()[sorted[name]]);
        out.section(Section.NAME_SLOTS, slots, names);
        out.section(Section.PAGE_NAMES, numbering.pages(), names, numbering::nameOf);
    }

    /** Hashes all titles first, so that the cache misses in the table overlap. */
    private void fillSlots(int[] sorted, int[] slots) {
        int[] hashes = Arrays.stream(sorted).map(graph.titles()::hash).toArray();
        for (int name = 0; name < hashes.length; name++) {
            int slot = TitleIndex.firstSlot(hashes[name], slots.length);
            while (slots[slot] != 0) {
                slot = (slot + 1) % slots.length;
            }
            slots[slot] = name + 1;
        }
    }
}
