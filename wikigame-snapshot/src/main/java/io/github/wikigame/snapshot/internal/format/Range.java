package io.github.wikigame.snapshot.internal.format;

import java.util.function.IntPredicate;

/** Neighbours in a sorted list, from one number up to but without another. */
public record Range(int from, int to) {
    /** Says whether it holds no number. */
    public boolean isEmpty() {
        return from >= to;
    }

    /** Finds by halving the first number that passes a test which all later ones pass too, or else the end. */
    public int first(IntPredicate test) {
        int low = from;
        for (int high = to; low < high; ) {
            int middle = (low + high) >>> 1;
            if (test.test(middle)) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return low;
    }
}
