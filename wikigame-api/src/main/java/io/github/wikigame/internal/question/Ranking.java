package io.github.wikigame.internal.question;

import java.util.regex.Pattern;

/**
 * A random order of titles that depends only on a seed. Replicas agree on it, and the first title of a set stays the first
 * whichever others are deleted. Changing it would change every daily puzzle.
 */
public record Ranking(long seed) {
    private static final Pattern LIST_OR_DATE =
            Pattern.compile("^(Lists? of|Index of|Outline of|Timeline of|Liste|Список) "
                    + "|^(AD )?\\d+(s| BC| год| in .*)?$|\\((disambiguation|identifier|Begriffsklärung|значения)\\)$");

    /** Says whether a title is that of a list, a year or a disambiguation page, which make poor puzzles. */
    public static boolean isPoorEnd(String title) {
        return LIST_OR_DATE.matcher(title).find();
    }

    /** Returns a title's hash, which is never negative. The lowest comes first. */
    public long of(String title) {
        long hash = mix(seed);
        for (int i = 0; i < title.length(); i++) {
            hash = mix(hash + title.charAt(i));
        }
        return hash >>> 1;
    }

    /** Returns an unrelated order for one purpose. */
    public Ranking derive(String purpose) {
        return new Ranking(of(purpose));
    }

    /** A step of SplitMix64. */
    private static long mix(long value) {
        long bits = value + 0x9E3779B97F4A7C15L;
        bits = (bits ^ (bits >>> 30)) * 0xBF58476D1CE4E5B9L;
        bits = (bits ^ (bits >>> 27)) * 0x94D049BB133111EBL;
        return bits ^ (bits >>> 31);
    }
}
