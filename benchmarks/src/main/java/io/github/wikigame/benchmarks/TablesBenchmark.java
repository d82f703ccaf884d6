package io.github.wikigame.benchmarks;

import io.github.wikigame.snapshot.WikiSnapshot;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Function;

/** Tables of distances, alone and in a batch, in turns with the release's. */
final class TablesBenchmark {
    private static final int BATCH = 64;
    private static final int TABLES_PER_ROUND = 3;
    private static final int ROUNDS = Integer.getInteger("rounds", 7);

    private TablesBenchmark() {}

    static void run(WikiFolder wiki) throws Exception {
        try (Release release = new Release(wiki);
                WikiSnapshot snapshot = WikiSnapshot.open(wiki.snapshot())) {
            List<String> titles = snapshot.articles()
                    .filter(article -> article.linkCount() > 0)
                    .map(WikiSnapshot.Article::title)
                    .toList();
            Random random = new Random(1);
            List<Round> rounds = new ArrayList<>();
            for (int i = 0; i <= ROUNDS; i++) {
                List<String> roots = random.ints(BATCH, 0, titles.size())
                        .mapToObj(titles::get)
                        .toList();
                rounds.add(round(release, snapshot, roots));
            }
            // The first round is the compiler's.
            report(rounds.subList(1, rounds.size()));
        }
    }

    private static Round round(Release release, WikiSnapshot snapshot, List<String> roots) throws Exception {
        List<Object> released = new ArrayList<>();
        List<Object> alone = new ArrayList<>();
        List<Object> batched = new ArrayList<>();
        double releasedSeconds = 0;
        double aloneSeconds = 0;
        for (String root : roots.subList(0, TABLES_PER_ROUND)) {
            releasedSeconds += Measure.seconds(() -> released.add(release.histogramFrom(root)));
            aloneSeconds += Measure.seconds(() -> alone.add(histogramOf(snapshot.distancesFrom(root))));
        }
        double batchSeconds = Measure.seconds(
                () -> snapshot.distancesFromEach(roots).forEach(table -> batched.add(histogramOf(table))));
        Measure.check(released.equals(alone), "A table differs from the release's");
        Measure.check(
                released.equals(batched.subList(0, TABLES_PER_ROUND)), "A table of a batch differs from the release's");
        return new Round(releasedSeconds / TABLES_PER_ROUND, aloneSeconds / TABLES_PER_ROUND, batchSeconds / BATCH);
    }

    private static List<Integer> histogramOf(WikiSnapshot.Distances table) {
        try (table) {
            return List.copyOf(table.histogram());
        }
    }

    private static void report(List<Round> rounds) {
        report("a table, release 1.2.0", rounds, round -> 1e3 * round.released(), "ms");
        report("a table, on one thread", rounds, round -> 1e3 * round.alone(), "ms");
        report("  as fast as the release", rounds, round -> round.released() / round.alone(), "times");
        report("a table in a batch of 64, on all cores", rounds, round -> 1e3 * round.batched(), "ms");
        report("  as fast as the release", rounds, round -> round.released() / round.batched(), "times");
    }

    private static void report(String what, List<Round> rounds, Function<Round, Double> figure, String unit) {
        Measure.report(what, Measure.median(rounds.stream().map(figure).toList()), unit);
    }

    /** The seconds that a table took in each way. */
    private record Round(double released, double alone, double batched) {}
}
