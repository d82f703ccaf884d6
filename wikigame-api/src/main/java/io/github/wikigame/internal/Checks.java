package io.github.wikigame.internal;

import java.time.Duration;

/** Argument checks, so that every builder words its complaints alike. */
public final class Checks {
    private static final Duration FOREVER = Duration.ofDays(36_500);

    private Checks() {}

    /** Returns the value if it is one or more. */
    public static int positive(int value, String name) {
        return (int) positive((long) value, name);
    }

    /** Returns the value if it is one or more. */
    public static long positive(long value, String name) {
        if (value <= 0) {
            throw new IllegalArgumentException(name + " must be 1 or more, but is " + value);
        }
        return value;
    }

    /** Returns the value if it is more than zero, cut to a century so that sums of nanoseconds cannot overflow. */
    public static Duration positive(Duration value, String name) {
        if (value.compareTo(Duration.ZERO) <= 0) {
            throw new IllegalArgumentException(name + " must be more than zero, but is " + value);
        }
        return value.compareTo(FOREVER) > 0 ? FOREVER : value;
    }

    /** Returns the value if it is zero or more. */
    public static int notNegative(int value, String name) {
        if (value < 0) {
            throw new IllegalArgumentException(name + " must be 0 or more, but is " + value);
        }
        return value;
    }

    /** Throws {@link IllegalArgumentException} unless the condition holds. */
    public static void that(boolean condition, String complaint) {
        if (!condition) {
            throw new IllegalArgumentException(complaint);
        }
    }
}
