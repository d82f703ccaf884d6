package io.github.wikigame.snapshot;

import java.util.Arrays;
import java.util.Objects;

/** The sorted lists of one direction: each page's links, or each page's backlinks. */
final class Adjacency {
    private final Column starts;
    private final Column targets;
    private final int pages;

    Adjacency(Column starts, Column targets) {
        this.starts = starts;
        this.targets = targets;
        this.pages = (int) starts.count() - 1;
    }

    int pages() {
        return pages;
    }

    long links() {
        return targets.count();
    }

    int degree(int page) {
        return lengthOf(starts.get(page), starts.get(page + 1L));
    }

    /** Puts a page's list into the buffer, and returns its length. */
    int read(int page, Buffer buffer) {
        long start = starts.get(page);
        int length = lengthOf(start, starts.get(page + 1L));
        if (length > buffer.pages.length) {
            buffer.pages = new int[Math.max(length, 2 * buffer.pages.length)];
        }
        targets.get(start, buffer.pages, length);
        return length;
    }

    int[] list(int page) {
        Buffer buffer = new Buffer();
        int length = read(page, buffer);
        return Arrays.copyOf(buffer.pages, length);
    }

    /** Damage must not ask for an array of any size. */
    private int lengthOf(long start, long end) {
        return (int) Objects.checkIndex(end - start, pages + 1L);
    }

    /** Room for one list, to use again and again. */
    static final class Buffer {
        int[] pages = new int[256];
    }
}
