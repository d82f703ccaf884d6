package io.github.wikigame.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.github.wikigame.Rules;
import io.github.wikigame.core.GameBuilder;
import io.github.wikigame.core.Referee;
import io.github.wikigame.core.WikiGames;
import io.github.wikigame.snapshot.WikiSnapshot;
import io.github.wikigame.testkit.TestWiki;
import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalDate;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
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

    private static void assertSpread(TestWiki wiki, int clicks, int hubs) throws InterruptedException {
        Rules rules = Rules.none().avoidingMostLinked(hubs);
        try (WikiSnapshot snapshot = WikiSnapshot.inMemory(
                "test",
                LocalDate.EPOCH,
                list -> wiki.links().forEach((from, links) -> links.forEach(to -> list.link(from, to))))) {
            GameBuilder games = WikiGames.builder(snapshot).rules(rules);
            Puzzles puzzles = new Puzzles(
                    new ServedWiki("test", games, rules, Referee.GoingBack.FORBIDDEN, snapshot, null, null),
                    Duration.ofMinutes(1));
            Map<String, Integer> starts = new HashMap<>();
            for (int seed = 0; seed < 100; seed++) {
                Puzzles.Puzzle puzzle = puzzles.ofLength(clicks, seed);
                assertThat(games.build().play(puzzle.from(), puzzle.to(), 99)).hasSize(clicks + 1);
                starts.merge(puzzle.from(), 1, Integer::sum);
            }

            assertThat(Collections.max(starts.values())).isLessThanOrEqualTo(5);
            assertThat(puzzles.ofLength(clicks, 7)).isEqualTo(puzzles.ofLength(clicks, 7));
        }
    }
}
