package io.github.wikigame.snapshot.internal.search;

import io.github.wikigame.snapshot.internal.format.ListBlock;
import io.github.wikigame.snapshot.internal.format.PageList;
import java.util.Arrays;

/** One bit a page. At a million pages that is 125 KB, which stays in the processor's cache. */
final class PageSet {
    private final long[] words;

    PageSet(int pages) {
        this.words = new long[2 * Integer.highestOneBit(pages / Long.SIZE | 1)];
    }

    void add(int page) {
        words[page >>> 6] |= 1L << page;
    }

    boolean contains(int page) {
        return (words[page >>> 6] >>> page & 1) != 0;
    }

    void remove(int page) {
        words[page >>> 6] &= ~(1L << page);
    }

    /** Returns the first list of a block, from one on, that may have a page of the set, or else the block's size. */
    int nextListIn(ListBlock block, int from) {
        return block.skipListsOutside(words, from);
    }

    /** Adds a list's pages, appends those that are new to a queue without branching on it, and returns the queue's new size. */
    int addNew(PageList list, int[] queue, int size) {
        long[] bits = words;
        int end = size;
        for (int i = 0; i < list.size(); i++) {
            int page = list.get(i);
            long word = bits[page >>> 6];
            bits[page >>> 6] = word | 1L << page;
            queue[end] = page;
            end += (int) (~word >>> page) & 1;
        }
        return end;
    }

    /** Empties a set that holds no page but these. */
    void clear(int[] pages, int count) {
        if (count > words.length / 2) {
            Arrays.fill(words, 0);
            return;
        }
        for (int i = 0; i < count; i++) {
            words[pages[i] >>> 6] = 0;
        }
    }
}
