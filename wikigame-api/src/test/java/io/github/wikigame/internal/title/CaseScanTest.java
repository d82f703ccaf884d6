package io.github.wikigame.internal.title;

import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import java.util.List;
import java.util.NavigableSet;
import java.util.Random;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;

class CaseScanTest {
    private static final int BATCH = 20;

    private final Random random = new Random(1);
    private final NavigableSet<String> index = new TreeSet<>(Comparator.comparing(title -> title.replace(' ', '_')));
    private int reads;

    @Test
    void findsWhatReadingEveryTitleFinds() {
        while (index.size() < 5_000) {
            index.add(word("aAbBёЁ 1", 1 + random.nextInt(7)));
        }
        for (int i = 0; i < 300; i++) {
            String text = word("aAbBёЁ 1", 4 + random.nextInt(2));

            assertThat(scan(text))
                    .containsExactlyInAnyOrderElementsOf(index.stream()
                            .filter(title -> title.regionMatches(true, 0, text, 0, text.length()))
                            .toList());
        }
    }

    @Test
    void skipsTheSpellingsThatNoTitleHasAndPutsTheWholeTextFirst() {
        for (int i = 0; i < 1_000; i++) {
            index.addAll(List.of("NEW " + i, "New " + i, "New York " + i, "New York CITY " + i, "Zoo " + i));
        }
        index.add("New York City");

        assertThat(scan("new york city")).startsWith("New York City").contains("New York CITY 0");
        assertThat(reads).isLessThan(10);
    }

    private List<String> scan(String text) {
        return new CaseScan("", text, BATCH, from -> {
                    reads++;
                    return completedFuture(
                            index.tailSet(from).stream().limit(BATCH).toList());
                })
                .addTo(List.of(), 100)
                .join();
    }

    private String word(String letters, int length) {
        return random.ints(length, 0, letters.length())
                .mapToObj(at -> letters.substring(at, at + 1))
                .collect(joining());
    }
}
