package io.github.wikigame.snapshot.internal.build;

import java.util.Arrays;

/** Sorts lists that are in order but for a few numbers, in little more than one pass. It is for one thread. */
final class NearlySorted {
    private int[] strays = new int[0];

    /** Sets aside both numbers of each descent, which leaves an ascending run, and then sorts those and merges them in. */
    void sort(int[] numbers, int from, int to) {
        strays = GraphBuilder.withRoomFor(to - from, strays);
        int count = 0;
        int runEnd = from;
        for (int i = from; i < to; i++) {
            int number = numbers[i];
            if (runEnd > from && number < numbers[runEnd - 1]) {
                strays[count++] = number;
                strays[count++] = numbers[--runEnd];
            } else {
                numbers[runEnd++] = number;
            }
        }
        Arrays.sort(strays, 0, count);
        for (; count > 0; count--) {
            int stray = strays[count - 1];
            for (; runEnd > from && numbers[runEnd - 1] > stray; runEnd--) {
                numbers[runEnd - 1 + count] = numbers[runEnd - 1];
            }
            numbers[runEnd - 1 + count] = stray;
        }
    }
}
