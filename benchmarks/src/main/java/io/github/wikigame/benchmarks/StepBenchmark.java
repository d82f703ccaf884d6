package io.github.wikigame.benchmarks;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.wikigame.WikiGame;
import io.github.wikigame.core.WikiGames;
import io.github.wikigame.snapshot.WikiSnapshot;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.URLEncoder;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;

/** Counts the steps of {@code /api/play} a second, beside release 1.2.0, as kept-alive clients play perfect games to their end. */
final class StepBenchmark {
    private static final int CLIENTS = 16;
    private static final int PAIRS = 20_000;
    private static final int ROUNDS = Integer.getInteger("rounds", 3);
    private static final Duration TURN = Duration.ofSeconds(4);
    private static final Duration WARM_UP = Duration.ofSeconds(15);

    private final List<List<String>> paths;
    private final AtomicInteger next = new AtomicInteger();

    private StepBenchmark(List<List<String>> paths) {
        this.paths = paths;
    }

    static void run(WikiFolder wiki) throws Exception {
        wiki.yardstick(PAIRS);
        List<List<String>> paths = new ArrayList<>();
        try (WikiSnapshot snapshot = WikiSnapshot.open(wiki.snapshot())) {
            WikiGame game = WikiGames.twoWay(snapshot);
            for (WikiFolder.Game pair : wiki.games()) {
                paths.add(game.play(pair.start(), pair.end(), 99));
                pair.check(paths.get(paths.size() - 1));
            }
        }
        System.setProperty("http.maxConnections", String.valueOf(CLIENTS));
        List<Process> servers = new ArrayList<>();
        try {
            for (Path jar : List.of(Release.jar(wiki), Measure.JAR)) {
                servers.add(ServeBenchmark.start(jar, wiki.snapshot())
                        .redirectError(ProcessBuilder.Redirect.INHERIT)
                        .start());
            }
            new StepBenchmark(paths)
                    .compare(
                            servers.get(0).inputReader(UTF_8).readLine(),
                            servers.get(1).inputReader(UTF_8).readLine());
        } finally {
            servers.forEach(Process::destroy);
        }
    }

    private void compare(String release, String present) throws Exception {
        // With more clients, the compiler would get too little of the cores to finish.
        for (String more : List.of("", "&rate=1")) {
            stepsPerSecond(release, more, 1, WARM_UP);
            stepsPerSecond(present, more, 1, WARM_UP);
        }
        for (String more : List.of("", "&rate=1")) {
            List<Double> steps = new ArrayList<>();
            List<Double> ratios = new ArrayList<>();
            for (int round = 0; round < ROUNDS; round++) {
                double before = stepsPerSecond(release, more, CLIENTS, TURN);
                steps.add(stepsPerSecond(present, more, CLIENTS, TURN));
                ratios.add(steps.get(round) / before);
            }
            Measure.report("steps a second" + more, Measure.median(steps), "");
            Measure.report("  times release 1.2.0's", Measure.median(ratios), "");
        }
    }

    private double stepsPerSecond(String server, String more, int clients, Duration length) throws Exception {
        AtomicLong steps = new AtomicLong();
        long end = System.nanoTime() + length.toNanos();
        Callable<Long> client = () -> {
            while (System.nanoTime() - end < 0) {
                steps.addAndGet(play(server, more, paths.get(next.getAndIncrement() % paths.size())));
            }
            return end;
        };
        ExecutorService threads = Executors.newFixedThreadPool(clients);
        try {
            double seconds = Measure.seconds(() -> {
                for (Future<Long> each : threads.invokeAll(Collections.nCopies(clients, client))) {
                    each.get();
                }
            });
            return steps.doubleValue() / seconds;
        } finally {
            threads.shutdown();
        }
    }

    /** The release ignores {@code judged}, and remembers the trail instead. Parsing the answer would take the server's cores. */
    private static int play(String server, String more, List<String> path) throws IOException {
        List<String> titles =
                path.stream().map(title -> URLEncoder.encode(title, UTF_8)).toList();
        StringBuilder clicks = new StringBuilder();
        for (int step = 0; step < path.size(); step++) {
            clicks.append(step == 0 ? "" : "&click=" + titles.get(step));
            String query = "from=" + titles.get(0) + "&to=" + titles.get(path.size() - 1) + "&judged="
                    + Math.max(0, step - 1) + clicks + more;
            try (InputStream in =
                    URI.create(server + "api/play?" + query).toURL().openStream()) {
                String answer = new String(in.readAllBytes(), ISO_8859_1);
                Measure.check(
                        answer.contains("\"legal\":true")
                                && answer.contains("],\"clicksLeft\":" + (path.size() - 1 - step)),
                        "A wrong verdict for " + query);
            }
        }
        return path.size();
    }
}
