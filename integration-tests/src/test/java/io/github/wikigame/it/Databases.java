package io.github.wikigame.it;

import com.zaxxer.hikari.HikariDataSource;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;

/** Copies a local wiki into MySQL, PostgreSQL or SQLite, in tables made by MediaWiki's own schema files. */
final class Databases {
    private static final AtomicInteger NAMES = new AtomicInteger();
    private static final List<String> TO_LINK_TARGETS = List.of(
            "INSERT INTO linktarget (lt_namespace, lt_title) SELECT pl_namespace, pl_title FROM pagelinks UNION SELECT 14, cl_to FROM categorylinks",
            "CREATE TABLE migrated (pl_from INT NOT NULL, pl_target_id BIGINT NOT NULL, pl_from_namespace INT NOT NULL, PRIMARY KEY (pl_from, pl_target_id))",
            "INSERT INTO migrated SELECT pl_from, lt_id, pl_from_namespace FROM pagelinks JOIN linktarget ON lt_namespace = pl_namespace AND lt_title = pl_title",
            "DROP TABLE pagelinks",
            "ALTER TABLE migrated RENAME TO pagelinks",
            "CREATE INDEX pl_target_id ON pagelinks (pl_target_id, pl_from)",
            "CREATE TABLE categorised AS SELECT cl_from, lt_id AS cl_target_id FROM categorylinks JOIN linktarget ON lt_namespace = 14 AND lt_title = cl_to",
            "DROP TABLE categorylinks",
            "ALTER TABLE categorised RENAME TO categorylinks");

    /** MediaWiki 1.39's, from which either layout can be made. */
    private static final Path SCHEMAS = Path.of("/usr/share/mediawiki/maintenance");

    private static final String LINKS_BY_TITLE =
            "(SELECT pl_from, pl_from_namespace, lt_namespace pl_namespace, lt_title pl_title"
                    + " FROM pagelinks JOIN linktarget ON lt_id = pl_target_id) links";

    private static int postgresPort;

    private Databases() {}

    static HikariDataSource pool(String url) {
        HikariDataSource pool = new HikariDataSource();
        pool.setJdbcUrl(url);
        pool.setMaximumPoolSize(4);
        pool.setMinimumIdle(0);
        return pool;
    }

    static String sqlite(LocalWiki wiki, boolean linkTargets) throws Exception {
        String url = "jdbc:sqlite:" + Machine.newFolder().resolve("wiki.sqlite");
        fill(url, "sqlite", "", wiki, linkTargets);
        return url;
    }

    /** Puts the tables in the schema {@code mediawiki}, as the installer does. */
    static String postgres(LocalWiki wiki, boolean linkTargets) throws Exception {
        String name = "wiki" + NAMES.incrementAndGet();
        try (Connection connection = DriverManager.getConnection(postgresUrl("postgres"));
                Statement statement = connection.createStatement()) {
            statement.execute("CREATE DATABASE " + name);
        }
        fill(postgresUrl(name), "postgres", "CREATE SCHEMA mediawiki; SET search_path = mediawiki;", wiki, linkTargets);
        return postgresUrl(name);
    }

    /** Replaces a database on the server that a URL names, with MariaDB's driver and a user who may create databases. */
    static String mysql(String server, LocalWiki wiki, boolean linkTargets) throws Exception {
        String name = linkTargets ? "wikigame_test_targets" : "wikigame_test_titles";
        String first =
                "DROP DATABASE IF EXISTS %1$s; CREATE DATABASE %1$s CHARACTER SET binary; USE %1$s;".formatted(name);
        fill(server + "&allowMultiQueries=true", "", first, wiki, linkTargets);
        return server.replaceFirst("/\\?", "/" + name + "?");
    }

    private static synchronized String postgresUrl(String database) throws IOException {
        if (postgresPort == 0) {
            postgresPort = Machine.freePort();
            Path folder = Machine.newFolder();
            Files.writeString(folder.resolve("password"), "wiki");
            // PostgreSQL refuses to run as root.
            boolean root = System.getProperty("user.name").equals("root");
            if (root) {
                Machine.run("chown", "-R", "postgres", folder);
            }
            String programs =
                    (root ? "runuser -u postgres -- " : "") + "$(ls -d /usr/lib/postgresql/*/bin | sort -V | tail -1)/";
            Machine.run(
                    "sh",
                    "-c",
                    programs + "initdb -U wiki -A scram-sha-256 -E UTF8 --no-locale --pwfile=$0/password -D $0/data",
                    folder);
            Machine.run(
                    "sh",
                    "-c",
                    programs + "pg_ctl -D $0/data -l $0/log -o \"-h 127.0.0.1 -p $1 -k $0 -F\" -w start",
                    folder,
                    postgresPort);
            Machine.atExit("sh", "-c", programs + "pg_ctl -D $0/data -m immediate stop", folder);
        }
        return "jdbc:postgresql://127.0.0.1:" + postgresPort + "/" + database + "?user=wiki&password=wiki";
    }

    private static void fill(String url, String schemaFolder, String first, LocalWiki wiki, boolean linkTargets)
            throws Exception {
        try (Connection from = DriverManager.getConnection(wiki.jdbcUrl(false));
                Connection to = DriverManager.getConnection(url);
                Statement statement = to.createStatement()) {
            to.setAutoCommit(false);
            statement.executeUpdate(
                    first + Files.readString(SCHEMAS.resolve(schemaFolder).resolve("tables-generated.sql")));
            copy(
                    from,
                    to,
                    "page",
                    "page_id, page_namespace, page_is_redirect, page_title",
                    ", page_random, page_touched, page_latest, page_len",
                    "?, ?, ?, ?, 0, " + (schemaFolder.equals("postgres") ? "'2026-12-01'" : "'20261201000000'")
                            + ", 0, 0");
            copy(from, to, "redirect", "rd_from, rd_namespace, rd_title, rd_interwiki", "", "?, ?, ?, ?");
            copy(from, to, "pagelinks", "pl_from, pl_from_namespace, pl_namespace, pl_title", "", "?, ?, ?, ?");
            copy(from, to, "categorylinks", "cl_from, cl_to", ", cl_timestamp", "?, ?, '2026-12-01'");
            copy(from, to, "page_props", "pp_page, pp_propname", ", pp_value", "?, ?, ''");
            for (String sql : linkTargets ? TO_LINK_TARGETS : List.<String>of()) {
                statement.execute(sql);
            }
            statement.execute(schemaFolder.isEmpty() ? "ANALYZE TABLE page, redirect, pagelinks" : "ANALYZE");
            to.commit();
        }
    }

    private static void copy(
            Connection from, Connection to, String table, String columns, String moreColumns, String values)
            throws SQLException {
        boolean byTarget = table.equals("pagelinks")
                && from.getMetaData()
                        .getColumns(from.getCatalog(), null, table, "pl_target_id")
                        .next();
        try (Statement select = from.createStatement();
                ResultSet rows =
                        select.executeQuery("SELECT " + columns + " FROM " + (byTarget ? LINKS_BY_TITLE : table));
                PreparedStatement insert = to.prepareStatement(
                        "INSERT INTO " + table + " (" + columns + moreColumns + ") VALUES (" + values + ")")) {
            while (rows.next()) {
                for (int column = 1; column <= rows.getMetaData().getColumnCount(); column++) {
                    boolean isText =
                            rows.getMetaData().getColumnName(column).matches(".*_(title|interwiki|to|propname)");
                    insert.setObject(column, isText ? rows.getString(column) : (Object) rows.getInt(column));
                }
                insert.addBatch();
            }
            insert.executeBatch();
        }
    }
}
