package io.github.wikigame.snapshot.internal.format;

/** Two numbers in one long, such as the pages of a link. */
public final class IntPairs {
    private IntPairs() {}

    /** Packs two numbers, so that pairs sort by the first. */
    public static long of(int from, int to) {
        return (long) from << Integer.SIZE | Integer.toUnsignedLong(to);
    }

    /** Returns the first number. */
    public static int from(long pair) {
        return (int) (pair >> Integer.SIZE);
    }

    /** Returns the second number. */
    public static int to(long pair) {
        return (int) pair;
    }
}
