package io.github.wikigame.snapshot.internal.build;

import io.github.wikigame.snapshot.internal.format.PageList;
import java.util.Arrays;

/** Renumbers old lists, which leaves them in order but for a few pages, and sorts them in one pass. It is for one thread. */
final class ListMerger {
    private final Renumbering renumbering;
    private int[] run = new int[0];
    private int[] strays = new int[0];

    ListMerger(Renumbering renumbering) {
        this.renumbering = renumbering;
    }

    /** Adds an old list to the pages in a range of an array, ascending and without repeats, and returns the range's new end. */
    int merge(PageList old, int[] pages, int from, int to) {
        run = GraphBuilder.withRoomFor(old.size(), run);
        strays = GraphBuilder.withRoomFor(old.size() + to - from, strays);
        System.arraycopy(pages, from, strays, 0, to - from);
        int strayCount = to - from;
        int runLength = 0;
        // Setting aside both pages of each descent leaves an ascending run.
        for (int i = 0, last = -1; i < old.size(); i++) {
            int page = renumbering.of(old.get(i));
            if (page > last) {
                run[runLength++] = page;
                last = page;
            } else if (page >= 0) {
                strays[strayCount++] = page;
                strays[strayCount++] = run[--runLength];
                last = runLength == 0 ? -1 : run[runLength - 1];
            }
        }
        return interleave(runLength, strayCount, pages, from);
    }

    private int interleave(int runLength, int strayCount, int[] pages, int from) {
        Arrays.sort(strays, 0, strayCount);
        int end = from;
        int copied = 0;
        for (int i = 0; i < strayCount; i++) {
            int first = copied;
            while (copied < runLength && run[copied] <= strays[i]) {
                copied++;
            }
            System.arraycopy(run, first, pages, end, copied - first);
            end += copied - first;
            if (end == from || pages[end - 1] != strays[i]) {
                pages[end++] = strays[i];
            }
        }
        System.arraycopy(run, copied, pages, end, runLength - copied);
        return end + runLength - copied;
    }
}
