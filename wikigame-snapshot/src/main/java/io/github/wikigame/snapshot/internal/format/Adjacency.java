package io.github.wikigame.snapshot.internal.format;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Objects;
import java.util.stream.IntStream;

/** The sorted lists of one direction: each page's links, or each page's backlinks. */
public final class Adjacency {
    private static final VarHandle INTS = MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);
    private static final int PART = 128;

    private final MappedArray starts;
    private final MappedArray targets;
    private final int pages;

    /** Takes the section of where each list starts, and that of the lists. */
    public Adjacency(MappedArray starts, MappedArray targets) {
        this.starts = starts;
        this.targets = targets;
        this.pages = (int) starts.count() - 1;
    }

    /** Returns the number of lists. */
    public int pages() {
        return pages;
    }

    /** Returns the length of all lists together. */
    public long links() {
        return targets.count();
    }

    /** Returns the length of a page's list. */
    public int degree(int page) {
        return lengthOf(starts.get(page), starts.get(page + 1L));
    }

    /**
     * Reads a little of several lists. The reads do not depend on each other, so their cache misses overlap, which they
     * cannot while one list after another is scanned. The result is only there to keep the reads from being optimised away.
     */
    public long prefetch(int[] pages, int from, int to) {
        long sum = 0;
        for (int i = from; i < to; i++) {
            sum += targets.get(starts.get(pages[i]));
        }
        return sum;
    }

    /** Copies a page's whole list. */
    public int[] list(int page) {
        IntStream.Builder list = IntStream.builder();
        Cursor cursor = new Cursor();
        cursor.open(page);
        for (int count = cursor.next(); count > 0; count = cursor.next()) {
            Arrays.stream(cursor.part, 0, count).forEach(list);
        }
        return list.build().toArray();
    }

    /** Damage must not ask for an array of any size. */
    private int lengthOf(long start, long end) {
        return (int) Objects.checkIndex(end - start, pages + 1L);
    }

    /** Reads lists a part at a time, since a search often needs only the first few of a hub's million backlinks. */
    public final class Cursor {

        /** The pages that {@link #next} read last, which the caller may overwrite. */
        public final int[] part = new int[PART];

        private final byte[] bytes = new byte[PART * Long.BYTES];
        private long position;
        private int left;

        /** Moves to the start of a page's list. */
        public void open(int page) {
            position = starts.get(page);
            left = lengthOf(position, starts.get(page + 1L));
        }

        /** Fills {@link #part} and returns the number of pages in it, which is zero at the end of the list. */
        public int next() {
            int count = Math.min(left, PART);
            targets.copy(position, count, bytes);
            position += count;
            left -= count;
            // With a constant width the compiler unrolls the loop and drops its bounds checks.
            if (targets.width() == 3) {
                unpack(count, 3);
            } else {
                unpack(count, targets.width());
            }
            return count;
        }

        private void unpack(int count, int width) {
            int mask = (int) MappedArray.maskOf(width);
            for (int i = 0; i < count; i++) {
                part[i] = (int) INTS.get(bytes, i * width) & mask;
            }
        }
    }
}
