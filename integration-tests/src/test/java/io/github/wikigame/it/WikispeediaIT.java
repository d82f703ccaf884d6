package io.github.wikigame.it;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.github.wikigame.WikiGame;
import io.github.wikigame.core.GameListener;
import io.github.wikigame.core.Puzzles;
import io.github.wikigame.core.WikiGames;
import io.github.wikigame.snapshot.WikiSnapshot;
import io.github.wikigame.testkit.Puzzle;
import io.github.wikigame.testkit.TestWiki;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.atomic.LongAdder;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Plays a real Wikipedia link graph, whose folder comes from the property {@code wikigame.data}. */
class WikispeediaIT {
    private static TestWiki wiki;
    private static List<Puzzle> games;
    private static LocalWiki server;

    @BeforeAll
    static void load() throws IOException {
        assumeTrue(System.getProperty("wikigame.data") != null, "needs -Dwikigame.data");
        Path folder = Path.of(System.getProperty("wikigame.data"), "wikispeedia");
        wiki = TestWiki.read(folder);
        games = Puzzle.parse(Files.readAllLines(folder.resolve("games.tsv")));
        server = new LocalWiki(wiki);
        assertThat(games).hasSize(300);
    }

    @ParameterizedTest
    @EnumSource(RealSource.class)
    void playsEveryGameInFewCallsAndCountsItsPaths(RealSource kind) throws Exception {
        LongAdder calls = new LongAdder();
        WikiGame game = WikiGames.builder(kind.of(server))
                .listener(new GameListener() {
                    @Override
                    public void onCall(SourceCall call) {
                        calls.increment();
                    }
                })
                .build();

        long requests = server.requestsOf(() -> games.forEach(puzzle -> puzzle.assertSolvedBy(game, wiki)));
        double perGame = (kind == RealSource.API ? requests : calls.sum()) / 300.0;
        System.out.printf(Locale.ROOT, "Wikispeedia through %s: %.2f requests or statements a game%n", kind, perGame);

        assertThat(perGame).isLessThanOrEqualTo(kind == RealSource.API ? 3.2 : 4.8);
        games.forEach(puzzle -> puzzle.assertCountedBy(game, wiki));
    }

    @Test
    void theDistancesOfAllPairsAreThePublishedOnes() {
        WikiSnapshot snapshot = server.snapshot(true);
        long[] pairs = new long[10];
        long unreachable = 0;
        for (String article : wiki.articles()) {
            WikiSnapshot.Distances distances = snapshot.distancesFrom(article);
            IntStream.range(0, distances.histogram().size())
                    .forEach(clicks -> pairs[clicks] += distances.histogram().get(clicks));
            unreachable += distances.unreachable();
        }

        assertThat(pairs)
                .containsExactly(4598, 119_769, 2_977_875, 9_675_454, 4_821_269, 836_526, 142_199, 14_667, 468, 5);
        assertThat(unreachable).isEqualTo(2_548_774);
        assertThat(Puzzles.of(WikiGames.twoWay(snapshot)).pairs(9, 6)).hasSize(5);
    }
}
