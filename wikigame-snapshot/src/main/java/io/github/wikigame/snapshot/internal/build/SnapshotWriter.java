package io.github.wikigame.snapshot.internal.build;

import io.github.wikigame.internal.source.Direction;
import io.github.wikigame.snapshot.internal.format.HubReachability;
import io.github.wikigame.snapshot.internal.format.Section;
import io.github.wikigame.snapshot.internal.format.SectionWriter;
import io.github.wikigame.snapshot.internal.format.TitleIndex;
import io.github.wikigame.snapshot.internal.format.WikiVersion;
import io.github.wikigame.snapshot.internal.io.ProgressListener;
import java.io.IOException;
import java.nio.channels.FileChannel;

/** Turns a finished {@link GraphBuilder} into the sections of the file, in the order of {@link Section}. */
public final class SnapshotWriter {
    private final GraphBuilder graph;
    private final SectionWriter out;
    private final long sortBytes;
    private final ProgressListener listener;

    /** Takes the graph, an empty file, and the most heap that sorting links may use. */
    public SnapshotWriter(GraphBuilder graph, FileChannel channel, long sortBytes, ProgressListener listener) {
        this.graph = graph;
        this.out = new SectionWriter(channel);
        this.sortBytes = sortBytes;
        this.listener = listener;
    }

    /** Writes the whole file. The graph takes no more titles afterwards. */
    public Counts write(WikiVersion version) throws IOException {
        listener.onProgress("Sorting titles", 0);
        graph.titles().seal();
        PageNumbering numbering = new PageNumbering(graph);
        writeNames(numbering);
        listener.onProgress("Sorting titles", 1);
        LinkSorter sorter = new LinkSorter(graph, numbering, sortBytes, listener);
        long links = sorter.write(Direction.FORWARD, out);
        sorter.write(Direction.BACKWARD, out);
        HubReachability.write(out, numbering.pages());
        out.header(version);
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
        out.end();
        out.starts(lengths);
        out.section(names, numbering.pages(), name -> numbering.targets()[numbering.titleOf(name)]);
        out.section(slots.length, names, slot -> slots[slot]);
        out.section(numbering.pages(), names, numbering::nameOf);
    }

    /** What a file holds. */
    public record Counts(int articles, int redirects, long links) {}
}
