package io.github.wikigame.snapshot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.github.wikigame.GameRequest;
import io.github.wikigame.GameResult;
import io.github.wikigame.Rules;
import io.github.wikigame.WikiGame;
import io.github.wikigame.core.Puzzles;
import io.github.wikigame.core.WikiGames;
import io.github.wikigame.testkit.TestWiki;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PuzzlesTest {
    @ParameterizedTest
    @CsvSource({"3, 0", "4, 0", "4, 20", "7, 0"})
    void successiveSeedsSpreadTheirStartsOnWikispeedia(int clicks, int hubs) throws Exception {
        assumeTrue(System.getProperty("wikigame.data") != null, "needs -Dwikigame.data");

        assertSpread(TestWiki.read(Path.of(System.getProperty("wikigame.data"), "wikispeedia")), clicks, hubs);
    }

    @ParameterizedTest
    @CsvSource({"3, 0", "6, 0", "6, 5"})
    void aRemotePageDoesNotStartMostLongPuzzles(int clicks, int hubs) throws Exception {
        TestWiki wiki = new TestWiki().withRandomPages(600, 6, 1);

        assertSpread(wiki.chain("Far", "Nearer", "Near", wiki.articles().get(0)), clicks, hubs);
    }

    private static void assertSpread(TestWiki wiki, int clicks, int hubs) {
        Rules rules = Rules.none().avoidingMostLinked(hubs);
        try (WikiSnapshot snapshot = WikiSnapshot.inMemory(
                "test",
                LocalDate.EPOCH,
                list -> wiki.links().forEach((from, links) -> links.forEach(to -> list.link(from, to))))) {
            WikiGame game = WikiGames.builder(snapshot).rules(rules).build();
            Map<String, Integer> starts = new HashMap<>();
            for (int seed = 0; seed < 100; seed++) {
                GameRequest puzzle = Puzzles.of(game)
                        .withSeed(seed)
                        .pairs(clicks, 1)
                        .findFirst()
                        .orElseThrow()
                        .request();
                assertThat(game.play(puzzle.start(), puzzle.end(), 99)).hasSize(clicks + 1);
                starts.merge(puzzle.start(), 1, Integer::sum);
            }

            assertThat(Collections.max(starts.values())).isLessThanOrEqualTo(6);
            assertThat(Puzzles.of(game).withSeed(7).pairs(clicks, 3))
                    .isEqualTo(Puzzles.of(game).withSeed(7).pairs(clicks, 3).toList());
        }
    }

    @Test
    void aDaysPuzzleSeldomChangesWithAnUpdateAndNeverNamesADeletedArticle() {
        TestWiki wiki = new TestWiki().withRandomPages(600, 6, 1);
        List<Puzzles.Puzzle> before = month(wiki, "", 0);
        String deleted = before.get(0).request().end();

        List<Puzzles.Puzzle> after = month(wiki.chain("New", "Random 1", "Newer"), deleted, 0);

        assertThat(after)
                .noneMatch(puzzle -> puzzle.request().end().equals(deleted))
                .doesNotHaveDuplicates();
        assertThat(IntStream.range(0, 30)
                        .filter(day -> before.get(day).equals(after.get(day)))
                        .count())
                .isGreaterThan(22);
        assertThat(month(wiki, deleted, 0)).isEqualTo(after);
        assertThat(month(wiki, deleted, 2026)).doesNotContainAnyElementsOf(after);
    }

    @Test
    void peopleGetWellLinkedEndsAndNoListsOrYears() {
        TestWiki wiki = new TestWiki().withRandomPages(600, 6, 1);
        wiki.articles().stream()
                .limit(40)
                .forEach(page ->
                        wiki.chain(page, "List of all", "1999", "Random 1").chain(page, "1999"));
        try (WikiSnapshot snapshot = snapshotOf(wiki, "")) {
            assertThat(Puzzles.of(WikiGames.twoWay(snapshot)).withSeed(1).set(3, 4, 40))
                    .hasSize(40)
                    .flatMap(puzzle ->
                            List.of(puzzle.request().start(), puzzle.request().end()))
                    .allMatch(title -> title.toString().startsWith("Random")
                            && snapshot.article(title.toString()).backlinkCount() >= 5);
        }
    }

    @Test
    void aPuzzleCarriesItsRulesAndABannedGoalIsRefused() {
        try (WikiSnapshot sample = WikiSnapshot.sample()) {
            WikiGame game = WikiGames.twoWay(sample);
            Puzzles puzzles = Puzzles.of(game)
                    .withSeed(1)
                    .withRules(Rules.none().avoiding(List.of("Earth")).via("River"));

            assertThat(puzzles.withStarts(List.of("Lutra")).pairs(4, 5))
                    .hasSize(5)
                    .allSatisfy(puzzle -> assertThat(((GameResult.Found) game.solve(puzzle.request())).path())
                            .hasSize(5)
                            .startsWith("Otter")
                            .contains("River")
                            .doesNotContain("Earth"));
            assertThatThrownBy(() -> puzzles.withGoals(List.of("Moon", "Earth")).pairs(4, 1))
                    .hasMessageContaining("\"Earth\"");
        }
    }

    @Test
    void aPuzzleThatTheLiveWikiNoLongerHasIsLeftOut() {
        TestWiki wiki = new TestWiki().withRandomPages(200, 5, 1);
        try (WikiSnapshot snapshot = snapshotOf(wiki, "")) {
            String deleted = Puzzles.of(WikiGames.twoWay(snapshot))
                    .daily(LocalDate.EPOCH)
                    .orElseThrow()
                    .request()
                    .start();
            try (WikiSnapshot now = snapshotOf(wiki, deleted)) {
                GameRequest puzzle = Puzzles.of(
                                WikiGames.builder(snapshot).confirmWith(now).build())
                        .daily(LocalDate.EPOCH)
                        .orElseThrow()
                        .request();

                assertThat(WikiGames.twoWay(now).play(puzzle.start(), puzzle.end(), 9))
                        .hasSize(4);
            }
        }
    }

    private static List<Puzzles.Puzzle> month(TestWiki wiki, String deleted, long seed) {
        try (WikiSnapshot snapshot = snapshotOf(wiki, deleted)) {
            Puzzles puzzles = Puzzles.of(WikiGames.twoWay(snapshot)).withSeed(seed);
            return IntStream.range(0, 30)
                    .mapToObj(day -> puzzles.daily(LocalDate.ofEpochDay(day)).orElseThrow())
                    .toList();
        }
    }

    private static WikiSnapshot snapshotOf(TestWiki wiki, String deleted) {
        return WikiSnapshot.inMemory(
                "test",
                LocalDate.EPOCH,
                list -> wiki.articles()
                        .forEach(from -> wiki.clicksFrom(from).stream()
                                .filter(to -> !List.of(from, to).contains(deleted))
                                .forEach(to -> list.link(from, to))));
    }
}
