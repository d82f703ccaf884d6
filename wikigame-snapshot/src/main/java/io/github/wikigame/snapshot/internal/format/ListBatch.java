package io.github.wikigame.snapshot.internal.format;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/**
 * Several short lists, copied end to end. A game mostly waits for memory and for the ends of short loops: here the
 * lists' cache misses overlap, and one loop scans them all. For one thread at a time.
 */
public final class ListBatch {
    /** The most lists that it holds. */
    public static final int MAX_LISTS = 8;

    private static final VarHandle INTS = MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);
    private static final int MAX_LINKS = 1 << 14;

    private final MappedArray starts;
    private final MappedArray targets;
    private final long[] firsts = new long[MAX_LISTS];
    private final long[] ends = new long[MAX_LISTS];
    private final byte[] bytes;
    private int size;

    @SuppressWarnings("UnusedVariable") // keeps the reads that fetch the lists from being optimised away
    private long prefetched;

    ListBatch(MappedArray starts, MappedArray targets) {
        this.starts = starts;
        this.targets = targets;
        this.bytes = new byte[MAX_LINKS * targets.width() + Integer.BYTES];
    }

    /** Copies the lists of some pages, or returns false if they are too long, and so better read in place. */
    public boolean load(int[] pages, int from, int to) {
        int lists = to - from;
        for (int i = 0; i < lists; i++) {
            firsts[i] = starts.get(pages[from + i]);
            ends[i] = starts.get(pages[from + i] + 1L);
        }
        long links = 0;
        for (int i = 0; i < lists; i++) {
            prefetched += targets.get(firsts[i]) + targets.get(ends[i]);
            links += ends[i] - firsts[i];
        }
        if (links > MAX_LINKS) {
            return false;
        }
        size = 0;
        for (int i = 0; i < lists; i++) {
            int length = (int) (ends[i] - firsts[i]);
            targets.copy(firsts[i], length, bytes, size * targets.width());
            size += length;
        }
        return true;
    }

    /** Says whether any list has a page whose bit is set. */
    public boolean anyIn(long[] bits) {
        // With a constant width the compiler unrolls the loop and drops its bounds checks.
        return targets.width() == 3 ? anyIn(bits, 3) : anyIn(bits, targets.width());
    }

    private boolean anyIn(long[] bits, int width) {
        int mask = (int) MappedArray.maskOf(width);
        for (int i = 0; i < size; i++) {
            int page = (int) INTS.get(bytes, i * width) & mask;
            if ((bits[page >>> 6] & 1L << page) != 0) {
                return true;
            }
        }
        return false;
    }
}
