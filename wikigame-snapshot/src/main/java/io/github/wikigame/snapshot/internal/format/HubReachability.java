package io.github.wikigame.snapshot.internal.format;

import io.github.wikigame.snapshot.internal.io.TaskGroup;
import java.io.IOException;
import java.util.Arrays;
import java.util.BitSet;

/**
 * Which pages the hub, page 0, leads to, and which lead to it. On a wiki most pages do both, so a pair without a path
 * usually has one page that is joined to the hub and one that is not, which rules it out without a search.
 */
public final class HubReachability {
    private static final int FROM_HUB = 1;
    private static final int TO_HUB = 2;

    private final MappedArray flags;

    /** Takes the section {@link Section#REACH}. */
    public HubReachability(MappedArray flags) {
        this.flags = flags;
    }

    /** Says whether there can be no path: one would lead the hub on from the start to the end, or lead the start on from the end to the hub. */
    public boolean rulesOut(int start, int end) {
        long ofStart = flags.get(start);
        long ofEnd = flags.get(end);
        return (ofStart & ~ofEnd & FROM_HUB) != 0 || (ofEnd & ~ofStart & TO_HUB) != 0;
    }

    /** Writes the section, once the lists of both directions have been written. */
    public static void write(SectionWriter out, int pages) throws IOException {
        BitSet fromHub = new BitSet(pages);
        BitSet toHub = new BitSet(pages);
        if (pages > 0) {
            TaskGroup tasks = new TaskGroup();
            tasks.add(
                    "reach",
                    () -> mark(fromHub, out.readerOf(Section.LINK_STARTS), out.readerOf(Section.LINKS), pages));
            tasks.add(
                    "reach",
                    () -> mark(toHub, out.readerOf(Section.BACKLINK_STARTS), out.readerOf(Section.BACKLINKS), pages));
            tasks.run();
        }
        out.section(
                pages, FROM_HUB | TO_HUB, page -> (fromHub.get(page) ? FROM_HUB : 0) | (toHub.get(page) ? TO_HUB : 0));
    }

    private static void mark(BitSet reached, SectionReader starts, SectionReader lists, int pages) throws IOException {
        int[] queue = new int[pages];
        int size = 1;
        reached.set(0);
        for (int next = 0, levelEnd = 1; next < size && size < pages; next++) {
            if (next == levelEnd) {
                // In the file's order, a level is read from front to back.
                Arrays.sort(queue, next, size);
                levelEnd = size;
            }
            for (long link = starts.get(queue[next]), end = starts.get(queue[next] + 1L); link < end; link++) {
                int page = (int) lists.get(link);
                if (!reached.get(page)) {
                    reached.set(page);
                    queue[size++] = page;
                }
            }
        }
    }
}
