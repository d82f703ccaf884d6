package io.github.wikigame.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.wikigame.GameRequest;
import io.github.wikigame.GameResult;
import io.github.wikigame.PageNotFoundException;
import io.github.wikigame.Rules;
import io.github.wikigame.ShortestPaths;
import io.github.wikigame.WikiDataSource;
import io.github.wikigame.WikiGame;
import io.github.wikigame.internal.source.Abilities;
import io.github.wikigame.testkit.TestWiki;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class RulesTest {
    private final TestWiki wiki =
            new TestWiki().chain("A", "1999", "Z").chain("A", "B", "C", "Z").chain("A", "Side", "A");
    private final BatchingSource source = new BatchingSource(
            wiki, Abilities.of(50, 1, Abilities.Lookups.PROVING).testingNames(50), 500);

    @Test
    void theGamesRulesAndTheRequestsBothHold() {
        WikiGame game = WikiGames.builder(source)
                .rules(Rules.none().avoidingMatching(Pattern.compile("\\d{4}")))
                .build();

        assertThat(game.play("A", "Z", 9)).containsExactly("A", "B", "C", "Z");
        assertThat(game.play("A", "1999", 9)).hasSize(2);
        assertThat(game.solve(GameRequest.of("A", "Z").withRules(Rules.none().avoiding(List.of("C")))))
                .isInstanceOf(GameResult.NoPath.class);
    }

    @Test
    void requiredPagesAreVisitedInOrderWithinTheDepthAndMayRepeatAPage() {
        GameRequest request = GameRequest.of("A", "Z")
                .withRules(Rules.none().via("Side").via("B").avoiding(List.of("A", "B")));
        WikiGame game = WikiGames.twoWay(source);

        assertThat(((GameResult.Found) game.solve(request)).path()).containsExactly("A", "Side", "A", "B", "C", "Z");
        assertThat(game.solve(request.withMaxDepth(4))).isInstanceOf(GameResult.NoPath.class);
        assertThatThrownBy(() -> game.solve(
                        GameRequest.of("Z", "A").withRules(Rules.none().via("B").via("Typo"))))
                .isInstanceOf(PageNotFoundException.class);
    }

    @Test
    void allPathsThroughRequiredPagesAreCountedListedAndDrawnWithAPageTwice() {
        wiki.chain("A", "Other", "Side").chain("Side", "B");
        ShortestPaths paths = WikiGames.twoWay(wiki.asSource())
                .shortestPaths(
                        GameRequest.of("A", "Z").withRules(Rules.none().via("A").via("Side")));

        assertThat(paths.stream())
                .containsExactly(List.of("A", "Side", "A", "1999", "Z"), List.of("A", "Side", "B", "C", "Z"));
        assertThat(paths.linksFrom("A")).containsExactly("1999", "Side");
        assertThat(paths.toJson()).contains("\"clicks\":4,", "\"count\":\"2\"");
        assertThat(paths.toSvg().split("<title>A</title>", -1)).hasSize(3);
    }

    @Test
    void aRandomPathIsUniformOverThePathsAndNotOverTheClicks() {
        TestWiki lopsided = new TestWiki().chain("A", "Lone", "End", "Z");
        IntStream.range(0, 4).forEach(i -> lopsided.chain("A", "Fork", "Branch " + i, "Z"));
        ShortestPaths paths = WikiGames.twoWay(lopsided.asSource()).shortestPaths(GameRequest.of("A", "Z"));
        Random random = new Random(1);

        Map<List<String>, Long> draws = Stream.generate(() -> paths.random(random))
                .limit(5000)
                .collect(Collectors.groupingBy(path -> path, Collectors.counting()));

        assertThat(draws)
                .containsOnlyKeys(paths.stream().toList())
                .allSatisfy((path, times) -> assertThat(times).isBetween(900L, 1100L));
    }

    @Test
    void aPlayersRouteIsMarkedOnThePathsAndBesideThem() {
        ShortestPaths paths = WikiGames.twoWay(source).shortestPaths(GameRequest.of("A", "Z"));

        assertThat(paths.toSvg(List.of("A", "1999", "Z")).split("<title>", -1))
                .hasSameSizeAs(paths.toSvg().split("<title>", -1));
        assertThat(paths.toSvg(List.of("A", "<B>", "C", "Z")))
                .contains("<title>&lt;B&gt;</title>", "<title>C</title>", "#c75300");
        assertThat(paths.toSvg()).doesNotContain("#c75300");
    }

    @Test
    void bansAreResolvedOnceAlsoByGamesThatStartTogether() {
        Rules rules = Rules.none()
                .avoiding(IntStream.range(0, 1000).mapToObj(i -> "Gone " + i).toList());
        WikiGame game = WikiGames.builder(source).rules(rules).build();
        long unbanned =
                WikiGames.twoWay(source).solve(GameRequest.of("A", "Z")).cost().sourceCalls();

        List<CompletableFuture<GameResult>> games = Stream.generate(() -> game.solveAsync(GameRequest.of("A", "Z")))
                .limit(10)
                .toList();

        assertThat(games.stream()
                        .mapToLong(result -> result.join().cost().sourceCalls())
                        .sum())
                .isEqualTo(20 + 10 * unbanned);
        assertThat(game.solve(GameRequest.of("A", "Z")).cost().sourceCalls()).isEqualTo(unbanned);
    }

    @Test
    void aListedTitleThatIsGoneIsReportedUnlessItWasGivenToAvoided() {
        Rules rules = Rules.none().avoiding(List.of("Gone", "1999"));
        WikiGame game = WikiGames.builder(source).rules(rules).build();

        assertThat(game.play("A", "Z", 9)).hasSize(4);
        assertThat(game.missingBans(rules)).containsExactly("Gone");
    }

    @Test
    void aSourceThatCannotTellAClassRefusesTheRule() {
        for (Rules rules : List.of(
                Rules.none().avoidingCategory("Years"),
                Rules.none().avoidingDisambiguation(),
                Rules.none().avoidingMostLinked(1))) {
            assertThatThrownBy(() -> WikiGames.builder(wiki.asSource())
                            .rules(rules)
                            .build()
                            .play("A", "Z", 9))
                    .isInstanceOf(UnsupportedOperationException.class)
                    .hasMessageContaining("Ban them by title");
        }
    }

    @Property(seed = "8", tries = 200)
    void longerPathsAreAllThatAPlainWalkFindsWithTheShorterFirst(@ForAll long seed) {
        Random random = new Random(seed);
        TestWiki wiki = new TestWiki().withRandomPages(12, 3.5, seed);
        int names = random.nextInt(5);
        WikiDataSource source = random.nextBoolean()
                ? wiki.asSource()
                : new BatchingSource(
                        wiki,
                        new Abilities(3, 2, names, 3, 1, Abilities.Lookups.PROVING).readingText(names % 2 == 1),
                        4);
        int extra = random.nextInt(3);
        List<List<String>> all = walks(wiki, List.of("Random 0"))
                .sorted(Comparator.comparingInt(List::size))
                .toList();

        List<List<String>> listed = WikiGames.builder(source)
                .rules(Rules.none().avoiding(List.of("Random 2")))
                .build()
                .pathsWithin(GameRequest.of("Random 0", "Random 1"), extra)
                .toList();

        assertThat(listed)
                .isSortedAccordingTo(Comparator.comparingInt(List::size))
                .containsExactlyInAnyOrderElementsOf(all.stream()
                        .filter(path -> path.size() <= all.get(0).size() + extra)
                        .toList());
    }

    @Test
    void longerPathsAreSearchedForOnlyAsTheyAreRead() {
        Stream<List<String>> paths = WikiGames.twoWay(source).pathsWithin(GameRequest.of("A", "Z"), 5);
        assertThat(source.calls).hasValue(0);

        assertThat(paths.findFirst()).contains(List.of("A", "1999", "Z"));

        assertThat(source.calls).hasValue(2);
    }

    private static Stream<List<String>> walks(TestWiki wiki, List<String> path) {
        String last = path.get(path.size() - 1);
        return last.equals("Random 1")
                ? Stream.of(path)
                : wiki.clicksFrom(last).stream()
                        .filter(next -> !path.contains(next) && !next.equals("Random 2"))
                        .flatMap(next -> walks(
                                wiki,
                                Stream.concat(path.stream(), Stream.of(next)).toList()));
    }
}
