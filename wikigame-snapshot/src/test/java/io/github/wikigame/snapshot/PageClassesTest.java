package io.github.wikigame.snapshot;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.github.wikigame.GameRequest;
import io.github.wikigame.GameResult;
import io.github.wikigame.Rules;
import io.github.wikigame.WikiGame;
import io.github.wikigame.WikiSourceException;
import io.github.wikigame.core.Referee;
import io.github.wikigame.core.WikiGames;
import io.github.wikigame.testkit.TestWiki;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PageClassesTest {
    /** Its pages have the ids from 80,000,001 on, in this order. */
    private static final TestWiki SMALL =
            new TestWiki().page("A").page("B").page("C").redirect("R", "A").chain("A", "B", "C");

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void gamesEqualAPlainSearchOverTheFilteredGraph(long seed) {
        Random random = new Random(seed);
        TestWiki wiki = new TestWiki().withRandomPages(200, 4, seed);
        List<String> articles = wiki.articles();
        Set<String> banned = new HashSet<>();
        SnapshotImporter.to(file()).sortBytes(256).importLinks("testwiki", Snapshots.DAY, list -> {
            for (String page : articles) {
                wiki.clicksFrom(page).forEach(to -> list.link(page, to));
                int category = random.nextInt(12);
                list.category(page, "Category:Kind_" + category);
                list.category(page, "Kind " + category);
                boolean marked = random.nextInt(15) == 0;
                if (marked) {
                    list.disambiguation(page);
                }
                if (marked || category == 1) {
                    banned.add(page);
                }
            }
        });
        Map<String, Integer> backlinks = new HashMap<>();
        articles.forEach(page -> wiki.clicksFrom(page).forEach(to -> backlinks.merge(to, 1, Integer::sum)));
        backlinks.keySet().stream()
                .sorted(Comparator.<String>comparingInt(page -> -backlinks.get(page))
                        .thenComparing(page -> page))
                .limit(9)
                .forEach(banned::add);
        List<String> allowed =
                articles.stream().filter(page -> !banned.contains(page)).toList();
        Rules rules = Rules.none()
                .avoidingCategory("kind 1")
                .avoidingCategory("No such kind")
                .avoidingDisambiguation()
                .avoidingMostLinked(9);

        try (WikiSnapshot snapshot = WikiSnapshot.open(file())) {
            for (WikiGame game : List.of(
                    WikiGames.builder(snapshot).rules(rules).build(),
                    WikiGames.builder(snapshot).rules(rules).unbatched().build())) {
                for (int i = 0; i < 40; i++) {
                    String start = allowed.get(random.nextInt(allowed.size()));
                    String end = allowed.get(random.nextInt(allowed.size()));
                    GameResult result = game.solve(GameRequest.of(start, end).withMaxDepth(50));
                    assertThat(result instanceof GameResult.Found found ? found.clicks() : -1)
                            .isEqualTo(clicks(wiki, start, end, banned));
                }
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"verbs,B", "Verbs,A", "Nouns,A"})
    void aCategoryIsFoundAsTypedBeforeItsOtherCaseIsTried(String typed, String left) {
        try (WikiSnapshot snapshot = WikiSnapshot.inMemory("testwiki", Snapshots.DAY, list -> {
            List.of("A", "B").forEach(page -> list.link("Start", page));
            List.of("A", "B").forEach(page -> list.link(page, "End"));
            list.category("A", "verbs");
            list.category("B", "Verbs");
            list.category("B", "nouns");
        })) {
            WikiGame game = WikiGames.builder(snapshot)
                    .rules(Rules.none().avoidingCategory(typed))
                    .build();

            assertThat(game.shortestPaths(GameRequest.of("Start", "End")).stream())
                    .containsExactly(List.of("Start", left, "End"));
        }
    }

    @ParameterizedTest
    @CsvSource({"name,false", "id,false", "both,false", "name,true", "id,true"})
    void readsEachLayoutOfCategoriesAndPassesOverLongValues(String layout, boolean oneFile) throws IOException {
        TestDumps dumps = new TestDumps(SMALL, TestDumps.Layout.WIKIMEDIA, 1);
        dumps.addRow("linktarget", "7,14,'Café_people'");
        dumps.addRow("linktarget", "8,10,'Café_people'");
        dumps.tables.put(
                "categorylinks",
                switch (layout) {
                    case "name" ->
                        table(
                                "categorylinks",
                                "cl_from cl_to cl_sortkey",
                                "80000001,'Café_people','\\'),('",
                                "80000002,'Café_people',0xFF",
                                "80000004,'Café_people',''",
                                "5,'Café_people',''",
                                "80000003,'',''");
                    case "id" ->
                        table(
                                "categorylinks",
                                "cl_from cl_sortkey cl_target_id",
                                "80000001,'',7",
                                "80000002,'',7",
                                "80000004,'',7",
                                "5,'',7",
                                "80000003,'',8");
                    default ->
                        table(
                                "categorylinks",
                                "cl_from cl_to cl_target_id",
                                "80000001,'Café_people',NULL",
                                "80000002,'',7",
                                "5,'',7",
                                "80000003,'',NULL");
                });
        dumps.tables.put(
                "page_props",
                table(
                        "page_props",
                        "pp_page pp_propname pp_value pp_sortkey",
                        "80000001,'templatedata','" + "\\'),(\\\\".repeat(200_000) + "',NULL",
                        "80000003,'disambiguation','',NULL",
                        "80000004,'disambiguation','',NULL"));
        Path place = oneFile
                ? Files.writeString(folder.resolve("all.sql"), String.join("", dumps.tables.values()))
                : dumps.writeTo(folder.resolve("dumps"));

        assertThat(SnapshotImporter.to(file()).importDumps(place).skippedRows())
                .isEqualTo(Map.of("category rows without a page", 1L, "category rows without a category", 1L));
        assertThat(members(Rules.none().avoidingCategory("Café people"))).containsExactlyInAnyOrder("A", "B");
        assertThat(members(Rules.none().avoidingCategory("Café"))).isEmpty();
        assertThat(members(Rules.none().avoidingDisambiguation())).containsExactly("C");
    }

    @Test
    void readsWikimediasOwnDumps() throws IOException {
        Path samples = Path.of(System.getProperty("wikigame.data", "none"), "dump-samples");
        assumeTrue(Files.isDirectory(samples));
        TestDumps dumps = new TestDumps(SMALL, TestDumps.Layout.WIKIMEDIA, 1);
        dumps.addRow("page", "1341,0,'Member','',0,0.5,NULL");
        dumps.addRow("linktarget", "208,14,'Users'");
        dumps.tables.replaceAll((name, text) -> text.replace("Database: testwiki", ""));
        Path place = dumps.writeTo(folder.resolve("dumps"));
        Path categories = place.resolve("testwiki-20261201-categorylinks.sql.gz");
        Files.copy(samples.resolve("aawiki-20260101-categorylinks.sql.gz"), categories);
        SnapshotImporter.to(file()).importDumps(place);
        assertThat(members(Rules.none().avoidingCategory("Users"))).containsExactly("Member");

        Files.delete(categories);
        Files.copy(
                samples.resolve("loginwiki-20240501-page_props.sql.gz"),
                place.resolve("testwiki-20261201-page_props.sql.gz"));
        assertThat(SnapshotImporter.to(file()).importDumps(place).articleCount())
                .isEqualTo(4);
    }

    @Test
    void categoriesByIdNeedTheLinkTargets() throws IOException {
        TestDumps dumps = new TestDumps(SMALL, TestDumps.Layout.TITLES, 1);
        dumps.tables.put("categorylinks", table("categorylinks", "cl_from cl_target_id", "80000001,7"));
        Path place = dumps.writeTo(folder.resolve("dumps"));

        assertThatThrownBy(() -> SnapshotImporter.to(file()).importDumps(place))
                .isInstanceOf(WikiSourceException.class)
                .hasMessageContaining("linktarget");
    }

    @Test
    void aFileWithoutTheSectionsNamesTheDumpToImport() {
        GameRequest request = GameRequest.of("A", "C");
        try (WikiSnapshot snapshot = Snapshots.of(SMALL, folder)) {
            for (WikiGame game : List.of(
                    WikiGames.twoWay(snapshot),
                    WikiGames.builder(snapshot).unbatched().build())) {
                assertThatThrownBy(
                                () -> game.solve(request.withRules(Rules.none().avoidingCategory("X"))))
                        .isInstanceOf(UnsupportedOperationException.class)
                        .hasMessageContaining("categorylinks");
                assertThatThrownBy(
                                () -> game.solve(request.withRules(Rules.none().avoidingDisambiguation())))
                        .isInstanceOf(UnsupportedOperationException.class)
                        .hasMessageContaining("page_props");
            }
        }
    }

    @Test
    void aClickBackToTheSamePageIsLegalOnlyWhereThereIsSuchALink() {
        SnapshotImporter.to(file()).importLinks("testwiki", Snapshots.DAY, list -> {
            list.redirect("To A", "A");
            list.redirect("To C", "C");
            list.link("A", "To A");
            list.link("A", "B");
            list.link("B", "B");
            list.link("B", "C");
        });
        try (WikiSnapshot snapshot = WikiSnapshot.open(file())) {
            Referee referee = Referee.of(WikiGames.twoWay(snapshot));

            assertThat(snapshot.linkCount()).isEqualTo(2);
            assertThat(referee.check(List.of("A", "To A", "B", "B", "C")).isLegal())
                    .isTrue();
            assertThat(referee.check(List.of("B", "C", "To C")).isLegal()).isFalse();
            assertThat(referee.check(List.of("A", "C")).isLegal()).isFalse();
        }
    }

    private Path file() {
        return folder.resolve("classes.snapshot");
    }

    private List<String> members(Rules rules) {
        try (WikiSnapshot snapshot = WikiSnapshot.open(file())) {
            return Snapshots.banned(snapshot, rules);
        }
    }

    private static String table(String name, String columns, String... rows) {
        return "CREATE TABLE `" + name + "` (\n"
                + Arrays.stream(columns.split(" "))
                        .map(column -> "  `" + column + "` blob")
                        .collect(joining(",\n"))
                + "\n);\nINSERT INTO `" + name + "` VALUES (" + String.join("),(", rows) + ");\n-- Dump completed\n";
    }

    private static int clicks(TestWiki wiki, String start, String end, Set<String> banned) {
        Map<String, Integer> clicks = new HashMap<>(Map.of(start, 0));
        for (Queue<String> queue = new ArrayDeque<>(List.of(start)); !queue.isEmpty(); ) {
            String page = queue.remove();
            for (String next : wiki.clicksFrom(page)) {
                if (!banned.contains(next) && clicks.putIfAbsent(next, clicks.get(page) + 1) == null) {
                    queue.add(next);
                }
            }
        }
        return clicks.getOrDefault(end, -1);
    }
}
