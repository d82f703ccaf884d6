package io.github.wikigame.benchmarks;

import io.github.wikigame.GameRequest;
import io.github.wikigame.WikiGame;
import io.github.wikigame.core.Referee;
import io.github.wikigame.core.WikiGames;
import io.github.wikigame.snapshot.WikiSnapshot;
import java.util.ArrayList;
import java.util.List;

/** The clicks left for all of a page's options on a snapshot, beside a game for each. */
final class RefereeBenchmark {
    private static final int PAGES = 300;
    private static final int ROUNDS = 7;

    private RefereeBenchmark() {}

    static void run(WikiFolder wiki) throws Exception {
        wiki.yardstick(PAGES * (ROUNDS + 1));
        List<Double> ratios = new ArrayList<>();
        List<Double> micros = new ArrayList<>();
        try (WikiSnapshot snapshot = WikiSnapshot.open(wiki.snapshot())) {
            WikiGame game = WikiGames.twoWay(snapshot);
            Referee referee = Referee.of(game);
            // Each round has goals of its own, so that no table of distances comes to help.
            for (int round = 0; round <= ROUNDS; round++) {
                List<WikiFolder.Game> pairs = wiki.games().subList(round * PAGES, (round + 1) * PAGES);
                double[] seconds = new double[2];
                for (WikiFolder.Game pair : pairs) {
                    Referee.Verdict start =
                            referee.check(GameRequest.of(pair.start(), pair.end()), List.of(pair.start()));
                    List<String> options = referee.options(start);
                    List<Integer> rated = new ArrayList<>();
                    List<Integer> played = new ArrayList<>();
                    List<Measure.Work> ways = List.of(
                            () -> referee.rateOptions(start)
                                    .forEach(move -> rated.add(move.clicksLeft().orElse(-1))),
                            () -> options.forEach(page -> played.add(game.play(page, pair.end(), Integer.MAX_VALUE)
                                            .size()
                                    - 1)));
                    // Whichever goes second finds the lists in the processor's cache.
                    int first = options.size() % 2;
                    seconds[first] += Measure.seconds(ways.get(first));
                    seconds[1 - first] += Measure.seconds(ways.get(1 - first));
                    Measure.check(rated.equals(played), pair + " has options with other distances than their games");
                }
                if (round > 0) {
                    ratios.add(seconds[0] / seconds[1]);
                    micros.add(seconds[0] * 1e6 / PAGES);
                }
            }
        }
        Measure.report("the clicks left for all options of a page", Measure.median(micros), "microseconds");
        Measure.report("  / a game for each", Measure.median(ratios), "");
    }
}
