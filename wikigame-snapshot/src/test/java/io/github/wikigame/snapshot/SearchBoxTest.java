package io.github.wikigame.snapshot;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.wikigame.WikiSourceException;
import io.github.wikigame.snapshot.internal.lookup.Words;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SearchBoxTest {
    private static final String LETTERS = "abcdж";

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            darwin charles | Charles Darwin
            DARWN          | Charles Darwin
            chrales_d      | Charles Darwin
            united k       | United Kingdom
            sao paulo      | São Paulo
            strasse        | Straße
            tromso         | Tromsø
            lodz           | Łódź
            istanbul       | İstanbul
            елка           | Ёлка
            ΟΔΟΣ           | Οδός
            大学           | 北京大学
            京             | 北京大学
            서우           | 서울
            acdc           | AC/DC
            (dc)           | AC/DC
            obrien         | Flann O’Brien
            o'brien        | Flann O’Brien
            hawaii         | Hawaiʻi
            """)
    void findsWhatPeopleType(String typed, String title) {
        try (WikiSnapshot snapshot = WikiSnapshot.inMemory("test", Snapshots.DAY, list -> list.link(title, "Zz"))) {
            assertThat(snapshot.search(typed, 10)).containsExactly(title);
            assertThat(snapshot.search(typed, 0)).isEmpty();
            assertThat(snapshot.search(" ?! ", 10)).isEmpty();
        }
    }

    @ParameterizedTest
    @CsvSource({
        "fes,Fes",
        "FES,Fes",
        "nato,NATO",
        "new_york,New York",
        "ipod,iPod",
        "izmir,İzmir",
        "ΟΔΌΣ,Οδός",
        "!!!,!!!"
    })
    void aTitleThatEqualsTheTextComesFirst(String typed, String title) {
        try (WikiSnapshot snapshot = WikiSnapshot.inMemory("test", Snapshots.DAY, list -> {
            list.page(title);
            IntStream.range(0, 12).forEach(i -> list.link("Hub", title + "tival " + i));
        })) {
            assertThat(snapshot.search(typed, 1)).containsExactly(title);
            assertThat(snapshot.search(typed, 20)).startsWith(title).doesNotHaveDuplicates();
            assertThat(snapshot.suggest(typed, 1)).containsExactly(title);
        }
    }

    @Test
    void ofEqualTitlesTheOneAsTypedComesFirstAndThenArticles() {
        try (WikiSnapshot snapshot = WikiSnapshot.inMemory("test", Snapshots.DAY, list -> {
            list.link("Fes", "Stimulation");
            list.redirect("FES", "Stimulation");
        })) {
            assertThat(snapshot.search("fes", 5)).containsExactly("Fes", "Stimulation");
            assertThat(snapshot.search("FES", 5)).containsExactly("Stimulation", "Fes");
        }
    }

    @Test
    void agreesWithAPlainScan() {
        Random random = new Random(13);
        for (int size : new int[] {0, 1, 30, 700}) {
            List<String> articles =
                    Stream.generate(() -> text(random)).distinct().limit(size).toList();
            Map<String, String> targets = new HashMap<>();
            articles.forEach(title -> targets.put(title, title));
            articles.forEach(title -> targets.putIfAbsent(text(random), articles.get(random.nextInt(size))));
            try (WikiSnapshot snapshot = WikiSnapshot.inMemory("test", Snapshots.DAY, list -> {
                articles.forEach(list::page);
                targets.entrySet().stream()
                        .filter(name -> !name.getKey().equals(name.getValue()))
                        .forEach(name -> list.redirect(name.getKey(), name.getValue()));
                for (int i = 0; i < 5 * size; i++) {
                    list.link(articles.get(random.nextInt(1 + size / 10)), articles.get(random.nextInt(size)));
                }
            })) {
                for (int i = 0; i < 40 * Integer.getInteger("games", 2); i++) {
                    String text = text(random);
                    List<String> typed = words(text);
                    List<String> found = scan(targets, words -> matches(typed, words));
                    if (found.isEmpty()) {
                        found = scan(targets, words -> nearlyMatches(typed, words));
                    }
                    int limit = 1 + random.nextInt(12);
                    assertThat(snapshot.search(text, limit))
                            .as(text)
                            .isEqualTo(found.stream()
                                    .sorted(Comparator.comparing((String title) -> !title.equals(targets.get(text)))
                                            .thenComparing(title ->
                                                    -snapshot.article(title).backlinkCount())
                                            .thenComparing(title -> title))
                                    .limit(limit)
                                    .toList());
                }
            }
        }
    }

    @Test
    void suggestRanksEveryTitleUnderALetterByItsBacklinks() {
        try (WikiSnapshot snapshot = WikiSnapshot.inMemory("test", Snapshots.DAY, list -> {
            IntStream.range(0, 12_000).forEach(i -> list.page("A" + i));
            IntStream.range(0, 50).forEach(i -> list.link("B", "A1"));
            IntStream.range(0, 3).forEach(i -> list.link("B" + i, "A9500"));
            IntStream.range(0, 2).forEach(i -> list.link("B" + i, "A5000"));
            list.redirect("A0 too", "A9500");
        })) {
            for (int time = 0; time < 2; time++) {
                assertThat(snapshot.suggest("a", 4)).containsExactly("A9500", "A0 too", "A5000", "A1");
            }
            assertThat(snapshot.suggest("A", Integer.MAX_VALUE)).hasSize(12_001);
        }
    }

    @Test
    void aFileOfFormat1SuggestsAndSaysHowToSearch() throws Exception {
        try (WikiSnapshot snapshot = WikiSnapshot.open(
                Path.of(getClass().getResource("format-1.snapshot").toURI()))) {
            assertThat(snapshot.article(snapshot.suggest("", 1).get(0)).backlinkCount())
                    .isEqualTo(snapshot.mostLinked(1).get(0).backlinkCount());
            assertThatThrownBy(() -> snapshot.search("a", 1))
                    .isInstanceOf(WikiSourceException.class)
                    .hasMessageContaining("Import it again");
        }
    }

    /** Files hold folded words, so a change here would hide titles in those that are already written. */
    @Test
    void everyJavaFoldsAlike() {
        Words words = new Words();
        CRC32 checksum = new CRC32();
        for (int c = 0; c < 0x20000; c++) {
            checksum.update(
                    words.ofTitle("a" + Character.toString(c) + "b").toString().getBytes(UTF_8));
        }
        assertThat(checksum.getValue()).isEqualTo(3520214841L);
    }

    private static String text(Random random) {
        return Stream.generate(() -> random.ints(1 + random.nextInt(6), 0, LETTERS.length())
                        .mapToObj(i -> LETTERS.substring(i, i + 1))
                        .collect(Collectors.joining()))
                .limit(1 + random.nextInt(3))
                .collect(Collectors.joining(" "));
    }

    private static List<String> words(String text) {
        return List.of(text.split(" "));
    }

    private static List<String> scan(Map<String, String> targets, Predicate<List<String>> test) {
        return targets.keySet().stream()
                .filter(title -> test.test(words(title)))
                .map(targets::get)
                .distinct()
                .toList();
    }

    private static boolean matches(List<String> typed, List<String> words) {
        return typed.isEmpty()
                || words.stream()
                        .anyMatch(word -> word.startsWith(typed.get(0))
                                && matches(typed.subList(1, typed.size()), without(words, word)));
    }

    private static boolean nearlyMatches(List<String> typed, List<String> words) {
        return typed.stream()
                .filter(typo -> typo.length() >= 4 && matches(without(typed, typo), words))
                .flatMap(typo -> edits(typo).stream())
                .anyMatch(edit -> matches(List.of(edit), words));
    }

    private static List<String> edits(String word) {
        List<String> edits = new ArrayList<>();
        for (int at = 0; at < word.length(); at++) {
            String before = word.substring(0, at);
            String after = word.substring(at + 1);
            edits.add(before + after);
            for (String letter : List.of(LETTERS.split(""))) {
                edits.add(before + letter + after);
                edits.add(before + letter + word.substring(at));
            }
            if (!after.isEmpty()) {
                edits.add(before + after.charAt(0) + word.charAt(at) + after.substring(1));
            }
        }
        return edits;
    }

    private static List<String> without(List<String> words, String word) {
        List<String> rest = new ArrayList<>(words);
        rest.remove(word);
        return rest;
    }
}
