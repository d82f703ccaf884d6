package io.github.wikigame.snapshot.internal.build;

import io.github.wikigame.internal.source.Direction;
import io.github.wikigame.snapshot.internal.format.Graph;
import io.github.wikigame.snapshot.internal.format.Section;
import io.github.wikigame.snapshot.internal.format.SectionWriter;
import io.github.wikigame.snapshot.internal.format.SnapshotFile;
import io.github.wikigame.snapshot.internal.format.TitleIndex;
import io.github.wikigame.snapshot.internal.io.ProgressListener;
import io.github.wikigame.snapshot.internal.search.GameSearch;
import java.io.IOException;

/** Turns a finished {@link GraphBuilder} into the sections of the file. */
public final class SnapshotWriter {
    private final GraphBuilder graph;
    private final SectionWriter out;
    private final long sortBytes;
    private final ProgressListener listener;

    /** Takes the graph, an empty file, and the most heap that sorting links may use. */
    public SnapshotWriter(GraphBuilder graph, SectionWriter out, long sortBytes, ProgressListener listener) {
        this.graph = graph;
        this.out = out;
        this.sortBytes = sortBytes;
        this.listener = listener;
    }

    /** Writes the whole file. The graph takes no more titles afterwards. */
    public Counts write() throws IOException {
        listener.onProgress("Sorting titles", 0);
        graph.titles().seal();
        PageNumbering numbering = new PageNumbering(graph);
        writeNames(numbering);
        listener.onProgress("Sorting titles", 1);
        LinkSorter sorter = new LinkSorter(graph, numbering, sortBytes, listener);
        long links = sorter.write(Direction.FORWARD, out);
        sorter.write(Direction.BACKWARD, out);
        listener.onProgress("Indexing", 0);
        try (SnapshotFile written = out.readBack()) {
            GameSearch.writeSections(Graph.of(written), out);
            new WordIndexWriter(Graph.of(written), out).write();
        }
        listener.onProgress("Indexing", 1);
        out.finish();
        return new Counts(numbering.pages(), numbering.names() - numbering.pages(), links);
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

    /** What a file holds. */
    public record Counts(int articles, int redirects, long links) {}
}
