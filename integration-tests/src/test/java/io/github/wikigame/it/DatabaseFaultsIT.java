package io.github.wikigame.it;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import com.zaxxer.hikari.HikariDataSource;
import io.github.wikigame.WikiGame;
import io.github.wikigame.WikiSourceException;
import io.github.wikigame.core.WikiGames;
import io.github.wikigame.jdbc.JdbcWikiDataSource;
import io.github.wikigame.testkit.TestWiki;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.URI;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

@ParameterizedClass
@EnumSource(names = {"MARIADB_LINK_TARGETS", "POSTGRES_LINK_TARGETS"})
class DatabaseFaultsIT {
    private final boolean postgres;
    private final String url;

    DatabaseFaultsIT(RealSource kind) throws Exception {
        this.postgres = kind == RealSource.POSTGRES_LINK_TARGETS;
        this.url = kind.jdbcUrl(LocalWiki.shared("small", new TestWiki().chain("A", "B", "C")));
    }

    @Test
    void aWrongPasswordIsNamedAndNotShown() {
        StringWriter trace = new StringWriter();
        try (HikariDataSource pool = Databases.pool(url.replace("password=wiki", "password=s3cret"))) {
            catchThrowable(() -> JdbcWikiDataSource.of(pool).resolve("A")).printStackTrace(new PrintWriter(trace));
        }

        assertThat(trace.toString())
                .contains("WikiSourceException", "refused the login")
                .doesNotContain("s3cret");
    }

    @Test
    void aMissingTableIsNamed() {
        try (HikariDataSource pool = Databases.pool(url)) {
            assertThatThrownBy(() -> JdbcWikiDataSource.builder(pool)
                            .tablePrefix("mw_")
                            .build()
                            .resolve("A"))
                    .hasMessageContainingAll("no table", "mw_page");
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aStatementThatWaitsEndsWhenItsGameIsCancelledOrItsConnectionIsLost(boolean cancel) throws Exception {
        try (HikariDataSource pool = Databases.pool(url);
                Connection blocker = DriverManager.getConnection(url);
                Statement blocking = blocker.createStatement();
                Connection watcher = DriverManager.getConnection(url);
                Statement watching = watcher.createStatement()) {
            WikiGame game = WikiGames.twoWay(JdbcWikiDataSource.of(pool));
            game.play("A", "C", 3);
            blocker.setAutoCommit(false);
            blocking.execute(postgres ? "LOCK TABLE mediawiki.pagelinks" : "LOCK TABLES pagelinks WRITE");
            CompletableFuture<List<String>> path = game.playAsync("A", "C", 3);
            await(() -> !waitingSessions(watching).isEmpty());

            if (cancel) {
                path.cancel(true);
            } else {
                watching.execute(
                        postgres
                                ? "SELECT pg_terminate_backend("
                                        + waitingSessions(watching).get(0) + ")"
                                : "KILL " + waitingSessions(watching).get(0));
                assertThatThrownBy(path::join)
                        .cause()
                        .isInstanceOf(WikiSourceException.class)
                        .hasMessageContaining("connection to the database was lost");
            }

            await(() -> waitingSessions(watching).isEmpty()
                    && pool.getHikariPoolMXBean().getActiveConnections() == 0);
            blocking.execute(postgres ? "ROLLBACK" : "UNLOCK TABLES");
            assertThat(game.play("A", "C", 3)).hasSize(3);
        }
    }

    @Test
    void silentConnectionsTimeOutAndGiveTheirSlotsBack() throws Exception {
        int port = URI.create(url.substring("jdbc:".length())).getPort();
        try (SilentProxy proxy = new SilentProxy(port);
                HikariDataSource pool = Databases.pool(url.replace(":" + port, ":" + proxy.port()));
                Connection blocker = DriverManager.getConnection(url);
                Statement blocking = blocker.createStatement();
                Connection watcher = DriverManager.getConnection(url);
                Statement watching = watcher.createStatement()) {
            WikiGame game = WikiGames.twoWay(JdbcWikiDataSource.builder(pool)
                    .timeout(Duration.ofSeconds(3))
                    .build());
            game.play("A", "C", 3);
            blocker.setAutoCommit(false);
            blocking.execute(postgres ? "LOCK TABLE mediawiki.page" : "LOCK TABLES page WRITE");
            List<CompletableFuture<List<String>>> paths =
                    Stream.generate(() -> game.playAsync("A", "C", 3)).limit(4).toList();
            await(() -> waitingSessions(watching).size() == 4);

            proxy.silenceOpenConnections();
            blocking.execute(postgres ? "ROLLBACK" : "UNLOCK TABLES");

            assertThat(paths)
                    .allSatisfy(path -> assertThatThrownBy(() -> path.get(20, TimeUnit.SECONDS))
                            .cause()
                            .isInstanceOf(WikiSourceException.class)
                            .hasMessageContaining("ran out of time"));
            assertThat(game.play("A", "C", 3)).hasSize(3);
        }
    }

    private List<Long> waitingSessions(Statement watching) throws SQLException {
        try (ResultSet rows = watching.executeQuery(
                postgres
                        ? "SELECT pid FROM pg_stat_activity WHERE wait_event_type = 'Lock'"
                        : "SELECT id FROM information_schema.processlist WHERE state LIKE 'Waiting for table%'")) {
            List<Long> sessions = new ArrayList<>();
            while (rows.next()) {
                sessions.add(rows.getLong(1));
            }
            return sessions;
        }
    }

    private static void await(Callable<Boolean> condition) throws Exception {
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(30);
        while (!condition.call()) {
            assertThat(deadline - System.nanoTime()).as("time left to wait").isPositive();
            LockSupport.parkNanos(2_000_000);
        }
    }
}
