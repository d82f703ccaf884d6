package io.github.wikigame.snapshot.internal.lookup;

import java.util.function.IntPredicate;

/** Neighbours in a sorted list, from one number up to but without another. */
record Range(int from, int to) {
    boolean isEmpty() {
        return from >= to;
    }

    /** Finds by halving the first number that passes a test which all later ones pass too, or else the end. */
    int first(IntPredicate test) {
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
