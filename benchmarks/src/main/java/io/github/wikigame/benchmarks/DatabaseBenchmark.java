package io.github.wikigame.benchmarks;

import com.zaxxer.hikari.HikariDataSource;
import io.github.wikigame.WikiDataSource;
import io.github.wikigame.WikiGame;
import io.github.wikigame.core.WikiGames;
import io.github.wikigame.jdbc.JdbcWikiDataSource;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import javax.sql.DataSource;

/** Plays the same games on MariaDB batched and a page a query, in turns. */
final class DatabaseBenchmark {
    private static final int PAIRS = 300;
    private static final int TURNS = 5;

    private DatabaseBenchmark() {}

    static void run(String url, WikiFolder wiki) throws Exception {
        wiki.yardstick(PAIRS);
        List<WikiFolder.Game> games = wiki.games();
        try (HikariDataSource pool = new HikariDataSource()) {
            pool.setJdbcUrl(url);
            pool.setMaximumPoolSize(4);
            explain(games, pool);
            System.out.println("In a heap of " + (Runtime.getRuntime().maxMemory() >> 20) + " MB");
            compare(
                    "1 game, 1 connection",
                    games,
                    JdbcWikiDataSource.builder(pool).maxConcurrentStatements(1).build(),
                    1);
            compare("1 game, 4 connections", games, JdbcWikiDataSource.of(pool), 1);
            compare("64 games, 4 connections", games, JdbcWikiDataSource.of(pool), 64);
        }
    }

    private static void compare(String setting, List<WikiFolder.Game> games, WikiDataSource source, int atOnce)
            throws Exception {
        List<Double> batched = new ArrayList<>();
        List<Double> unbatched = new ArrayList<>();
        for (int turn = 0; turn < TURNS; turn++) {
            batched.add(millisEach(games, WikiGames.twoWay(source), atOnce));
            unbatched.add(
                    millisEach(games, WikiGames.builder(source).unbatched().build(), atOnce));
        }
        Measure.report(setting + ": batched, a game", Measure.median(batched), "ms");
        Measure.report(setting + ": a page a query, a game", Measure.median(unbatched), "ms");
        List<Double> speedUps = IntStream.range(0, TURNS)
                .mapToObj(turn -> unbatched.get(turn) / batched.get(turn))
                .toList();
        Measure.report(setting + ": speed-up", Measure.median(speedUps), "");
    }

    private static double millisEach(List<WikiFolder.Game> games, WikiGame game, int atOnce) throws Exception {
        double seconds = Measure.seconds(() -> {
            for (int from = 0; from < games.size(); from += atOnce) {
                games.stream()
                        .skip(from)
                        .limit(atOnce)
                        .map(pair ->
                                game.playAsync(pair.start(), pair.end(), 99).thenAccept(pair::check))
                        .toList()
                        .forEach(CompletableFuture::join);
            }
        });
        return seconds * 1000 / games.size();
    }

    private static void explain(List<WikiFolder.Game> games, DataSource pool) {
        Explainer explainer = new Explainer(pool);
        WikiGame game = WikiGames.twoWay(JdbcWikiDataSource.of(explainer.dataSource()));
        games.forEach(pair -> pair.playOn(game));
        Measure.report("statements a game", (double) explainer.statements() / games.size(), "");
        Measure.check(explainer.fullScans().isEmpty(), "These scan a whole table: " + explainer.fullScans());
        System.out.println("EXPLAIN shows no scan of a whole table in " + explainer.statements() + " statements");
    }
}
