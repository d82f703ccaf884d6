package io.github.wikigame.jdbc;

import io.github.wikigame.internal.title.Namespaces;
import io.github.wikigame.testkit.TestWiki;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Map;
import java.util.Set;
import javax.sql.DataSource;
import org.sqlite.SQLiteDataSource;

/** Writes a test wiki into an SQLite file, with the columns and indexes of MediaWiki's that wikigame uses. */
final class SqliteWiki {
    static final Map<Integer, String> NAMESPACES = Map.of(0, "", 1, "Talk", 12, "Help");

    enum Layout {
        TITLES("pl_namespace, pl_title"),
        TRANSITION("pl_namespace, pl_title, NULL AS pl_target_id"),
        LINK_TARGETS("lt_id AS pl_target_id");

        private final String columns;

        Layout(String columns) {
            this.columns = columns;
        }
    }

    private SqliteWiki() {}

    static SQLiteDataSource at(Path file) {
        SQLiteDataSource dataSource = new SQLiteDataSource();
        dataSource.setUrl("jdbc:sqlite:" + file);
        return dataSource;
    }

    static SQLiteDataSource write(TestWiki wiki, Layout layout, Path file) throws SQLException {
        SQLiteDataSource dataSource = at(file);
        execute(
                dataSource,
                "CREATE TABLE page (page_id INTEGER PRIMARY KEY, page_namespace INTEGER, page_title BLOB, page_is_redirect INTEGER, UNIQUE (page_namespace, page_title))",
                "CREATE TABLE redirect (rd_from INTEGER PRIMARY KEY, rd_namespace INTEGER, rd_title BLOB, rd_interwiki BLOB)",
                "CREATE INDEX rd_ns_title ON redirect (rd_namespace, rd_title, rd_from)",
                "CREATE TABLE linktarget (lt_id INTEGER PRIMARY KEY, lt_namespace INTEGER, lt_title BLOB, UNIQUE (lt_namespace, lt_title))",
                "CREATE TABLE written (pl_from INTEGER, pl_namespace INTEGER, pl_title BLOB)");
        try (Connection connection = dataSource.getConnection()) {
            connection.setAutoCommit(false);
            int id = 0;
            for (String page : wiki.pages()) {
                String target = wiki.redirects().get(page);
                insert(connection, "page", ++id, page, target == null ? ", 0" : ", 1");
                for (String link : wiki.links().getOrDefault(page, Set.of())) {
                    insert(connection, "written", id, link, "");
                }
                if (target != null) {
                    insert(
                            connection,
                            "redirect",
                            id,
                            target,
                            target.startsWith("wiktionary:") ? ", 'wiktionary'" : ", NULL");
                    insert(connection, "written", id, target, "");
                }
            }
            connection.commit();
        }
        String target = layout == Layout.LINK_TARGETS ? "pl_target_id" : "pl_namespace, pl_title";
        execute(
                dataSource,
                "INSERT INTO linktarget (lt_namespace, lt_title) SELECT DISTINCT pl_namespace, pl_title FROM written",
                "CREATE TABLE pagelinks AS SELECT DISTINCT pl_from, " + layout.columns
                        + " FROM written JOIN linktarget ON lt_namespace = pl_namespace AND lt_title = pl_title",
                "CREATE INDEX forward ON pagelinks (pl_from, " + target + ")",
                "CREATE INDEX backward ON pagelinks (" + target + ", pl_from)");
        return dataSource;
    }

    static void execute(DataSource dataSource, String... statements) throws SQLException {
        try (Connection connection = dataSource.getConnection();
                Statement statement = connection.createStatement()) {
            for (String sql : statements) {
                statement.execute(sql);
            }
        }
    }

    private static void insert(Connection connection, String table, int id, String written, String rest)
            throws SQLException {
        Namespaces namespaces = new Namespaces(NAMESPACES);
        String title = written.replaceAll("#.*|^wiktionary:", "");
        try (PreparedStatement insert =
                connection.prepareStatement("INSERT INTO " + table + " VALUES (?, ?, ?" + rest + ")")) {
            insert.setInt(1, id);
            insert.setInt(2, namespaces.numberOf(title));
            insert.setString(3, namespaces.stored(title));
            insert.execute();
        }
    }
}
