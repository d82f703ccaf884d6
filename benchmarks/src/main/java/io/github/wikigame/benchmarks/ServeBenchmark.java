package io.github.wikigame.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Random;
import java.util.StringJoiner;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Has 50 clients use {@code wikigame serve} in a heap of 256 MB for at least 30 seconds, while its file is replaced under them, and
 * checks each answer against the yardstick's.
 */
final class ServeBenchmark {
    private static final int CLIENTS = 50;
    private static final Duration LENGTH = Duration.ofSeconds(30);
    private static final int REPLACEMENTS = 5;
    private static final ObjectMapper JSON = new ObjectMapper();

    private final String address;
    private final Map<String, Queue<Double>> millisByRoute = new ConcurrentSkipListMap<>();

    private ServeBenchmark(String address) {
        this.address = address;
    }

    static void run(WikiFolder wiki) throws Exception {
        wiki.yardstick(10_000);
        // The copies are made first, so that writing them is not timed.
        Path folder = Files.createTempDirectory(wiki.path(), "served");
        List<Path> copies = new ArrayList<>();
        try {
            for (int i = 0; i <= REPLACEMENTS; i++) {
                copies.add(Files.copy(wiki.snapshot(), folder.resolve(i + ".snapshot")));
            }
            serve(copies, wiki.games());
        } finally {
            for (Path copy : copies) {
                Files.deleteIfExists(copy);
            }
            Files.delete(folder);
        }
    }

    static ProcessBuilder start(Path jar, Path snapshot) {
        return new ProcessBuilder(
                Measure.JAVA,
                "-Xmx256m",
                "-jar",
                jar.toString(),
                "serve",
                "--port",
                "0",
                "--snapshot",
                snapshot.toString());
    }

    private static void serve(List<Path> copies, List<WikiFolder.Game> games) throws Exception {
        Process server = start(Measure.JAR, copies.get(0)).start();
        Semaphore swaps = new Semaphore(0);
        new Thread(() -> server.errorReader(UTF_8).lines().forEach(line -> {
                    System.err.println(line);
                    if (line.contains("Now serving")) {
                        swaps.release();
                    }
                }))
                .start();
        try {
            String address = server.inputReader(UTF_8).readLine();
            Measure.check(address != null, "The server did not start. Run this from the project's root.");
            new ServeBenchmark(address).load(games, copies, swaps);
        } finally {
            // Process.destroy would close the log under its reader.
            server.toHandle().destroy();
        }
    }

    private void load(List<WikiFolder.Game> games, List<Path> copies, Semaphore swaps) throws Exception {
        System.setProperty("http.maxConnections", String.valueOf(CLIENTS));
        AtomicBoolean ended = new AtomicBoolean();
        List<Double> swapSeconds = new ArrayList<>();
        List<Callable<Integer>> clients = IntStream.range(0, CLIENTS)
                .<Callable<Integer>>mapToObj(seed -> () -> {
                    Random random = new Random(seed);
                    get("puzzle");
                    while (!ended.get()) {
                        visit(games.get(random.nextInt(games.size())));
                    }
                    return seed;
                })
                .toList();
        ExecutorService threads = Executors.newFixedThreadPool(CLIENTS);
        try {
            List<Future<Integer>> running =
                    clients.stream().map(threads::submit).toList();
            for (Path next : copies.subList(1, copies.size())) {
                Thread.sleep(LENGTH.dividedBy(REPLACEMENTS).toMillis());
                Files.move(next, copies.get(0), StandardCopyOption.ATOMIC_MOVE);
                swapSeconds.add(Measure.seconds(() -> Measure.check(
                        swaps.tryAcquire(1, TimeUnit.MINUTES), "The server missed a replacement of its file.")));
            }
            ended.set(true);
            for (Future<Integer> client : running) {
                client.get();
            }
        } finally {
            ended.set(true);
            threads.shutdown();
        }
        Measure.report("switching to a new file: median", Measure.median(swapSeconds), "s");
        millisByRoute.forEach((route, times) -> {
            List<Double> sorted = times.stream().sorted().toList();
            Measure.report(route + ": requests", sorted.size(), "");
            Measure.report(route + ": median", Measure.median(sorted), "ms");
            Measure.report(route + ": 99th percentile", sorted.get(sorted.size() * 99 / 100), "ms");
        });
    }

    /** Completes a title, solves the pair, and plays the path that was found. */
    private void visit(WikiFolder.Game pair) throws IOException {
        Measure.check(!get("titles", "text", pair.start()).path("titles").isEmpty(), "No title for " + pair);
        JsonNode solved = get("solve", "from", pair.start(), "to", pair.end());
        Measure.check(solved.path("clicks").asInt(-1) == pair.clicks(), "A wrong length for " + pair);
        List<String> game = new ArrayList<>(List.of("from", pair.start(), "to", pair.end()));
        for (int click = 1; click <= pair.clicks(); click++) {
            game.addAll(List.of("click", solved.path("path").path(click).asText()));
            Stream<String> judged = Stream.of("judged", String.valueOf(click - 1));
            JsonNode verdict = get("play", Stream.concat(game.stream(), judged).toArray(String[]::new));
            Measure.check(
                    verdict.path("legal").asBoolean()
                            && verdict.path("clicksLeft").asInt(-1) == pair.clicks() - click,
                    "A wrong verdict for " + pair);
        }
    }

    /** Any status but 200 throws. */
    private JsonNode get(String route, String... namesAndValues) throws IOException {
        StringJoiner query = new StringJoiner("&");
        for (int i = 0; i < namesAndValues.length; i += 2) {
            query.add(namesAndValues[i] + "=" + URLEncoder.encode(namesAndValues[i + 1], UTF_8));
        }
        long started = System.nanoTime();
        try (InputStream in =
                URI.create(address + "api/" + route + "?" + query).toURL().openStream()) {
            byte[] body = in.readAllBytes();
            double millis = (double) (System.nanoTime() - started) / 1e6;
            Stream.of(route, "all routes")
                    .forEach(name -> millisByRoute
                            .computeIfAbsent(name, first -> new ConcurrentLinkedQueue<>())
                            .add(millis));
            return JSON.readTree(body);
        }
    }
}
