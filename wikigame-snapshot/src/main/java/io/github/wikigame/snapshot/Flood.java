package io.github.wikigame.snapshot;

import static java.util.Objects.requireNonNull;

import io.github.wikigame.internal.Call;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The clicks from one page to all others along one direction, in one byte a page. */
final class Flood {

    private static final int FAR = 255;

    /** Each page's clicks plus one, unless it is far; zero if it was not reached. */
    private final byte[] table;

    private final Map<Integer, Integer> far = new HashMap<>();
    private final List<Integer> histogram = new ArrayList<>();

    private Flood(int pages) {
        this.table = new byte[pages];
    }

    static Flood of(Adjacency lists, int root, int maxClicks) {
        Flood flood = new Flood(lists.pages());
        Wave wave = new Wave(lists, true);
        PageSet nothing = new PageSet(lists.pages());
        wave.start(root, Obstacles.NONE);
        for (int clicks = 0; wave.frontierSize() > 0; clicks++) {
            Call.foreground().checkCancelled();
            flood.histogram.add(wave.frontierSize());
            for (int index = wave.frontierStart(); index < wave.frontierEnd(); index++) {
                flood.put(wave.page(index), clicks);
                if (clicks < maxClicks) {
                    wave.expand(index, nothing, List.of(), true);
                }
            }
            wave.finishLevel();
        }
        return flood;
    }

    /** Returns -1 for a page that was not reached. */
    int clicks(int page) {
        int stored = Byte.toUnsignedInt(table[page]);
        return stored == FAR ? requireNonNull(far.get(page)) : stored - 1;
    }

    int pages() {
        return table.length;
    }

    List<Integer> histogram() {
        return Collections.unmodifiableList(histogram);
    }

    private void put(int page, int clicks) {
        table[page] = (byte) Math.min(clicks + 1, FAR);
        if (clicks + 1 >= FAR) {
            far.put(page, clicks);
        }
    }
}
