package io.github.wikigame.snapshot;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.wikigame.GameRequest;
import io.github.wikigame.GameResult;
import io.github.wikigame.PageNotFoundException;
import io.github.wikigame.Rules;
import io.github.wikigame.WikiGame;
import io.github.wikigame.core.WikiGames;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class PuzzlesAndRulesTest {
    private static final Duration AMPLE = Duration.ofMinutes(1);
    private static final List<String> TITLES =
            IntStream.range(0, 24).mapToObj(i -> "P" + i).toList();
    private static final Rules BANS =
            Rules.none().avoiding(List.of("P1", "P2", "Gone")).avoidingIf(title -> title.endsWith("7"));

    @Test
    void tablesAgreeWithGamesUnderBans() {
        try (WikiSnapshot snapshot = randomWiki(1)) {
            WikiGame game = WikiGames.twoWay(snapshot);
            int[][] matrix = snapshot.distancesBetween(TITLES, TITLES, BANS);
            List<WikiSnapshot.Distances> from = snapshot.distancesFromEach(TITLES, BANS);
            List<WikiSnapshot.Distances> to = snapshot.distancesToEach(TITLES, BANS);
            for (int i = 0; i < TITLES.size(); i++) {
                for (int j = 0; j < TITLES.size(); j++) {
                    String start = TITLES.get(i);
                    String goal = TITLES.get(j);
                    assertThat(List.of(
                                    matrix[i][j],
                                    from.get(i).clicks(goal).orElse(-1),
                                    to.get(j).clicks(start).orElse(-1),
                                    snapshot.distancesFrom(start, BANS)
                                            .clicks(goal)
                                            .orElse(-1),
                                    snapshot.distancesTo(goal, BANS)
                                            .clicks(start)
                                            .orElse(-1)))
                            .containsOnly(
                                    clicks(game, GameRequest.of(start, goal).withRules(BANS)));
                }
            }
            assertThat(matrix).isNotEqualTo(snapshot.distancesBetween(TITLES, TITLES));
        }
    }

    @Test
    void aTableRefusesRequiredPages() {
        try (WikiSnapshot snapshot = randomWiki(1)) {
            assertThatThrownBy(() -> snapshot.distancesTo("P0", BANS.via("P3")))
                    .isInstanceOf(UnsupportedOperationException.class)
                    .hasMessageContaining("cannot require");
        }
    }

    @Test
    void theStreamHoldsExactlyThePairsThatGamesFindSoFarApart() {
        for (Rules rules : List.of(BANS, BANS.via("P3"), BANS.via("P1").via("P4"))) {
            int found = 0;
            for (int seed = 0; seed < 3; seed++) {
                try (WikiSnapshot snapshot = randomWiki(seed)) {
                    WikiGame game = WikiGames.twoWay(snapshot);
                    Map<Integer, List<GameRequest>> expected =
                            pairs(snapshot, rules).stream().collect(groupingBy(pair -> clicks(game, pair)));
                    for (int clicks = 1; clicks < 10; clicks++) {
                        List<GameRequest> puzzles =
                                snapshot.puzzles(clicks, 2, rules, seed, AMPLE).toList();
                        assertThat(puzzles)
                                .containsExactlyInAnyOrderElementsOf(expected.getOrDefault(clicks, List.of()));
                        found += puzzles.size();
                    }
                }
            }
            assertThat(found).isGreaterThan(100);
        }
    }

    @Test
    void aGoalWithMostOfThePairsComesNoMoreOftenThanAnother() {
        try (WikiSnapshot snapshot = WikiSnapshot.inMemory("testwiki", Snapshots.DAY, list -> {
            IntStream.range(0, 100).forEach(i -> list.link("S" + i, "Remote"));
            List.of("A", "B", "C").forEach(goal -> list.link("S0", goal));
        })) {
            assertThat(snapshot.puzzles(1, 0, Rules.none(), 1, AMPLE).limit(4).map(GameRequest::end))
                    .containsExactlyInAnyOrder("Remote", "A", "B", "C");
            Map<String, Long> goals = LongStream.range(0, 400)
                    .mapToObj(seed -> snapshot.puzzles(1, 0, Rules.none(), seed, AMPLE)
                            .findFirst()
                            .orElseThrow())
                    .collect(groupingBy(GameRequest::end, counting()));
            assertThat(goals.values())
                    .hasSize(4)
                    .allSatisfy(count -> assertThat(count).isBetween(70L, 130L));
        }
    }

    @Test
    void anInterruptCancelsAndLeavesTheOrderAsItWas() {
        try (WikiSnapshot snapshot = randomWiki(1)) {
            Iterator<GameRequest> puzzles =
                    snapshot.puzzles(3, 0, BANS, 7, AMPLE).iterator();
            List<GameRequest> seen = new ArrayList<>(List.of(puzzles.next()));
            Thread.currentThread().interrupt();
            try {
                assertThatThrownBy(puzzles::next).isInstanceOf(CancellationException.class);
            } finally {
                assertThat(Thread.interrupted()).isTrue();
            }
            puzzles.forEachRemaining(seen::add);
            assertThat(seen)
                    .isEqualTo(snapshot.puzzles(3, 0, BANS, 7, AMPLE).parallel().toList())
                    .isNotEqualTo(snapshot.puzzles(3, 0, BANS, 8, AMPLE).toList());
        }
    }

    @Test
    void runningOutOfTimeIsNotRunningOutOfPairs() {
        try (WikiSnapshot snapshot = randomWiki(1)) {
            assertThat(snapshot.puzzles(99, 0, BANS, 1, AMPLE)).isEmpty();
            assertThatThrownBy(() -> snapshot.puzzles(99, 0, BANS, 1, Duration.ofNanos(1))
                            .toList())
                    .isInstanceOf(PuzzleTimeoutException.class);
            assertThatThrownBy(() -> snapshot.puzzles(3, 0, BANS.via("Gone"), 1, AMPLE))
                    .isInstanceOf(PageNotFoundException.class);
        }
    }

    private static List<GameRequest> pairs(WikiSnapshot snapshot, Rules rules) {
        List<String> ends = TITLES.stream()
                .filter(title -> !List.of("P1", "P2", "P7", "P17").contains(title))
                .filter(title -> !rules.required().contains(title))
                .filter(title -> snapshot.article(title).backlinkCount() >= 2)
                .toList();
        return ends.stream()
                .flatMap(start -> ends.stream()
                        .filter(goal -> !goal.equals(start))
                        .map(goal -> GameRequest.of(start, goal).withRules(rules)))
                .toList();
    }

    private static int clicks(WikiGame game, GameRequest request) {
        return game.solve(request) instanceof GameResult.Found found ? found.clicks() : -1;
    }

    private static WikiSnapshot randomWiki(long seed) {
        Random random = new Random(seed);
        return WikiSnapshot.inMemory(
                "testwiki",
                Snapshots.DAY,
                list -> TITLES.forEach(
                        from -> random.ints(3, 0, TITLES.size()).forEach(to -> list.link(from, TITLES.get(to)))));
    }
}
