package io.github.wikigame.it;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.zaxxer.hikari.HikariDataSource;
import io.github.wikigame.GameRequest;
import io.github.wikigame.GameResult;
import io.github.wikigame.Rules;
import io.github.wikigame.WikiDataSource;
import io.github.wikigame.WikiGame;
import io.github.wikigame.core.WikiGames;
import io.github.wikigame.jdbc.JdbcWikiDataSource;
import io.github.wikigame.snapshot.SnapshotImporter;
import io.github.wikigame.snapshot.WikiSnapshot;
import io.github.wikigame.testkit.TestWiki;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tables as hosts and old installations have them. */
class MariadbTablesIT {
    private static final String TABLES = """
            CREATE TABLE page (page_id INT PRIMARY KEY, page_namespace INT, page_title %1$s, page_is_redirect INT,
              UNIQUE (page_namespace, page_title));
            CREATE TABLE redirect (rd_from INT PRIMARY KEY, rd_namespace INT, rd_title %2$s, rd_interwiki VARBINARY(32),
              KEY (rd_namespace, rd_title));
            CREATE TABLE pagelinks (pl_from INT, pl_namespace INT, pl_title %1$s,
              PRIMARY KEY (pl_from, pl_namespace, pl_title), KEY (pl_namespace, pl_title));
            INSERT page VALUES (1, 0, 'Otter', 0), (2, 0, _binary'Café', 0), (3, 0, 'Moon', 0), (4, 0, _binary'東京', 0),
              (5, 0, _binary'Tōkyō', 1);
            INSERT page SELECT seq, 0, CONCAT('Page_', seq), 0 FROM seq_10_to_20000;
            INSERT redirect VALUES (5, 0, _binary'東京', '');
            INSERT pagelinks VALUES (1, 0, _binary'Café'), (2, 0, 'Moon'), (3, 0, _binary'Tōkyō');
            """;
    private static final String BINARY = "VARBINARY(255)";
    private static final String LATIN1 = "VARCHAR(255) COLLATE latin1_bin";

    private final LocalWiki server = LocalWiki.shared("small", new TestWiki().chain("A", "B", "C"));
    private final HikariDataSource pool = Databases.pool(server.jdbcUrl(false));
    private final WikiDataSource source =
            JdbcWikiDataSource.builder(pool).schema("localwiki_other").build();
    private final WikiGame game = WikiGames.twoWay(source);

    @AfterEach
    void closePool() {
        pool.close();
    }

    @ParameterizedTest
    @CsvSource({LATIN1 + "," + LATIN1, BINARY + "," + LATIN1, LATIN1 + "," + BINARY})
    void utf8InLatin1ColumnsIsReadAsUtf8AndThroughTheIndexes(String titles, String redirects) throws SQLException {
        create(TABLES.formatted(titles, redirects));
        long before = server.indexReads();

        assertThat(game.play("Otter", "東京", 5)).containsExactly("Otter", "Café", "Moon", "東京");
        assertThat(game.play("café", "Tōkyō", 5)).containsExactly("Café", "Moon", "東京");
        assertThat(source.getBacklinksByTitle("東京")).containsExactly("Moon");
        assertThat(server.indexReads() - before).isLessThan(1000);
        assertThatThrownBy(() -> game.play("Cafe", "Moon", 5)).hasMessageContaining("Did you mean \"Café\"?");
    }

    @ParameterizedTest
    @CsvSource({LATIN1 + "," + LATIN1, BINARY + "," + LATIN1, LATIN1 + "," + BINARY})
    void classesAreReadAndCrawledFromPrefixedTablesWithLatin1Columns(
            String titles, String categories, @TempDir Path folder) throws SQLException {
        create(TABLES.formatted(titles, titles) + """
                CREATE TABLE w_categorylinks (cl_from INT, cl_to %s);
                CREATE TABLE w_page_props (pp_page INT, pp_propname VARBINARY(60));
                INSERT w_categorylinks VALUES (2, _binary'Cafés_in_東京');
                INSERT w_page_props VALUES (2, 'disambiguation');
                DELETE FROM page WHERE page_id >= 10;
                ALTER TABLE page ADD page_touched BINARY(14);
                RENAME TABLE page TO w_page, redirect TO w_redirect, pagelinks TO w_pagelinks;
                """.formatted(categories));
        WikiDataSource prefixed = JdbcWikiDataSource.builder(pool)
                .schema("localwiki_other")
                .tablePrefix("w_")
                .build();
        SnapshotImporter.to(folder.resolve("crawled")).importWiki(prefixed);
        GameRequest request = GameRequest.of("Otter", "Moon");

        try (WikiSnapshot crawled = WikiSnapshot.open(folder.resolve("crawled"))) {
            assertThat(crawled.getLinksByTitle("Moon")).containsExactly("東京");
            for (WikiGame either : List.of(WikiGames.twoWay(prefixed), WikiGames.twoWay(crawled))) {
                assertThat(either.solve(request)).isInstanceOf(GameResult.Found.class);
                assertThat(List.of(
                                Rules.none().avoidingCategory("Cafés in 東京"),
                                Rules.none().avoidingDisambiguation(),
                                Rules.none().avoidingMostLinked(1)))
                        .allSatisfy(rules -> assertThat(either.solve(request.withRules(rules)))
                                .isInstanceOf(GameResult.NoPath.class));
            }
        }
    }

