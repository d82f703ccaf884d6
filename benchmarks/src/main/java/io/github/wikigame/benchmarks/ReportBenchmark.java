package io.github.wikigame.benchmarks;

import io.github.wikigame.cli.console.Output;
import io.github.wikigame.cli.console.Terminal;
import io.github.wikigame.cli.snapshots.ReportCommand;
import io.github.wikigame.snapshot.WikiSnapshot;
import io.github.wikigame.snapshot.WikiSnapshot.Article;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.Supplier;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;

/**
 * Times {@code wikigame report --json} in turns with a table of distances on one thread, in a heap of 1 GB. The report's time
 * runs from parsing its arguments and opening the file to the last byte of JSON, which is discarded. It starts once from a
 * well linked article, and once from a dead end, from where the whole wiki is unreachable.
 */
final class ReportBenchmark {

    private static final int ROUNDS = 7;
    private static final int TABLES_PER_ROUND = 5;

    private ReportBenchmark() {}

    static void run(WikiFolder wiki) throws Exception {
        String classes = System.getProperty("java.class.path");
        System.out.print(
                Measure.program(Measure.JAVA, "-Xmx1g", "-cp", classes, Rounds.class.getName(), wiki.snapshot()));
    }

    /** Runs in a JVM with a heap of its own. */
    static final class Rounds {
        private Rounds() {}

        public static void main(String[] args) throws Exception {
            try (WikiSnapshot snapshot = WikiSnapshot.open(Path.of(args[0]))) {
                List<String> hubs = first(TABLES_PER_ROUND, snapshot, article -> article.linkCount() > 0);
                compare("a well linked article", hubs.get(0), args[0], snapshot, hubs);
                for (String deadEnd : first(1, snapshot, article -> article.linkCount() == 0)) {
                    compare("a dead end", deadEnd, args[0], snapshot, hubs);
                }
            }
        }

        private static List<String> first(int count, WikiSnapshot snapshot, Predicate<Article> wanted) {
            return snapshot.articles()
                    .filter(wanted)
                    .limit(count)
                    .map(Article::title)
                    .toList();
        }

        private static void compare(String kind, String start, String file, WikiSnapshot snapshot, List<String> roots)
                throws Exception {
            List<Double> tables = new ArrayList<>();
            List<Double> reports = new ArrayList<>();
            List<Double> ratios = new ArrayList<>();
            for (int round = 0; round <= ROUNDS; round++) {
                double table = Measure.seconds(() -> roots.forEach(
                                root -> snapshot.distancesFrom(root).close()))
                        / roots.size();
                double report = Measure.seconds(() -> report(file, start));
                // The first round is the compiler's.
                if (round > 0) {
                    tables.add(1e3 * table);
                    reports.add(1e3 * report);
                    ratios.add(report / table);
                }
            }
            Measure.report("the report from " + kind, Measure.median(reports), "ms");
            Measure.report("  a table of distances, on one thread", Measure.median(tables), "ms");
            Measure.report("  the report takes as long as", Measure.median(ratios), "tables");
            Measure.report(
                    "  the whole command in a new JVM, with cut lists",
                    1e3
                            * Measure.seconds(() -> Measure.program(
                                    Measure.JAVA,
                                    "-Xmx1g",
                                    "-jar",
                                    Measure.JAR,
                                    "report",
                                    "--snapshot",
                                    file,
                                    "--from=" + start)),
                    "ms");
        }

        private static void report(String file, String start) {
            Supplier<Terminal> terminal = () -> new Terminal(
                    InputStream.nullInputStream(),
                    new Output(OutputStream.nullOutputStream()),
                    new Output(System.err),
                    Map.of());
            int exit = new CommandLine(CommandSpec.wrapWithoutInspection(terminal))
                    .addSubcommand(new ReportCommand())
                    .execute("report", "--json", "--snapshot", file, "--from=" + start);
            Measure.check(exit == 0, "The report failed");
        }
    }
}
