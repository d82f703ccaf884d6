package io.github.wikigame.snapshot;

import io.github.wikigame.internal.Direction;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.util.Map;

/** Turns a finished {@link Draft} into the sections of the file, in the order of {@link Section}. */
final class SnapshotWriter {
    private final Draft draft;
    private final SectionWriter out;
    private final long sortBytes;
    private final ImportListener listener;

    SnapshotWriter(Draft draft, FileChannel channel, long sortBytes, ImportListener listener) {
        this.draft = draft;
        this.out = new SectionWriter(channel);
        this.sortBytes = sortBytes;
        this.listener = listener;
    }

    SnapshotImporter.Report write(Edition edition) throws IOException {
        listener.onProgress("Sorting titles", 0);
        draft.titles().seal();
        Numbering numbering = new Numbering(draft);
        writeNames(numbering);
        listener.onProgress("Sorting titles", 1);
        LinkSorter sorter = new LinkSorter(draft, numbering, sortBytes, listener);
        long links = sorter.write(Direction.FORWARD, out);
        sorter.write(Direction.BACKWARD, out);
        Reach.write(out, numbering.pages());
        out.header(edition);
        return new Written(numbering.pages(), numbering.names() - numbering.pages(), links, draft.skipped());
    }

    private void writeNames(Numbering numbering) throws IOException {
        TitleTable titles = draft.titles();
        int names = numbering.names();
        int[] lengths = new int[names];
        int[] slots = new int[names + names / 2 + 1];
        out.begin(0xFF);
        for (int name = 0; name < names; name++) {
            int title = numbering.titleOf(name);
            lengths[name] = titles.length(title);
            out.put(titles.chunk(title), titles.offset(title), lengths[name]);
            int slot =
                    Names.firstSlot(Names.hash(titles.chunk(title), titles.offset(title), lengths[name]), slots.length);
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

    private record Written(int articleCount, int redirectCount, long linkCount, Map<String, Long> skippedRows)
            implements SnapshotImporter.Report {}
}
