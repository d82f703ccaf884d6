package io.github.wikigame.snapshot.internal.format;

import java.nio.ByteBuffer;

/** One page's links or backlinks, ascending, read in place in the mapped file. */
public final class PageList {
    private final ByteBuffer bytes;
    private final int offset;
    private final int width;
    private final int size;

    PageList(ByteBuffer bytes, int offset, int width, int size) {
        this.bytes = bytes;
        this.offset = offset;
        this.width = width;
        this.size = size;
    }

    /** Counts the pages. */
    public int size() {
        return size;
    }

    /** Returns one page. */
    public int get(int index) {
        // With a constant width the compiler unrolls the caller's loop and drops its bounds checks.
        return width == 3 ? get(index, 3) : get(index, width);
    }

    private int get(int index, int bytesEach) {
        return bytes.getInt(offset + index * bytesEach) & (int) MappedArray.maskOf(bytesEach);
    }

    /** Looks for a page by bisection. Well-linked pages have low numbers, so it first doubles its way from the front. */
    public boolean contains(int page) {
        int end = 16;
        while (end < size && get(end - 1) < page) {
            end *= 2;
        }
        int first = new Range(0, Math.min(end, size)).first(index -> get(index) >= page);
        return first < size && get(first) == page;
    }
}