    @Test
    void aMissingOptionalTableRefusesItsRuleAlone() throws SQLException {
        create(TABLES.formatted(BINARY, BINARY));

        assertThatThrownBy(() -> game.missingBans(Rules.none().avoidingCategory("Moons")))
                .isInstanceOf(UnsupportedOperationException.class)
                .hasMessageContaining("no table `localwiki_other`.`categorylinks`");
        assertThatThrownBy(() -> game.missingBans(Rules.none().avoidingDisambiguation()))
                .isInstanceOf(UnsupportedOperationException.class)
                .hasMessageContaining("no table `localwiki_other`.`page_props`");
        assertThat(game.play("Otter", "Moon", 5)).hasSize(3);
    }

    @Test
    void realLatin1IsRefusedAndNotTakenForADeadEnd() throws SQLException {
        create(TABLES.formatted(LATIN1, LATIN1).replace("_binary'Café'", "'Café'"));

        assertThatThrownBy(() -> game.play("Otter", "Moon", 5)).hasMessageContaining("not stored as UTF-8");
    }

    @Test
    void findingTheLayoutDoesNotScanAView() throws SQLException {
        create(TABLES.formatted(BINARY, BINARY) + """
                DROP TABLE pagelinks;
                CREATE TABLE pagelinks (pl_from INT, pl_target_id INT, PRIMARY KEY (pl_from, pl_target_id), KEY (pl_target_id))
                  SELECT 1 AS pl_from, page_id AS pl_target_id FROM page;
                CREATE TABLE targets (PRIMARY KEY (lt_id), UNIQUE (lt_namespace, lt_title))
                  SELECT page_id AS lt_id, page_namespace AS lt_namespace, page_title AS lt_title FROM page;
                CREATE VIEW linktarget AS SELECT * FROM targets
                  WHERE EXISTS (SELECT 1 FROM pagelinks WHERE pl_target_id = lt_id) OR lt_namespace < 0;
                """);
        long before = server.indexReads();

        assertThat(source.resolve("Otter")).contains("Otter");
        assertThat(server.indexReads() - before).isLessThan(1000);
    }

    @ParameterizedTest
    @CsvSource({"1000", "5000", "10000"})
    void aHubIsNotReadPastThePageLimitAndACacheStillServesOtherLimits(int limit) throws Exception {
        create(TABLES.formatted(BINARY, BINARY)
                + "INSERT pagelinks SELECT 1, 0, page_title FROM page WHERE page_id >= 10;");
        GameRequest request = GameRequest.of("Otter", "東京");
        try (var cached = WikiGames.repository(source).build()) {
            WikiGame oneWay = WikiGames.builder(cached).oneWay().build();

            assertThat(oneWay.solve(request.withPageLimit(limit)))
                    .isInstanceOfSatisfying(
                            GameResult.Stopped.class,
                            stopped -> assertThat(stopped.cost().pagesSeen()).isBetween(limit + 1L, limit + 3L));
            assertThat(cached.getLinksByTitle("Otter")).hasSize(19_992);
            assertThat(oneWay.solve(request))
                    .isInstanceOfSatisfying(
                            GameResult.Found.class,
                            found -> assertThat(found.clicks()).isEqualTo(3));
        }
    }

    private void create(String tables) throws SQLException {
        server.execute("CREATE OR REPLACE DATABASE localwiki_other; USE localwiki_other;" + tables);
    }
}
