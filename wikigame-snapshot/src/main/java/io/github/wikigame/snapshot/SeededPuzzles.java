package io.github.wikigame.snapshot;

import io.github.wikigame.GameRequest;
import io.github.wikigame.Rules;
import io.github.wikigame.internal.Checks;
import io.github.wikigame.snapshot.internal.format.IntPairs;
import io.github.wikigame.snapshot.internal.format.TitleIndex;
import io.github.wikigame.snapshot.internal.search.PuzzleFinder;
import io.github.wikigame.snapshot.internal.search.PuzzleSeries;
import java.time.Duration;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds the puzzles of one seed, and gives them by title. */
record SeededPuzzles(SnapshotSession snapshot, int clicks, int minBacklinks, long seed) {
    SeededPuzzles {
        Checks.positive(clicks, "clicks");
        Checks.notNegative(minBacklinks, "minBacklinks");
    }

    Optional<GameRequest> one() {
        return snapshot.lease.reading(() -> new PuzzleFinder(snapshot.graph, clicks, minBacklinks, seed)
                .find()
                .map(this::request));
    }

    Stream<GameRequest> all(Rules rules, Duration timeLimit) {
        Checks.positive(timeLimit, "timeLimit");
        PuzzleSeries series = snapshot.lease.reading(() -> new PuzzleSeries(
                snapshot.graph, clicks, minBacklinks, snapshot.bans(rules), snapshot.pagesOf(rules.required()), seed));
        return new PuzzleStream(
                        timeLimit,
                        checkpoint -> snapshot.lease.reading(() -> series.next(checkpoint)
                                .map(pair -> request(pair).withRules(rules))))
                .stream();
    }

    private GameRequest request(long pair) {
        TitleIndex titles = snapshot.graph.titles();
        return GameRequest.of(titles.titleOf(IntPairs.from(pair)), titles.titleOf(IntPairs.to(pair)));
    }
}
