package io.github.wikigame.benchmarks;

import com.zaxxer.hikari.HikariDataSource;
import io.github.wikigame.GameRequest;
import io.github.wikigame.GameResult;
import io.github.wikigame.WikiDataSource;
import io.github.wikigame.WikiGame;
import io.github.wikigame.core.WikiExecutors;
import io.github.wikigame.core.WikiGames;
import io.github.wikigame.examples.entrants.Entrant;
import io.github.wikigame.examples.entrants.TwoWaySearch;
import io.github.wikigame.jdbc.JdbcWikiDataSource;
import io.github.wikigame.snapshot.SnapshotImporter;
import io.github.wikigame.snapshot.WikiSnapshot;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryType;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;

/** Plays the same games on a fast source with and without a limit on the calls. Each contender has a JVM of its own. */
final class LimiterBenchmark {
    private static final int GAMES = 200;
    private static final String HEAP = "-Xmx256m";
    private static final Duration TIME_LIMIT = Duration.ofSeconds(60);
    private static final int CONNECTIONS = 100;
    private static final int CALLS_PER_MINUTE = 120_000;
    private static final List<String> CONTENDERS =
            List.of("no limit", "rate limiter", "4 threads", "library", "snapshot");

    private final AtomicLong calls = new AtomicLong();
    private final AtomicLong peakHeap = new AtomicLong();
    private final AtomicInteger played = new AtomicInteger();

    static void run(String url, WikiFolder wiki) throws Exception {
        SnapshotImporter.to(wiki.snapshot()).importDumps(wiki.path());
        wiki.yardstick(GAMES);
        for (String contender : CONTENDERS) {
            // The URL holds a password, which a failed command's message would show.
            ProcessBuilder jvm = new ProcessBuilder(
                    Measure.JAVA,
                    HEAP,
                    "-XX:+ExitOnOutOfMemoryError",
                    "-cp",
                    System.getProperty("java.class.path"),
                    LimiterBenchmark.class.getName(),
                    contender,
                    wiki.path().toString());
            jvm.environment().put("JDBC_URL", url);
            int exit = jvm.inheritIO().start().waitFor();
            if (exit != 0) {
                System.out.println(contender + ": ended with exit code " + exit);
            }
        }
    }

    public static void main(String[] args) throws Exception {
        new LimiterBenchmark().measure(args[0], new WikiFolder(Path.of(args[1])));
        System.exit(0);
    }

    private void measure(String contender, WikiFolder wiki) throws Exception {
        HikariDataSource pool = new HikariDataSource();
        pool.setJdbcUrl(System.getenv("JDBC_URL"));
        pool.setMaximumPoolSize(CONNECTIONS);
        WikiDataSource open = counted(JdbcWikiDataSource.builder(pool)
                .maxConcurrentStatements(CONNECTIONS)
                .build());
        Supplier<ExecutorService> unbounded =
                WikiExecutors.hasVirtualThreads() ? WikiExecutors::virtual : Executors::newCachedThreadPool;
        Entrant entrant = switch (contender) {
            case "no limit" -> new TwoWaySearch(open, unbounded);
            case "rate limiter" -> new TwoWaySearch(WikiGames.rateLimited(open, CALLS_PER_MINUTE), unbounded);
            case "4 threads" -> new TwoWaySearch(open, () -> Executors.newFixedThreadPool(4));
            case "library" -> library(JdbcWikiDataSource.of(pool));
            default -> library(WikiSnapshot.open(wiki.snapshot()));
        };
        FutureTask<Double> games = new FutureTask<>(() -> Measure.seconds(() -> {
            for (WikiFolder.Game game : wiki.games()) {
                game.check(entrant.play(game.start(), game.end(), 99));
                played.incrementAndGet();
            }
        }));
        new Thread(games).start();
        long end = System.nanoTime() + TIME_LIMIT.toNanos();
        while (!games.isDone() && System.nanoTime() - end < 0) {
            notePeakHeap();
            Thread.sleep(10);
        }
        String time = games.isDone()
                ? String.format(Locale.ROOT, "%.2f s", games.get())
                : "over " + TIME_LIMIT.toSeconds() + " s";
        System.out.printf(
                Locale.ROOT,
                "%-13s %d games, %s, %,d calls, peak heap %d MB%n",
                contender,
                played.get(),
                time,
                calls.get(),
                peakHeap.get() >> 20);
    }

    /** What is left after a collection, since garbage fills any heap. */
    private void notePeakHeap() {
        long kept = ManagementFactory.getMemoryPoolMXBeans().stream()
                .filter(pool ->
                        pool.getType() == MemoryType.HEAP && !pool.getName().contains("Eden"))
                .mapToLong(pool -> pool.getUsage().getUsed())
                .sum();
        peakHeap.accumulateAndGet(kept, Math::max);
    }

    private Entrant library(WikiDataSource source) {
        WikiGame game = WikiGames.twoWay(source);
        return (start, end, depth) -> {
            GameResult result = game.solve(GameRequest.of(start, end).withMaxDepth(depth));
            calls.addAndGet(result.cost().sourceCalls());
            return result instanceof GameResult.Found found ? found.path() : List.of();
        };
    }

    private WikiDataSource counted(WikiDataSource source) {
        return new WikiDataSource() {
            @Override
            public List<String> getLinksByTitle(String title) {
                calls.incrementAndGet();
                return source.getLinksByTitle(title);
            }

            @Override
            public List<String> getBacklinksByTitle(String title) {
                calls.incrementAndGet();
                return source.getBacklinksByTitle(title);
            }
        };
    }
}
