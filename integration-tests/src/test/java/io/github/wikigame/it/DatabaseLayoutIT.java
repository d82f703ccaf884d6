package io.github.wikigame.it;

import static org.assertj.core.api.Assertions.assertThat;

import com.zaxxer.hikari.HikariDataSource;
import io.github.wikigame.GameRequest;
import io.github.wikigame.GameResult;
import io.github.wikigame.Rules;
import io.github.wikigame.WikiDataSource;
import io.github.wikigame.core.WikiGames;
import io.github.wikigame.jdbc.JdbcWikiDataSource;
import io.github.wikigame.snapshot.SnapshotImporter;
import io.github.wikigame.snapshot.SnapshotUpdater;
import io.github.wikigame.snapshot.WikiSnapshot;
import io.github.wikigame.testkit.TestWiki;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What finding the layout of a real MediaWiki's tables costs, as its MariaDB counts, and what happens when that changes. */
class DatabaseLayoutIT {
    private static final String UPGRADE = """
            INSERT IGNORE linktarget (lt_namespace, lt_title) SELECT DISTINCT pl_namespace, pl_title FROM pagelinks;
            RENAME TABLE pagelinks TO old_pagelinks;
            CREATE TABLE pagelinks (PRIMARY KEY (pl_from, pl_target_id), KEY (pl_target_id))
              SELECT pl_from, lt_id AS pl_target_id
              FROM old_pagelinks JOIN linktarget ON lt_namespace = pl_namespace AND lt_title = pl_title;
            """;

    private static LocalWiki wiki;
    private static HikariDataSource pool;
    private static Connection watcher;

    private final WikiDataSource source = JdbcWikiDataSource.of(pool);

    @TempDir
    Path folder;

    @BeforeAll
    static void start() throws Exception {
        TestWiki pages = new TestWiki().chain("A", "B", "C").chain("A", "D", "E", "C");
        IntStream.range(0, 1100).forEach(i -> pages.page("P" + i));
        wiki = new LocalWiki(pages, LocalWiki.OLD);
        wiki.execute(
                "INSERT categorylinks (cl_from, cl_to, cl_timestamp) SELECT page_id, 'Banned', NOW() FROM page WHERE page_title = 'B'");
        wiki.execute(
                "UPDATE page SET page_touched = '20200101000000', page_links_updated = NULL WHERE page_title LIKE 'P%'");
        pool = Databases.pool(wiki.jdbcUrl(false));
        watcher = DriverManager.getConnection(wiki.jdbcUrl(false));
    }

    @AfterAll
    static void close() throws SQLException {
        watcher.close();
        pool.close();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 5})
    void aGameSendsNoMoreStatementsThanItsBudget(int budget) throws SQLException {
        GameRequest request = GameRequest.of("A", "C").withRules(Rules.none().avoidingCategory("Banned"));
        long before = statements();

        GameResult result = WikiGames.twoWay(source).solve(request.withCallBudget(budget));

        assertThat(statements() - before)
                .isLessThanOrEqualTo(result.cost().sourceCalls())
                .isBetween(1L, (long) budget);
        assertThat(WikiGames.twoWay(source).solve(request))
                .isInstanceOfSatisfying(
                        GameResult.Found.class,
                        found -> assertThat(found.path()).containsExactly("A", "D", "E", "C"));
    }

    @Test
    void aCrawlLooksAtTheLayoutOnceAndAnUpdateReportsEveryStatement() throws SQLException {
        Path file = folder.resolve("wiki.snapshot");
        long before = statements();
        SnapshotImporter.to(file).importWiki(source);
        long crawled = statements();

        SnapshotUpdater.Report report = SnapshotUpdater.of(file, source).update();

        assertThat(statements() - crawled).isEqualTo(report.requests());
        assertThat(crawled - before)
                .as("a survey, two for each of three batches, and catching up")
                .isLessThanOrEqualTo(3 + 6 + 8);
    }

    @Test
    void anUpdaterGoesOnAfterTheUpgradeToLinkTargets() throws SQLException {
        Path file = folder.resolve("wiki.snapshot");
        SnapshotImporter.to(file).importWiki(source);
        wiki.edit("Newcomer", "[[A]]");
        wiki.execute(UPGRADE);
        try {
            assertThat(SnapshotUpdater.of(file, source).update().addedArticles())
                    .containsExactly("Newcomer");
        } finally {
            wiki.execute("DROP TABLE pagelinks; RENAME TABLE old_pagelinks TO pagelinks");
        }
        try (WikiSnapshot updated = WikiSnapshot.open(file)) {
            assertThat(updated.getLinksByTitle("Newcomer")).containsExactly("A");
        }
    }

    private static long statements() throws SQLException {
        try (ResultSet row = watcher.createStatement().executeQuery("SHOW GLOBAL STATUS LIKE 'Com_select'")) {
            row.next();
            return row.getLong(2);
        }
    }
}
