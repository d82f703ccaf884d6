package io.github.wikigame.internal.title;

import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.concurrent.CompletableFuture.failedFuture;

import io.github.wikigame.PageNotFoundException;
import io.github.wikigame.WikiGameException;
import io.github.wikigame.internal.Futures;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Finds titles to offer for one that is missing, in a source that can list titles by their beginning. */
public final class CloseTitles {
    /** How many titles are worth listing for one beginning. */
    public static final int PER_PREFIX = 200;

    private static final int OFFERED = 5;

    private CloseTitles() {}

    /**
     * Tries up to three ever shorter beginnings, and returns the titles that are a few edits away or go on from it. If the
     * source fails or a limit is reached there are none: the page is known to be missing, and that is the news.
     */
    public static CompletableFuture<List<String>> to(
            String typed, Function<String, CompletableFuture<List<String>>> startingWith) {
        List<String> candidates = Titles.candidates(typed);
        String title = candidates.get(candidates.size() - 1);
        int length = title.codePointCount(0, title.length());
        CompletableFuture<List<String>> close = completedFuture(List.of());
        for (int prefix : IntStream.of(length, 2 * length / 3, Math.min(3, length / 3))
                .filter(n -> n > 0)
                .distinct()
                .toArray()) {
            close = close.thenCompose(found -> !found.isEmpty()
                    ? completedFuture(found)
                    : startingWith
                            .apply(title.substring(0, title.offsetByCodePoints(0, prefix)))
                            .thenApply(titles -> closest(title, titles)));
        }
        return Futures.recover(close, WikiGameException.class, failure -> completedFuture(List.of()));
    }

    /** Fails with a {@link PageNotFoundException} that offers what {@link #to} finds. */
    public static <T> CompletableFuture<T> notFound(
            String typed, String where, Function<String, CompletableFuture<List<String>>> startingWith) {
        return to(typed, startingWith)
                .thenCompose(close -> failedFuture(new PageNotFoundException(typed, where, close)));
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
