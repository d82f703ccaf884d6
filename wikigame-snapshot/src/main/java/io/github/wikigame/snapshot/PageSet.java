package io.github.wikigame.snapshot;

import java.util.Arrays;

/** One bit a page. At a million pages that is 125 KB, which stays in the processor's cache. */
final class PageSet {
    private final long[] words;

    PageSet(int pages) {
        this.words = new long[pages / Long.SIZE + 1];
    }

    boolean contains(int page) {
        return (words[page >>> 6] & 1L << page) != 0;
    }

    /** Returns 1 if the page is new and 0 if not, so that callers can count without a branch. */
    int add(int page) {
        long word = words[page >>> 6];
        words[page >>> 6] = word | 1L << page;
        return (int) (~word >>> page & 1);
    }

    /** Empties a set that holds no page but these. */
    void clear(int[] pages, int count) {
        if (count > words.length / 8) {
            Arrays.fill(words, 0);
            return;
        }
        for (int i = 0; i < count; i++) {
            words[pages[i] >>> 6] = 0;
        }
    }
}
