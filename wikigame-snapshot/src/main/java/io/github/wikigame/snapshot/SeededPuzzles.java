package io.github.wikigame.snapshot;

import io.github.wikigame.GameRequest;
import io.github.wikigame.Rules;
import io.github.wikigame.internal.Checks;
import io.github.wikigame.snapshot.internal.format.IntPairs;
import io.github.wikigame.snapshot.internal.format.TitleIndex;
import io.github.wikigame.snapshot.internal.search.PuzzleFinder;
import io.github.wikigame.snapshot.internal.search.PuzzleSeries;
import java.time.Duration;
import java.util.BitSet;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Finds the puzzles of one seed, and gives them by title. */
record SeededPuzzles(SnapshotSession snapshot, int clicks, long seed) {
    SeededPuzzles {
        Checks.positive(clicks, "clicks");
    }

    Optional<GameRequest> one(int minBacklinks) {
        return snapshot.lease.reading(() -> new PuzzleFinder(snapshot.graph, clicks, minBacklinks, seed)
                .find()
                .map(this::request));
    }

    Stream<GameRequest> all(
            Predicate<WikiSnapshot.Article> starts,
            Predicate<WikiSnapshot.Article> goals,
            Rules rules,
            Duration timeLimit) {
        Checks.positive(timeLimit, "timeLimit");
        PuzzleSeries series = snapshot.lease.reading(() -> new PuzzleSeries(
                snapshot.graph,
                clicks,
                pagesWhere(starts),
                pagesWhere(goals),
                snapshot.bans(rules),
                snapshot.pagesOf(rules.required()),
                seed));
        return new PuzzleStream(
                        timeLimit,
                        checkpoint -> snapshot.lease.reading(() -> series.next(checkpoint)
                                .map(pair -> request(pair).withRules(rules))))
                .stream();
    }

    private BitSet pagesWhere(Predicate<WikiSnapshot.Article> condition) {
        BitSet pages = new BitSet();
        for (int page = 0; page < snapshot.graph.pages(); page++) {
            pages.set(page, condition.test(candidate(page)));
        }
        return pages;
    }

    private GameRequest request(long pair) {
        TitleIndex titles = snapshot.graph.titles();
        return GameRequest.of(titles.titleOf(IntPairs.from(pair)), titles.titleOf(IntPairs.to(pair)));
    }

    /** Most conditions do not ask for the title, so it is read only if one does. */
    private WikiSnapshot.Article candidate(int page) {
        return new CountedArticle(
                snapshot.graph,
                page,
                () -> snapshot.lease.reading(() -> snapshot.graph.titles().titleOf(page)));
    }
}
