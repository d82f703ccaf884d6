package io.github.wikigame.internal.title;

import static java.util.concurrent.CompletableFuture.completedFuture;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the titles that start with a text in any case, in an index that tells the cases apart. It reads a batch of titles from
 * the text's first spelling on, and then skips to the next spelling that the batch has not ruled out. So it takes one read on
 * a small wiki, and about one a letter on the largest.
 */
public final class CaseScan {
    /** Turkish and Greek pairs that the simple mappings miss. */
    private static final Map<Integer, Integer> OTHER_FORMS =
            Map.of((int) 'i', (int) 'İ', (int) 'I', (int) 'ı', (int) 'Σ', (int) 'ς');

    private final String text;
    private final List<List<String>> forms;
    private final int batchSize;
    private final Function<String, CompletableFuture<List<String>>> titlesFrom;

    /**
     * Prepares a scan.
     *
     * @param namespace what stands before each title, such as "Portal:", or nothing
     * @param name the rest of the text, with spaces
     * @param titlesFrom reads {@code batchSize} titles in the index's order from a title on, or fewer at its end
     */
    public CaseScan(
            String namespace,
            String name,
            int batchSize,
            Function<String, CompletableFuture<List<String>>> titlesFrom) {
        this.text = namespace + name;
        this.forms = Stream.concat(
                        Stream.of(List.of(key(namespace))),
                        key(name).codePoints().mapToObj(CaseScan::formsOf))
                .toList();
        this.batchSize = batchSize;
        this.titlesFrom = titlesFrom;
    }

    /** Adds what some reads find to the titles known so far. Titles that are the whole text come first. */
    public CompletableFuture<List<String>> addTo(List<String> known, int maxReads) {
        return scan(firstSpelling(0, ""), maxReads, known)
                .thenApply(titles -> titles.stream()
                        .distinct()
                        .sorted(Comparator.comparing(title -> !title.equalsIgnoreCase(text)))
                        .toList());
    }

    private CompletableFuture<List<String>> scan(@Nullable String from, int readsLeft, List<String> found) {
        if (from == null || readsLeft == 0) {
            return completedFuture(found);
        }
        return titlesFrom.apply(from.replace('_', ' ')).thenCompose(batch -> {
            Stream<String> matches =
                    batch.stream().filter(title -> title.regionMatches(true, 0, text, 0, text.length()));
            return scan(
                    next(from, batch),
                    readsLeft - 1,
                    Stream.concat(found.stream(), matches).toList());
        });
    }

    private @Nullable String next(String from, List<String> batch) {
        // A wiki that goes back has capitalised the first letter, so none of its titles starts with the small one.
        if (batch.size() < batchSize || key(batch.get(0)).compareTo(from) < 0) {
            return null;
        }
        String last = key(batch.get(batch.size() - 1));
        // A spelling that the batch ends in is read again from its start, unless it has filled the batch.
        return firstSpelling(
                0, last.startsWith(from) ? from + '\0' : last.substring(0, Math.min(last.length(), from.length())));
    }

    /** Returns the first spelling of the letters from a position on that is not before a bound, if there is one. */
    private @Nullable String firstSpelling(int position, String bound) {
        if (position == forms.size()) {
            return bound.isEmpty() ? "" : null;
        }
        for (String letter : forms.get(position)) {
            String rest = null;
            if (bound.startsWith(letter)) {
                rest = firstSpelling(position + 1, bound.substring(letter.length()));
            } else if (letter.compareTo(bound) > 0) {
                rest = firstSpelling(position + 1, "");
            }
            if (rest != null) {
                return letter + rest;
            }
        }
        return null;
    }

    private static List<String> formsOf(int letter) {
        int upper = Character.toUpperCase(letter);
        return IntStream.of(letter, upper, Character.toLowerCase(upper), OTHER_FORMS.getOrDefault(letter, letter))
                .sorted()
                .distinct()
                .mapToObj(Character::toString)
                .toList();
    }

    /** The index has underscores for spaces, and they sort between the capitals and the small letters. */
    private static String key(String title) {
        return title.replace(' ', '_');
    }
}
