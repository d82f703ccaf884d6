package io.github.wikigame.snapshot.internal.tables;

import static java.util.Objects.requireNonNull;

import io.github.wikigame.internal.source.Call;
import io.github.wikigame.snapshot.internal.format.Adjacency;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The clicks from one page to all others along one direction, in one byte a page. */
public final class ClickTable {

    private static final int FAR = 255;

    /** Each page's clicks plus one, unless it is far; zero if it was not reached. */
    private final byte[] table;

    private final Map<Integer, Integer> far = new HashMap<>();
    private final List<Integer> histogram = new ArrayList<>();

    private ClickTable(int pages) {
        this.table = new byte[pages];
    }

    /** Searches breadth first from a root, no further than so many clicks. */
    public static ClickTable of(Adjacency lists, int root, int maxClicks) {
        ClickTable distances = new ClickTable(lists.pages());
        int[] queue = new int[lists.pages()];
        queue[0] = root;
        distances.put(root, 0);
        for (int clicks = 0, next = 0, size = 1; next < size; clicks++) {
            Call.blocking().checkCancelled();
            distances.histogram.add(size - next);
            for (int end = size; next < end; next++) {
                for (int page : clicks < maxClicks ? lists.list(queue[next]) : new int[0]) {
                    if (distances.clicks(page) < 0) {
                        distances.put(page, clicks + 1);
                        queue[size++] = page;
                    }
                }
            }
        }
        return distances;
    }

    /** Returns -1 for a page that was not reached. */
    public int clicks(int page) {
        int stored = Byte.toUnsignedInt(table[page]);
        return stored == FAR ? requireNonNull(far.get(page)) : stored - 1;
    }

    /** Returns the number of pages, reached or not. */
    public int pages() {
        return table.length;
    }

    /** Returns the number of pages at each distance, from zero on. */
    public List<Integer> histogram() {
        return Collections.unmodifiableList(histogram);
    }

    private void put(int page, int clicks) {
        table[page] = (byte) Math.min(clicks + 1, FAR);
        if (clicks + 1 >= FAR) {
            far.put(page, clicks);
        }
    }
}
