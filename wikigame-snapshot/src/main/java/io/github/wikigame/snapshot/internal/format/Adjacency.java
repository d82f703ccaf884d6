package io.github.wikigame.snapshot.internal.format;

import java.util.Objects;
import java.util.stream.IntStream;

/** The sorted lists of one direction: each page's links, or each page's backlinks. */
public final class Adjacency {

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

    /** Returns a page's list, which may be read only while the file is. */
    public PageList of(int page) {
        long start = starts.get(page);
        return targets.list(start, lengthOf(start, starts.get(page + 1L)));
    }

    /**
     * Reads the first cache lines of several lists. The reads do not depend on each other, so their misses overlap, which they
     * cannot while one list after another is scanned. The result is only there to keep the reads from being optimised away.
     */
    public long prefetch(int[] pages, int from, int to) {
        long sum = 0;
        for (int i = from; i < to; i++) {
            sum += targets.touch(starts.get(pages[i]), starts.get(pages[i] + 1L));
        }
        return sum;
    }

    /** Copies a page's whole list. */
    public int[] list(int page) {
        PageList list = of(page);
        return IntStream.range(0, list.size()).map(list::get).toArray();
    }

    /** Damage must not ask for an array of any size. */
    private int lengthOf(long start, long end) {
        return (int) Objects.checkIndex(end - start, pages + 1L);
    }
}
