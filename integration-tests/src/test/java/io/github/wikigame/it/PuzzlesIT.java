package io.github.wikigame.it;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.zaxxer.hikari.HikariDataSource;
import io.github.wikigame.Rules;
import io.github.wikigame.core.Puzzles;
import io.github.wikigame.core.WikiGames;
import io.github.wikigame.jdbc.JdbcWikiDataSource;
import io.github.wikigame.testkit.TestWiki;
import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** Picks puzzles on a real MediaWiki, through its API and its database. */
class PuzzlesIT {

    private static final TestWiki WIKI = new TestWiki().withRandomPages(3000, 12, 1);
    private static final int PUZZLES = 20;

    @Test
    void livePuzzlesHaveTheirExactLengthAndTakeFewRequests() throws IOException {
        assertExactAndCheap(WIKI, LocalWiki.shared("puzzles", WIKI));
    }

    @Test
    void theSameHoldsOnWikispeedia() throws IOException {
        assumeTrue(System.getProperty("wikigame.data") != null, "needs -Dwikigame.data");
        TestWiki pages = TestWiki.read(Path.of(System.getProperty("wikigame.data"), "wikispeedia"));
        assertExactAndCheap(pages, LocalWiki.shared("wikispeedia", pages));
    }

    @Test
    void theApiAndTheDatabaseAgreeOnADaysPuzzleUnderRules() {
        LocalWiki wiki = LocalWiki.shared("puzzles", WIKI);
        Set<String> banned = Set.copyOf(WIKI.articles().subList(0, 300));
        Rules rules = Rules.none().avoiding(banned);
        try (HikariDataSource pool = Databases.pool(wiki.jdbcUrl(false))) {
            for (int day = 0; day < 5; day++) {
                LocalDate date = LocalDate.ofEpochDay(day);
                Puzzles.Puzzle puzzle = Puzzles.of(WikiGames.twoWay(JdbcWikiDataSource.of(pool)))
                        .withRules(rules)
                        .daily(date)
                        .orElseThrow();

                assertThat(Puzzles.of(WikiGames.twoWay(wiki.api().build()))
                                .withRules(rules)
                                .daily(date))
                        .contains(puzzle);
                assertThat(WIKI.solve(puzzle.request().start(), puzzle.request().end(), banned)
                                .answer())
                        .isEqualTo("3");
                assertThat(banned)
                        .doesNotContain(
                                puzzle.request().start(), puzzle.request().end());
            }
        }
    }

    private static void assertExactAndCheap(TestWiki pages, LocalWiki wiki) throws IOException {
        Puzzles puzzles = Puzzles.of(WikiGames.twoWay(wiki.api().build())).withSeed(1);
        long all = 0;
        for (int clicks : List.of(2, 3, 4)) {
            List<Puzzles.Puzzle> found = new ArrayList<>();
            long requests = wiki.requestsOf(() -> puzzles.pairs(clicks, PUZZLES).forEach(found::add));

            System.out.printf(
                    "A puzzle of %d clicks among %d articles: %.1f requests%n",
                    clicks, pages.articles().size(), (double) requests / PUZZLES);
            assertThat(found)
                    .hasSize(PUZZLES)
                    .map(Puzzles.Puzzle::request)
                    .doesNotHaveDuplicates()
                    .allMatch(puzzle -> pages.solve(puzzle.start(), puzzle.end(), Set.of())
                            .answer()
                            .equals(String.valueOf(clicks)));
            all += requests;
        }
        assertThat(all).isLessThanOrEqualTo(40 * 3 * PUZZLES);
    }
}
