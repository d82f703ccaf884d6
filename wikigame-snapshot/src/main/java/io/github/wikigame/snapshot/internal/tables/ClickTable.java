package io.github.wikigame.snapshot.internal.tables;

import java.util.AbstractList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/** The clicks from one page to all others along one direction, in one byte a page, or five past 253 clicks. */
public final class ClickTable {
    private static final int FAR = 255;

    /** Each page's clicks plus one, unless it is far; zero if it was not reached. */
    private final byte[] near;

    /** The clicks of the far pages; empty until there is one. */
    private int[] far = {};

    private int[] counts = new int[16];
    private int levels;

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
        return new AbstractList<>() {
            @Override
            public Integer get(int clicks) {
                return counts[Objects.checkIndex(clicks, levels)];
            }

            @Override
            public int size() {
                return levels;
            }
        };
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
        if (clicks == counts.length) {
            counts = Arrays.copyOf(counts, 2 * clicks);
        }
        counts[clicks] += to - from;
        levels = clicks + 1;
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
