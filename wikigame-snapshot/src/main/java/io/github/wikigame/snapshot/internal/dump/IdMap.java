package io.github.wikigame.snapshot.internal.dump;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A number for each row id of a table. Ids are dense, so it is an array, in blocks that are made when first used. */
final class IdMap {
    /** No row has the id. */
    static final int UNKNOWN = -2;

    /** The row exists, and is of no interest. */
    static final int OTHER = -1;

    private static final int BLOCK_BITS = 10;
    private static final long DENSE_IDS = 1L << 32;

    private int[] @Nullable [] blocks = new int[0][];
    private final Map<Long, Integer> outliers = new HashMap<>();

    int get(long id) {
        long block = id >>> BLOCK_BITS;
        if (block >= blocks.length) {
            return outliers.getOrDefault(id, UNKNOWN);
        }
        int[] values = blocks[(int) block];
        return values == null ? UNKNOWN : values[(int) id & ((1 << BLOCK_BITS) - 1)] + UNKNOWN;
    }

    void put(long id, int value) {
        if (id < 0 || id >= DENSE_IDS) {
            outliers.put(id, value);
            return;
        }
        int block = (int) (id >>> BLOCK_BITS);
        if (block >= blocks.length) {
            blocks = Arrays.copyOf(blocks, Integer.highestOneBit(block | 1) * 2);
        }
        int[] values = blocks[block];
        if (values == null) {
            values = new int[1 << BLOCK_BITS];
            blocks[block] = values;
        }
        values[(int) id & ((1 << BLOCK_BITS) - 1)] = value - UNKNOWN;
    }
}
