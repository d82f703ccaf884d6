package io.github.wikigame.snapshot;

/** Two numbers in one long, such as the pages of a link. */
final class Pairs {
    private Pairs() {}

    static long of(int from, int to) {
        return (long) from << Integer.SIZE | Integer.toUnsignedLong(to);
    }

    static int from(long pair) {
        return (int) (pair >> Integer.SIZE);
    }

    static int to(long pair) {
        return (int) pair;
    }
}
