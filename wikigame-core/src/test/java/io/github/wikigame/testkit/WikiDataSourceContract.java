package io.github.wikigame.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import io.github.wikigame.GameRequest;
import io.github.wikigame.GameResult;
import io.github.wikigame.Limit;
import io.github.wikigame.PageNotFoundException;
import io.github.wikigame.Rules;
import io.github.wikigame.WikiDataSource;
import io.github.wikigame.WikiGame;
import io.github.wikigame.core.GameBuilder;
import io.github.wikigame.core.Referee;
import io.github.wikigame.core.WikiGames;
import java.math.BigInteger;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.TestInstance;

/**
 * The rules of the game as tests. Extend this class and say how to make your source hold a wiki. The source is made
 * once, and closed at the end if it is {@link AutoCloseable}.
 */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
public abstract class WikiDataSourceContract {
    private static final int RANDOM_PAGES = 200;

    private final TestWiki wiki = TestWiki.awkward().withRandomPages(RANDOM_PAGES, 3, 1);
    private WikiDataSource source;
    private WikiGame game;

    /** For subclasses. */
    protected WikiDataSourceContract() {}

    /**
     * Returns a source that holds the wiki. {@link TestWiki#articles} and {@link TestWiki#clicksFrom} give the finished graph.
     * Its pages, links and redirects give it as written, with red links and double redirects.
     */
    protected abstract WikiDataSource sourceOf(TestWiki wiki) throws Exception;

    /** Says whether the source takes redirects, addresses and untidy titles as wikigame's own do. By default not. */
    protected boolean cleansTitles() {
        return false;
    }

    /** Returns the settings that the games are played with. */
    protected GameBuilder builderOn(WikiDataSource source) {
        return WikiGames.builder(source);
    }

    @BeforeAll
    void openSource() throws Exception {
        source = sourceOf(wiki);
        game = builderOn(source).build();
    }

    @AfterAll
    void closeSource() throws Exception {
        if (source instanceof AutoCloseable closeable) {
            closeable.close();
        }
    }

    @TestFactory
    Stream<DynamicTest> playsTheAwkwardGames() {
        return Puzzle.awkward().stream()
                .filter(puzzle -> cleansTitles()
                        || (wiki.isArticle(puzzle.start()) && wiki.isArticle(puzzle.end()))
                        || puzzle.answer().equals("missing"))
                .map(puzzle -> dynamicTest(puzzle.note(), () -> puzzle.assertSolvedBy(game, wiki)));
    }

    @Test
    void agreesWithAPlainSearchOnRandomPairs() {
        WikiGame oneWay = builderOn(source).oneWay().build();
        WikiGame unbatched = builderOn(source).unbatched().build();
        for (int i = 0; i < 24; i++) {
            Puzzle puzzle = wiki.solve("Random " + i, "Random " + (RANDOM_PAGES - 1 - i), Set.of());
            puzzle.assertSolvedBy(game, wiki);
            puzzle.assertCountedBy(game, wiki);
            if (i % 4 == 0) {
                puzzle.assertSolvedBy(oneWay, wiki);
                puzzle.assertCountedBy(oneWay, wiki);
                puzzle.assertSolvedBy(unbatched, wiki);
            }
        }
    }

    @Test
    void listsHoldExactlyTheClicks() {
        WikiDataSource expected = wiki.asSource();
        Stream.concat(
                        Stream.of(
                                "Otter",
                                "Bank (geography)",
                                "Lantern",
                                "Wick",
                                "Maze",
                                "Harbour",
                                "Lighthouse",
                                "Glossary",
                                "Lexeme",
                                "Comet",
                                "Meteorite",
                                "Long list",
                                "Celebrity",
                                "Nation"),
                        IntStream.range(0, 20).mapToObj(i -> "Random " + i))
                .forEach(title -> {
                    assertThat(source.getLinksByTitle(title))
                            .as("links of %s", title)
                            .containsExactlyInAnyOrderElementsOf(expected.getLinksByTitle(title));
                    assertThat(source.getBacklinksByTitle(title))
                            .as("backlinks of %s", title)
                            .containsExactlyInAnyOrderElementsOf(expected.getBacklinksByTitle(title));
                });
    }

