package io.github.wikigame.internal;

import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Finds titles to offer for one that is missing, in a source that can list titles by their beginning. */
public final class CloseTitles {
    /** How many titles are worth listing for one beginning. */
    public static final int PER_PREFIX = 200;

    private static final int OFFERED = 5;

    private CloseTitles() {}

    /** Tries up to three ever shorter beginnings, and returns the titles that are a few edits away or go on from it. */
    public static List<String> to(String typed, Function<String, List<String>> startingWith) {
        List<String> candidates = Titles.candidates(typed);
        String title = candidates.get(candidates.size() - 1);
        int length = title.codePointCount(0, title.length());
        return IntStream.of(length, 2 * length / 3, Math.min(3, length / 3))
                .filter(prefix -> prefix > 0)
                .distinct()
                .mapToObj(prefix -> title.substring(0, title.offsetByCodePoints(0, prefix)))
                .map(prefix -> closest(title, startingWith.apply(prefix)))
                .filter(close -> !close.isEmpty())
                .findFirst()
                .orElse(List.of());
    }

    private static List<String> closest(String title, List<String> titles) {
        return titles.stream()
                .filter(other -> !other.equals(title))
                .filter(other -> other.startsWith(title) || edits(title, other) <= Math.max(2, title.length() / 4))
                .sorted(Comparator.comparingInt(other -> edits(title, other)))
                .limit(OFFERED)
                .toList();
    }

    /** Levenshtein's distance, ignoring case. */
    private static int edits(String a, String b) {
        int[] row = IntStream.rangeClosed(0, b.length()).toArray();
        for (int i = 0; i < a.length(); i++) {
            int diagonal = row[0]++;
            for (int j = 0; j < b.length(); j++) {
                int replaced = diagonal + (a.regionMatches(true, i, b, j, 1) ? 0 : 1);
                diagonal = row[j + 1];
                row[j + 1] = Math.min(replaced, 1 + Math.min(row[j], diagonal));
            }
        }
        return row[b.length()];
    }
}
