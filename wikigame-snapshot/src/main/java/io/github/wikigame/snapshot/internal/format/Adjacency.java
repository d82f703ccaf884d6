package io.github.wikigame.snapshot.internal.format;

import java.util.Objects;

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
        return lengthOf(starts.getSmall(page), starts.getSmall(page + 1));
    }

    /** Returns a page's list, which may be read only while the file is. */
    public PageList of(int page) {
        long start = starts.getSmall(page);
        return targets.list(start, lengthOf(start, starts.getSmall(page + 1)));
    }

    /** Returns an empty block of these lists, for one thread. */
    public ListBlock newBlock() {
        return new ListBlock(starts, targets);
    }

    /** Copies a page's whole list. */
    public int[] list(int page) {
        PageList list = of(page);
        int[] copy = new int[list.size()];
        for (int i = 0; i < copy.length; i++) {
            copy[i] = list.get(i);
        }
        return copy;
    }

    /** Damage must not ask for an array of any size. */
    private int lengthOf(long start, long end) {
        return (int) Objects.checkIndex(end - start, pages + 1L);
    }
}
