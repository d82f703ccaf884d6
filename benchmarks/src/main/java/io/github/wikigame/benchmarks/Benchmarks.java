package io.github.wikigame.benchmarks;

import java.net.URI;
import java.nio.file.Path;

/** Runs one benchmark. Start it from the project's root, on an idle machine. */
public final class Benchmarks {
    private static final String USAGE = """
            snapshot DIR [ARTICLES]   import, search and JMH on the dumps in DIR; with ARTICLES, generate them first
            import DIR [HEAP]         the import alone, in a heap such as 1g
            xml DIR [MEGABYTES]       the import of an XML dump beside bzcat; generates that much text (1000) if DIR has none
            search DIR                the search alone, beside the C yardstick and release 1.2.0
            answers DIR               play's answers and time, beside the C yardstick alone
            update DIR                an update by 1,000 changed pages beside an import, and games on both files
            serve DIR                 50 clients on the web application, which plays on the snapshot in DIR
            steps DIR                 steps of /api/play a second, beside release 1.2.0
            trails SNAPSHOT FILE      check --trails as a whole command, beside release 1.2.0
            trails DIR                the same on 30,000 shortest paths of that wiki
            tables DIR                tables of distances, alone and in a batch, beside release 1.2.0
                -Drelease=JAR         that release's wikigame.jar, which is otherwise built from the git history
                -Drounds=N            the rounds of tables (7)
            report DIR                wikigame report beside a table of distances, in a heap of 1 GB
            first DIR                 opening a file, cached and not, and the first game
            referee DIR               the clicks left for all options of a page, beside a game for each
            search-box DIR            search and suggest, beside the C yardstick
            requests DIR [ARTICLES [SEED]]
                                      live games' requests, on a model of the API that serves the generated dumps
                -Dmodel=URL           the API of a tools/model-wiki that already serves DIR, to no one else
                -Dconcurrency=N       the source's maxConcurrentRequests
                -Dgames=N -Dcounts=N  the pairs in each set to play (200), and to count all paths of (50)
                -Djudged=N            the pairs in each set to give a hint for, and to judge a perfect game of (50)
            settings DIR URL          requests by recorded and prose links, with usual and high limits, at a model of DIR
                -Dgames=N -Dlinks=K   the pairs in each set (50), and one kind of links alone: recorded or prose
            executors                 a slow source on one thread, on a pool and on virtual threads
            soak                      1,000 concurrent games with cancellations, refreshes and faults
            limiter JDBC_URL DIR      the two-way entrant with and without a limit on its calls, beside the library
            database JDBC_URL DIR     MariaDB loaded with the generated dumps of DIR""";

    private Benchmarks() {}

    /** Takes the arguments that it prints when given none. */
    public static void main(String[] args) throws Exception {
        switch (args.length == 0 ? "" : args[0] + args.length) {
            case "snapshot2", "snapshot3" -> {
                WikiFolder wiki = args.length == 3
                        ? WikiFolder.generate(Path.of(args[1]), args[2], "1")
                        : new WikiFolder(Path.of(args[1]));
                ImportBenchmark.run(wiki, "1g");
                SearchBenchmark.run(wiki);
                PeerBenchmark.run(wiki);
            }
            case "import2", "import3" ->
                ImportBenchmark.run(new WikiFolder(Path.of(args[1])), args.length == 3 ? args[2] : "1g");
            case "xml2", "xml3" ->
                XmlBenchmark.run(Path.of(args[1]), args.length == 3 ? Integer.parseInt(args[2]) : 1000);
            case "search2" -> SearchBenchmark.run(new WikiFolder(Path.of(args[1])));
            case "answers2" -> SearchBenchmark.checkAnswers(new WikiFolder(Path.of(args[1])));
            case "update2" -> UpdateBenchmark.run(new WikiFolder(Path.of(args[1])));
            case "serve2" -> ServeBenchmark.run(new WikiFolder(Path.of(args[1])));
            case "steps2" -> StepBenchmark.run(new WikiFolder(Path.of(args[1])));
            case "trails2" -> TrailsBenchmark.run(new WikiFolder(Path.of(args[1])));
            case "trails3" -> TrailsBenchmark.run(Path.of(args[1]), Path.of(args[2]));
            case "first2" -> FirstGameBenchmark.run(new WikiFolder(Path.of(args[1])));
            case "referee2" -> RefereeBenchmark.run(new WikiFolder(Path.of(args[1])));
            case "search-box2" -> SearchBoxBenchmark.run(new WikiFolder(Path.of(args[1])));
            case "tables2" -> TablesBenchmark.run(new WikiFolder(Path.of(args[1])));
            case "report2" -> ReportBenchmark.run(new WikiFolder(Path.of(args[1])));
            case "requests2" -> RequestBenchmark.run(new WikiFolder(Path.of(args[1])));
            case "requests3", "requests4" ->
                RequestBenchmark.run(WikiFolder.generate(Path.of(args[1]), args[2], args.length == 4 ? args[3] : "1"));
            case "settings3" -> SettingsBenchmark.run(new WikiFolder(Path.of(args[1])), URI.create(args[2]));
            case "executors1" -> ExecutorBenchmark.run();
            case "soak1" -> Soak.run();
            case "limiter3" -> LimiterBenchmark.run(args[1], new WikiFolder(Path.of(args[2])));
            case "database3" -> DatabaseBenchmark.run(args[1], new WikiFolder(Path.of(args[2])));
            default -> {
                System.err.println(USAGE);
                System.exit(2);
            }
        }
    }
}