    @Test
    void theMethodsForManyTitlesAgreeWithThoseForOneAndLeaveOutUnknownTitles() {
        List<String> titles = Stream.of("No such article", "Otter", "Long list", "Celebrity", "Random 1", "Random 2")
                .limit(source.maxTitlesPerCall())
                .toList();

        Map<String, List<String>> links = source.getLinksByTitles(Set.copyOf(titles));
        Map<String, List<String>> backlinks = source.getBacklinksByTitles(Set.copyOf(titles));
        Map<String, String> articles = source.resolveAll(Set.copyOf(titles));

        assertThat(List.of(links, backlinks)).noneMatch(lists -> lists.containsKey("No such article"));
        assertThat(titles)
                .allSatisfy(title ->
                        assertThat(Optional.ofNullable(articles.get(title))).isEqualTo(source.resolve(title)));
        titles.stream().skip(1).forEach(title -> {
            assertThat(links.get(title))
                    .as("links of %s", title)
                    .containsExactlyInAnyOrderElementsOf(source.getLinksByTitle(title));
            assertThat(backlinks.get(title))
                    .as("backlinks of %s", title)
                    .containsExactlyInAnyOrderElementsOf(source.getBacklinksByTitle(title));
        });
    }

    @Test
    void houseRulesGiveWhatAPlainSearchOfTheFilteredGraphDoes() {
        Random random = new Random(7);
        for (int i = 0; i < 8; i++) {
            List<String> stops = random.ints(2 + i % 2, 0, RANDOM_PAGES)
                    .mapToObj(n -> "Random " + n)
                    .toList();
            List<String> listed = random.ints(15, 0, RANDOM_PAGES)
                    .mapToObj(n -> "Random " + n)
                    .toList();
            String ending = "" + i;
            Rules rules = Rules.none()
                    .avoiding(listed)
                    .avoiding(List.of("Deleted long ago"))
                    .avoidingIf(title -> title.endsWith(ending));
            Set<String> banned = wiki.articles().stream()
                    .filter(title -> (listed.contains(title) || title.endsWith(ending)) && !stops.contains(title))
                    .collect(Collectors.toSet());
            List<Puzzle> legs = IntStream.range(1, stops.size())
                    .mapToObj(leg -> wiki.solve(stops.get(leg - 1), stops.get(leg), banned))
                    .toList();
            GameRequest request = GameRequest.of(stops.get(0), stops.get(stops.size() - 1))
                    .withRules(stops.size() > 2 ? rules.via(stops.get(1)) : rules);

            assertThat(game.shortestPaths(request).count())
                    .isEqualTo(legs.stream()
                            .map(leg -> new BigInteger(leg.note()))
                            .reduce(BigInteger.ONE, BigInteger::multiply));
            if (game.solve(request) instanceof GameResult.Found found) {
                wiki.assertClickable(found.path());
                assertThat(found.path()).containsAll(stops).noneMatch(banned::contains);
                assertThat(found.clicks())
                        .isEqualTo(legs.stream()
                                .mapToInt(leg -> Integer.parseInt(leg.answer()))
                                .sum());
            } else {
                assertThat(legs).anyMatch(leg -> leg.answer().equals("no-path"));
            }
        }
    }

    @Test
    void theFirstOfTheShortestPathsIsTheFirstByItsTitles() {
        WikiGame plain = WikiGames.twoWay(wiki.asSource());
        for (int i = 0; i < 8; i++) {
            GameRequest request = GameRequest.of("Random " + i, "Random " + (50 + i));

            assertThat(game.shortestPaths(request).stream().findFirst())
                    .isEqualTo(plain.shortestPaths(request).stream()
                            .min(Comparator.comparing(path -> String.join("\n", path))));
        }
    }

    @Test
    void anUnknownTitleIsNotADeadEnd() {
        assertThatThrownBy(() -> source.getLinksByTitle("No such article")).isInstanceOf(PageNotFoundException.class);
        assertThatThrownBy(() -> source.getBacklinksByTitle("Unwritten article"))
                .isInstanceOf(PageNotFoundException.class);
        assertThatThrownBy(() -> game.play("No such article", "No such article", 0))
                .hasMessageContaining("No such article");
        assertThatThrownBy(() -> game.play("Exit", "No such article", 0)).isInstanceOf(PageNotFoundException.class);
    }

