package io.github.wikigame.snapshot.internal.build;

import java.util.stream.IntStream;

/**
 * Maps old page numbers to new ones. Long runs of pages move by the same amount, so it keeps a bit for where each run starts,
 * and one shift a run. That fits in a core's own cache, which an array of all pages does not.
 */
final class Renumbering {
    /** For every 32 pages: those bits in the upper half, and the number of earlier runs in the lower. */
    private final long[] blocks;

    private final int[] shifts;

    /** Takes each old page's new number, or -1. */
    Renumbering(int[] newPages) {
        IntStream.Builder runs = IntStream.builder();
        this.blocks = new long[newPages.length / Integer.SIZE + 1];
        for (int page = 0, count = 0; page < newPages.length; page++) {
            if (page % Integer.SIZE == 0) {
                blocks[page / Integer.SIZE] = count;
            }
            if (page == 0 || newPages[page] != newPages[page - 1] + 1) {
                blocks[page / Integer.SIZE] |= Long.MIN_VALUE >>> (page % Integer.SIZE);
                runs.add(newPages[page] - page);
                count++;
            }
        }
        this.shifts = runs.build().toArray();
    }

    int of(int page) {
        long block = blocks[page >>> 5];
        int runsUpToPage = (int) block + Long.bitCount(block >>> (63 - (page & 31)));
        return page + shifts[runsUpToPage - 1];
    }
}
