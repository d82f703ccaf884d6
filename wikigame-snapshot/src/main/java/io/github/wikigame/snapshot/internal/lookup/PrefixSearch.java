package io.github.wikigame.snapshot.internal.lookup;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.wikigame.internal.title.Titles;
import io.github.wikigame.snapshot.internal.format.TitleIndex;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Completes the beginning of a title. */
public final class PrefixSearch {
    private final TitleIndex titles;

    /** Takes the titles to choose from. */
    public PrefixSearch(TitleIndex titles) {
        this.titles = titles;
    }

    /** Completes a prefix as typed, and with a capital first letter. */
    public List<String> suggest(String typed, int limit) {
        String tidy = Normalizer.normalize(typed.stripLeading(), Normalizer.Form.NFC);
        String spaced = tidy.replace('_', ' ');
        return startingWith(
                Stream.of(tidy, spaced, Titles.capitalised(spaced)).distinct().toList(), limit);
    }

    /** Lists titles that start with one of the prefixes. A lower page number means more backlinks. */
    List<String> startingWith(List<String> prefixes, int limit) {
        return prefixes.stream()
                .flatMap(prefix -> namesStartingWith(prefix.getBytes(UTF_8)).boxed())
                .sorted(Comparator.comparingInt(titles::pageOfName)
                        .thenComparing(name -> titles.nameOfPage(titles.pageOfName(name)) != name))
                .limit(limit)
                .map(name -> new String(titles.bytesOf(name), UTF_8))
                .toList();
    }

    private IntStream namesStartingWith(byte[] prefix) {
        int low = 0;
        for (int high = titles.names(); low < high; ) {
            int middle = (low + high) >>> 1;
            if (Arrays.compareUnsigned(titles.bytesOf(middle), prefix) < 0) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return IntStream.range(low, titles.names()).takeWhile(name -> {
            int firstDifference = Arrays.mismatch(titles.bytesOf(name), prefix);
            return firstDifference < 0 || firstDifference == prefix.length;
        });
    }
}