    @Test
    void theDepthCountsTheWholePath() {
        GameRequest request = GameRequest.of("Step 00", "Step 05");

        assertThat(game.solve(request.withMaxDepth(5))).isInstanceOf(GameResult.Found.class);
        assertThat(game.solve(request.withMaxDepth(4)))
                .isInstanceOfSatisfying(
                        GameResult.NoPath.class,
                        none -> assertThat(none.provenUnreachable()).isFalse());
        assertThat(game.play("Step 00", "Step 01", 0)).isEmpty();
    }

    @Test
    void aSideThatRunsOutProvesThatThereIsNoPath() {
        assertThat(game.solve(GameRequest.of("Maze", "Minotaur")))
                .isInstanceOfSatisfying(
                        GameResult.NoPath.class,
                        none -> assertThat(none.provenUnreachable()).isTrue());
    }

    @Test
    void pathsGoAroundAvoidedPagesButNotAroundTheirOwnEnds() {
        for (int i = 0; i < 8; i++) {
            String start = "Random " + i;
            String end = "Random " + (100 + i);
            List<String> avoided = game.play(start, end, 99);
            GameRequest request =
                    GameRequest.of(start, end).withMoreRules(Rules.none().avoiding(avoided));
            Puzzle expected = wiki.solve(start, end, Set.copyOf(avoided));

            assertThat(game.solve(request) instanceof GameResult.Found found ? "" + found.clicks() : "no-path")
                    .isEqualTo(expected.answer());
            assertThat(game.shortestPaths(request).count()).hasToString(expected.note());
        }
    }

    @Test
    void thePageLimitStopsAGameAndSaysWhatIsRuledOut() {
        assertThat(game.solve(GameRequest.of("Step 00", "Step 41").withPageLimit(10)))
                .isInstanceOfSatisfying(GameResult.Stopped.class, stopped -> {
                    assertThat(stopped.limit()).isEqualTo(Limit.PAGES);
                    assertThat(stopped.fewestClicksPossible()).isBetween(5, 41);
                });
    }

    @Test
    void countsMorePathsThanALongHoldsAndListsThemLazily() {
        new Puzzle("Lattice start", "Lattice goal", "21", BigInteger.TEN.pow(20).toString())
                .assertCountedBy(game, wiki);
    }

    @Test
    void countsThePathsToHubsAndThroughRedirects() {
        wiki.solve("Recluse", "Celebrity", Set.of()).assertCountedBy(game, wiki);
        wiki.solve("Village", "Nation", Set.of()).assertCountedBy(game, wiki);
        wiki.solve("Long list", "Last word", Set.of()).assertCountedBy(game, wiki);
        wiki.solve("Wide start", "Wide goal", Set.of()).assertCountedBy(game, wiki);
        wiki.solve("Otter", "Otter", Set.of()).assertCountedBy(game, wiki);
    }

    @Test
    void theRefereeAcceptsClicksAndNamesTheFirstHopThatIsNone() {
        Referee referee = Referee.of(game);

        assertThat(referee.check(List.of("Village", "Province", "Nation")).isLegal())
                .isTrue();
        assertThat(referee.check(List.of("Kiln", "Pottery", "Glaze")).isLegal()).isTrue();
        assertThat(referee.check(List.of("Lantern", "Wick"))
                        .foul()
                        .orElseThrow()
                        .reason())
                .isEqualTo(Referee.Reason.NO_LINK);
        assertThat(referee.check(List.of("Kiln", "Pottery", "Otter", "Exit"))
                        .foul()
                        .orElseThrow()
                        .hop())
                .isEqualTo(2);
        assertThat(referee.check(List.of("Comet", "Unwritten article"))
                        .foul()
                        .orElseThrow()
                        .hop())
                .isEqualTo(1);
        assertThat(referee.bestClicks(referee.start(GameRequest.of("Lantern", "Wick"))))
                .containsExactly("Candle");
        assertThat(referee.score(referee.check(List.of("Long list", "Entry 1199")))
                        .extraClicks())
                .isZero();
    }

    @Test
    void servesManyGamesAtOnce() {
        List<CompletableFuture<List<String>>> games = Stream.generate(
                        () -> game.playAsync("Wide start", "Wide goal", 6))
                .limit(8)
                .toList();

        assertThat(games).allSatisfy(path -> assertThat(path.join()).hasSize(4));
    }
}
