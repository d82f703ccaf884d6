package io.github.wikigame.jdbc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import io.github.wikigame.GameRequest;
import io.github.wikigame.GameResult;
import io.github.wikigame.Rules;
import io.github.wikigame.WikiDataSource;
import io.github.wikigame.WikiGame;
import io.github.wikigame.WikiSourceException;
import io.github.wikigame.core.WikiGames;
import io.github.wikigame.testkit.TestWiki;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sqlite.SQLiteDataSource;

class JdbcSourceTest {
    private static final TestWiki WIKI = new TestWiki().chain("Otter", "River", "Help:Sea", "Moon");

    @TempDir
    Path folder;

    @Test
    void aMissingFileIsNamedAndNotCreated() {
        Path file = folder.resolve("typo.sqlite");

        assertThatThrownBy(() -> play(SqliteWiki.at(file)))
                .isInstanceOf(WikiSourceException.class)
                .hasMessageContaining("no SQLite file " + file);
        assertThat(file).doesNotExist();
    }

    @ParameterizedTest
    @CsvSource({
        "DROP TABLE redirect, no table \"redirect\"",
        "DROP TABLE linktarget, no table \"linktarget\"",
        "DELETE FROM linktarget, \"linktarget\" is empty",
        "ALTER TABLE pagelinks RENAME pl_target_id TO pl_other, no column pl_target_id"
    })
    void aDatabaseThatCannotBePlayedSaysWhy(String damage, String cause) throws SQLException {
        DataSource database = write(WIKI);
        SqliteWiki.execute(database, damage);

        assertThatThrownBy(() -> play(database))
                .isInstanceOf(WikiSourceException.class)
                .hasMessageContaining(cause);
    }

    @Test
    void aPasswordInADriversMessageGoesNoFurther() {
        DataSource database = new SQLiteDataSource() {
            @Override
            public Connection getConnection() throws SQLException {
                throw new SQLException(
                        "Cannot reach jdbc:x://db?user=u&password=s3cret", "08001", new IOException("s3cret"));
            }
        };
        StringWriter trace = new StringWriter();

        catchThrowable(() -> play(database)).printStackTrace(new PrintWriter(trace));

        assertThat(trace.toString()).contains("server is running").doesNotContain("s3cret");
    }

    @Test
    void aPrefixASchemaAndNamespacesAreSettings() throws SQLException {
        DataSource database = write(WIKI);
        for (String table : List.of("page", "redirect", "pagelinks", "linktarget")) {
            SqliteWiki.execute(database, "ALTER TABLE " + table + " RENAME TO mw_" + table);
        }
        JdbcWikiDataSource.Builder builder =
                JdbcWikiDataSource.builder(database).tablePrefix("mw_").schema("main");

        assertThat(WikiGames.twoWay(builder.build()).play("Otter", "Moon", 9)).isEmpty();
        assertThat(WikiGames.twoWay(builder.namespaces(SqliteWiki.NAMESPACES).build())
                        .play("Otter", "Moon", 9))
                .containsExactly("Otter", "River", "Help:Sea", "Moon");
        assertThatIllegalArgumentException().isThrownBy(() -> builder.tablePrefix("x\"; --"));
    }

    @Test
    void aMissingTitleComesWithCloseOnes() throws SQLException {
        WikiDataSource source = JdbcWikiDataSource.of(write(WIKI));

        assertThatThrownBy(() -> source.getLinksByTitle("rivre")).hasMessageContaining("Did you mean \"River\"?");
    }

    @Test
    void hubsAreReadWholeWhenAskedForAndNotDrainedInAGame() throws SQLException {
        TestWiki wiki = new TestWiki()
                .chain("Otter", "River", "Fan 11999")
                .chain("Hub", "Moon")
                .chain("Other", "Moon");
        IntStream.range(0, 12_000).forEach(i -> wiki.chain("Fan " + i, "Hub"));
        IntStream.range(0, 5).forEach(i -> wiki.chain("Otter", "Stone " + i, "Pebble " + i));
        WikiDataSource source = JdbcWikiDataSource.of(write(wiki));

        GameResult.Found found = (GameResult.Found) WikiGames.twoWay(source).solve(GameRequest.of("Otter", "Hub"));

        assertThat(found.clicks()).isEqualTo(3);
        assertThat(found.cost().pagesSeen()).isLessThan(2000);
        assertThat(source.getBacklinksByTitle("Hub")).hasSize(12_000);
        assertThat(WikiGames.twoWay(source)
                        .shortestPaths(GameRequest.of("Otter", "Moon"))
                        .count())
                .isOne();
    }

    @Test
    void statementsAreBoundedAndATimeLimitReachesThemAndReturnsTheirConnections() throws SQLException {
        SQLiteDataSource slow = endless();
        AtomicInteger open = new AtomicInteger();
        AtomicInteger mostOpen = new AtomicInteger();
        DataSource counting = new SQLiteDataSource() {
            @Override
            public Connection getConnection() throws SQLException {
                Connection real = slow.getConnection();
                mostOpen.accumulateAndGet(open.incrementAndGet(), Math::max);
                return (Connection) Proxy.newProxyInstance(
                        getClass().getClassLoader(), new Class<?>[] {Connection.class}, (proxy, method, args) -> {
                            if (method.getName().equals("close")) {
                                open.decrementAndGet();
                            }
                            return method.invoke(real, args);
                        });
            }
        };
        WikiGame game = WikiGames.twoWay(
                JdbcWikiDataSource.builder(counting).maxConcurrentStatements(2).build());

        List<CompletableFuture<GameResult>> games = Stream.generate(
                        () -> game.solveAsync(GameRequest.of("Otter", "River").withTimeLimit(Duration.ofMillis(700))))
                .limit(6)
                .toList();

        assertThat(games).allSatisfy(result -> assertThat(result.join()).isInstanceOf(GameResult.Stopped.class));
        while (open.get() > 0 && !Thread.currentThread().isInterrupted()) {
            LockSupport.parkNanos(1_000_000);
        }
        assertThat(mostOpen).hasValueBetween(1, 2);
    }

