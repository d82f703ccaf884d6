package io.github.wikigame.snapshot.internal.tables;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The clicks from one page to all others along one direction, in one byte a page, or five past 253 clicks. */
public final class ClickTable {
    private static final int FAR = 255;

    /** Each page's clicks plus one, unless it is far; zero if it was not reached. */
    private final byte[] near;

    /** The clicks of the far pages; empty until there is one. */
    private int[] far = {};

    private final List<Integer> counts = new ArrayList<>();

    ClickTable(int pages) {
        this.near = new byte[pages];
    }

    /** Returns -1 for a page that was not reached. */
    public int clicks(int page) {
        int stored = Byte.toUnsignedInt(near[page]);
        return stored == FAR ? far[page] : stored - 1;
    }

    /** Returns the number of pages at each distance, from zero on. */
    public List<Integer> histogram() {
        return Collections.unmodifiableList(counts);
    }

    /** Records some pages, in any number of calls a level, with the levels in order. */
    void put(int[] pages, int from, int to, int clicks) {
        if (from == to) {
            return;
        }
        byte stored = (byte) Math.min(clicks + 1, FAR);
        for (int i = from; i < to; i++) {
            near[pages[i]] = stored;
        }
        if (stored == (byte) FAR) {
            putFar(pages, from, to, clicks);
        }
        if (clicks == counts.size()) {
            counts.add(0);
        }
        counts.set(clicks, counts.get(clicks) + to - from);
    }

    private void putFar(int[] pages, int from, int to, int clicks) {
        if (far.length == 0) {
            far = new int[near.length];
        }
        for (int i = from; i < to; i++) {
            far[pages[i]] = clicks;
        }
    }
}
