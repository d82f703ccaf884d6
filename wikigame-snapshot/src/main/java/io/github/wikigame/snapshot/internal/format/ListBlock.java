package io.github.wikigame.snapshot.internal.format;

import java.nio.ByteBuffer;

/**
 * A few lists that are read together. Most of a game's time is spent here, waiting for memory. Cache misses overlap only if
 * they are few instructions apart, so each loop does one small thing for all the lists. For one thread.
 */
public final class ListBlock {
    /** The most lists in a block. */
    public static final int SIZE = 16;

    private static final int CACHE_LINE = 64;
    private static final int FETCHED_BYTES = 5 * CACHE_LINE;

    private final MappedArray starts;
    private final MappedArray targets;
    private final long[] positions = new long[SIZE];
    private final int[] lengths = new int[SIZE];
    private int size;

    @SuppressWarnings("UnusedVariable") // keeps the reads from being optimised away
    private int fetched;

    ListBlock(MappedArray starts, MappedArray targets) {
        this.starts = starts;
        this.targets = targets;
    }

    /** Takes the lists of the pages in a range of an array, and brings their beginnings into the processor's cache. */
    public void fetch(int[] pages, int from, int to) {
        size = to - from;
        for (int i = 0; i < size; i++) {
            long start = starts.getSmall(pages[from + i]);
            positions[i] = start * targets.width();
            lengths[i] = (int) (starts.getSmall(pages[from + i] + 1) - start) * targets.width();
        }
        int sum = 0;
        for (int ahead = 0; ahead < FETCHED_BYTES; ahead += CACHE_LINE) {
            for (int i = 0; i < size; i++) {
                sum += targets.segmentAt(positions[i])
                        .get(targets.offsetOf(positions[i]) + Math.min(ahead, lengths[i]));
            }
        }
        fetched = sum;
    }

    /**
     * Passes over the lists that have no page in a set, which is nearly all of them.
     *
     * @param bits a bit a page, in a power of two of words
     * @return the first list, from one on, that may have such a page, or else the number of lists
     */
    public int skipListsOutside(long[] bits, int from) {
        for (int list = from; list < size; list++) {
            ByteBuffer bytes = targets.segmentAt(positions[list]);
            int first = targets.offsetOf(positions[list]);
            if (targets.width() != 3 || lengths[list] > bytes.limit() - first - 2 * Long.BYTES) {
                return list;
            }
            // Four pages at a time. Reading past the list's end saves a second loop, and can only give a false alarm.
            long found = 0;
            for (int at = first, end = first + lengths[list]; at < end; at += 12) {
                found |= bitsOfTwo(bytes.getLong(at), bits) | bitsOfTwo(bytes.getLong(at + 6), bits);
            }
            if ((found & 1) != 0) {
                return list;
            }
        }
        return size;
    }

    /** Takes two pages of three bytes, and returns a word whose lowest bit is set if either's is. The mask saves a bounds check. */
    private static long bitsOfTwo(long pages, long[] bits) {
        int mask = bits.length - 1;
        return bits[(int) (pages >>> 6) & 0x3FFFF & mask] >>> pages
                | bits[(int) (pages >>> 30) & 0x3FFFF & mask] >>> (pages >>> 24);
    }
}