    @Test
    void theTimeoutBoundsAStatement() throws SQLException {
        WikiDataSource source = JdbcWikiDataSource.builder(endless())
                .timeout(Duration.ofSeconds(1))
                .build();

        assertThatThrownBy(() -> source.getLinksByTitle("Otter"))
                .isInstanceOf(WikiSourceException.class)
                .hasMessageContaining("ran out of time");
    }

    @Test
    void rowsThatRepeatPagesDoNotStopAGameBelowItsPageLimit() throws SQLException {
        TestWiki wiki = new TestWiki().chain("Otter", "River").chain("Moon", "Sea");
        IntStream.range(0, 3000)
                .forEach(i -> wiki.redirect("Stream " + i, "River").chain("Otter", "Stream " + i));
        WikiGame game =
                WikiGames.builder(JdbcWikiDataSource.of(write(wiki))).oneWay().build();

        GameResult result = game.solve(GameRequest.of("Otter", "Sea").withPageLimit(10));

        assertThat(result).isNotInstanceOfAny(GameResult.Stopped.class, GameResult.Found.class);
        assertThat(result.cost().sourceCalls()).isLessThan(15);
    }

    @Test
    void everyStatementCountsAgainstTheBudgetAndShowsInTheCost() throws SQLException {
        SQLiteDataSource database = write(WIKI);
        SqliteWiki.execute(database, "CREATE TABLE categorylinks (cl_from INTEGER, cl_to BLOB)");
        GameRequest request =
                GameRequest.of("Otter", "River").withRules(Rules.none().avoidingCategory("no such one"));

        for (int budget : List.of(1, 2, 3, 4, 100)) {
            AtomicInteger sent = new AtomicInteger();
            WikiDataSource cold =
                    JdbcWikiDataSource.builder(counting(database, sent)).build();
            WikiGame game = WikiGames.builder(cold).executor(Runnable::run).build();

            assertThat(game.solve(request.withCallBudget(budget)).cost().sourceCalls())
                    .isEqualTo(sent.get())
                    .isLessThanOrEqualTo(budget);
        }
    }

    @Test
    void gamesThatStopWhileTheLayoutIsFoundLeaveWhatTheyLearntToTheNext() throws SQLException {
        WikiGame game = WikiGames.twoWay(JdbcWikiDataSource.of(write(WIKI)));
        GameRequest request = GameRequest.of("Otter", "Otter").withCallBudget(1);

        assertThat(game.solve(request)).isInstanceOf(GameResult.Stopped.class);
        assertThat(game.solve(request)).isInstanceOf(GameResult.Stopped.class);
        assertThat(game.solve(request)).isInstanceOf(GameResult.Found.class);
    }

    @Test
    void aRuleThatWasRefusedWorksOnceItsTableIsThere() throws SQLException {
        SQLiteDataSource database = write(WIKI);
        WikiGame game = WikiGames.twoWay(JdbcWikiDataSource.of(database));
        GameRequest request =
                GameRequest.of("Otter", "River").withRules(Rules.none().avoidingCategory("Moons"));
        assertThatThrownBy(() -> game.solve(request)).isInstanceOf(UnsupportedOperationException.class);

        SqliteWiki.execute(database, "CREATE TABLE categorylinks (cl_from INTEGER, cl_to BLOB)");

        assertThat(game.solve(request)).isInstanceOf(GameResult.Found.class);
    }

    private DataSource counting(DataSource database, AtomicInteger statements) {
        return new SQLiteDataSource() {
            @Override
            public Connection getConnection() throws SQLException {
                Connection real = database.getConnection();
                return (Connection) Proxy.newProxyInstance(
                        getClass().getClassLoader(), new Class<?>[] {Connection.class}, (proxy, method, args) -> {
                            statements.addAndGet(method.getName().endsWith("Statement") ? 1 : 0);
                            try {
                                return method.invoke(real, args);
                            } catch (InvocationTargetException e) {
                                throw e.getCause();
                            }
                        });
            }
        };
    }

    /** Returns a database in which reading links never ends. */
    private SQLiteDataSource endless() throws SQLException {
        SQLiteDataSource database = write(WIKI);
        SqliteWiki.execute(
                database,
                "ALTER TABLE pagelinks RENAME TO kept",
                "CREATE VIEW pagelinks AS WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n)"
                        + " SELECT i AS pl_from, 0 AS pl_namespace, i AS pl_title FROM n WHERE i < 0");
        return database;
    }

    private SQLiteDataSource write(TestWiki wiki) throws SQLException {
        return SqliteWiki.write(wiki, SqliteWiki.Layout.LINK_TARGETS, folder.resolve("wiki.sqlite"));
    }

    private static void play(DataSource database) {
        WikiGames.twoWay(JdbcWikiDataSource.of(database)).play("Otter", "River", 3);
    }
}
