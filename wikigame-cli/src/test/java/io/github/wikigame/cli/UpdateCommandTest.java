package io.github.wikigame.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Crawls and updates a wiki in SQLite, whose tables have those of MediaWiki's columns that are read. */
class UpdateCommandTest {
    @TempDir
    Path folder;

    private Path file;
    private String database;

    @BeforeEach
    void crawl() throws SQLException {
        file = folder.resolve("wiki.snapshot");
        database = "jdbc:sqlite:" + folder.resolve("my_wiki.sqlite");
        execute("""
                CREATE TABLE page (page_id, page_namespace, page_title, page_is_redirect, page_touched, page_links_updated, page_latest);
                CREATE TABLE redirect (rd_from, rd_namespace, rd_title, rd_interwiki);
                CREATE TABLE pagelinks (pl_from, pl_namespace, pl_title);
                CREATE TABLE templatelinks (tl_from, tl_namespace, tl_title);
                CREATE TABLE logging (log_id, log_timestamp, log_namespace, log_title, log_page);
                INSERT INTO page VALUES (1, 0, 'Otter', 0, '20261201090000', NULL, 1), (2, 0, 'River', 0, '20261201090000', NULL, 2);
                INSERT INTO pagelinks VALUES (1, 0, 'River'), (2, 0, 'Open_sea')""");
        assertThat(Ran.command("import", "--jdbc", database, "--out", file).out())
                .contains("2 articles, 0 redirects, 1 link");
        execute("INSERT INTO page VALUES (3, 0, 'Open_sea', 0, '20261202093000', NULL, 3)");
    }

    @Test
    void reportsWhatChangedAndGamesStateTheNewTime() {
        Ran update = Ran.command("update", file, "--jdbc", database);

        assertThat(update.exit()).isZero();
        assertThat(update.out())
                .contains("Added 1 article: Open sea", "Changed 1 article: River", "as of 2026-12-02T09:30:00Z");
        assertThat(Ran.command("play", "Otter", "Open sea", "--snapshot", file, "--json")
                        .out())
                .contains("\"clicks\":2", "\"snapshotTime\":\"2026-12-02T09:30:00Z\"");
    }

    @Test
    void aBudgetThatIsTooSmallNamesOneWithWhichEveryRunGetsFurther() throws SQLException {
        for (int id = 4; id < 10; id++) {
            execute("INSERT INTO page VALUES (%d, 0, 'Sea_%1$d', 0, '20261202093000', '20261202093001', %1$d)"
                    .formatted(id));
        }

        assertThat(Ran.command("update", file, "--jdbc", database, "--budget", 3)
                        .err())
                .contains("6 or more");
        assertThat(IntStream.range(0, 6)
                        .map(run -> Ran.command("update", file, "--jdbc", database, "--budget", 6)
                                .exit()))
                .contains(0);
        assertThat(Ran.command("verify", file).out()).contains("9 articles");
    }

    @Test
    void refusesWhatCannotWorkAndNamesTheNextStep() throws SQLException {
        assertRefused("Give one of --api and --jdbc", "update", file);
        assertRefused("Leave out --prose", "update", file, "--jdbc", database, "--prose");
        assertRefused("A database cannot tell prose", "import", "--jdbc", database, "--prose", "--out", file);
        assertRefused("There is no file", "update", folder.resolve("none"), "--jdbc", database);
        execute("DROP TABLE logging");
        assertRefused("Grant SELECT on both, or update through the wiki's API", "update", file, "--jdbc", database);
    }

    private static void assertRefused(String message, Object... args) {
        Ran ran = Ran.command(args);
        assertThat(ran.err()).contains(message);
        assertThat(ran.exit()).isEqualTo(2);
    }

    private void execute(String statements) throws SQLException {
        try (Connection connection = DriverManager.getConnection(database);
                Statement statement = connection.createStatement()) {
            statement.executeUpdate(statements);
        }
    }
}
