package io.github.wikigame.it;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.wikigame.http.HttpWikiDataSource;
import io.github.wikigame.snapshot.SnapshotImporter;
import io.github.wikigame.snapshot.WikiSnapshot;
import io.github.wikigame.testkit.TestWiki;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A real MediaWiki on MariaDB, on loopback, that counts its requests. It is 1.43, unless {@link #OLD} is asked for. */
final class LocalWiki {
    /** The switch for MediaWiki 1.39, whose links are stored by title. */
    static final String OLD = "1.39";

    private static final String SETTINGS = """
            <?php
            require_once __DIR__ . '/hosts.php';
            if ( PHP_SAPI === 'cli-server' ) { file_put_contents( __DIR__ . '/requests', '.', FILE_APPEND | LOCK_EX ); }
            $wgGroupPermissions['*']['read'] = !is_file( __DIR__ . '/private' );
            $wgCapitalLinks = !is_file( __DIR__ . '/case-sensitive' );
            if ( is_file( __DIR__ . '/serbian' ) ) { $wgLanguageCode = 'sr'; }
            if ( is_file( __DIR__ . '/more.txt' ) ) { eval( file_get_contents( __DIR__ . '/more.txt' ) ); }
            """;
    private static final String COPY_DUMPS = """
            USE localwiki;
            TRUNCATE page; TRUNCATE redirect; TRUNCATE pagelinks; TRUNCATE linktarget;
            INSERT page (page_id, page_namespace, page_title, page_is_redirect, page_random, page_touched, page_latest, page_len)
              SELECT page_id, page_namespace, page_title, page_is_redirect, page_random, page_touched, page_latest, page_len
              FROM localwiki_dumps.page;
            INSERT redirect SELECT * FROM localwiki_dumps.redirect;
            INSERT linktarget SELECT lt_id, lt_namespace, lt_title FROM localwiki_dumps.linktarget;
            INSERT pagelinks (pl_from, pl_from_namespace, pl_target_id)
              SELECT pl_from, pl_from_namespace, pl_target_id FROM localwiki_dumps.pagelinks;
            ANALYZE TABLE page, redirect, pagelinks, linktarget;
            """;
    private static final Map<String, LocalWiki> SHARED = new HashMap<>();

    final Path folder = Machine.newFolder();
    final int port = Machine.freePort();
    private final int databasePort = Machine.freePort();

    private LocalWiki() throws IOException {
        Files.writeString(folder.resolve("extra.php"), SETTINGS);
        Files.copy(Machine.TOOLS.resolve("hosts.php"), folder.resolve("hosts.php"));
        Machine.atExit(Machine.TOOLS.resolve("local-wiki"), "stop", folder);
    }

    /** Takes the names of settings to switch on: {@code case-sensitive}, {@code private}, {@code serbian} or {@link #OLD}. */
    LocalWiki(TestWiki wiki, String... switches) throws IOException {
        this();
        for (String name : switches) {
            Files.createFile(folder.resolve(name));
        }
        start(
                "--pages",
                Files.write(folder.resolve("pages.txt"), wiki.pages()),
                "--links",
                Files.write(
                        folder.resolve("links.tsv"),
                        wiki.links().entrySet().stream()
                                .flatMap(page -> page.getValue().stream().map(to -> page.getKey() + "\t" + to))
                                .toList()),
                "--redirects",
                Files.write(
                        folder.resolve("redirects.tsv"),
                        wiki.redirects().entrySet().stream()
                                .map(redirect -> redirect.getKey() + "\t" + redirect.getValue())
                                .toList()));
    }

    /** Loads the tables that {@code tools/synthwiki} wrote, with their page ids, on which the order of rows depends. */
    static LocalWiki ofDumps(Path dumps) throws IOException {
        LocalWiki wiki = new LocalWiki();
        wiki.start();
        Machine.run(
                "bash",
                "-c",
                """
                set -euo pipefail
                { echo "$3"; zcat "$1"/*.sql.gz; echo "$4"; } | mariadb --no-defaults -h127.0.0.1 -P"$2" -uwiki -pwiki
                """,
                "bash",
                dumps,
                wiki.databasePort,
                "CREATE DATABASE localwiki_dumps; USE localwiki_dumps;",
                COPY_DUMPS);
        return wiki;
    }

    /** Imports pages' wikitext, by title. No link is recorded until {@code refreshLinks.php} has run. */
    static LocalWiki ofTexts(Map<String, String> texts) throws IOException {
        LocalWiki wiki = new LocalWiki();
        wiki.start();
        StringBuilder xml = new StringBuilder("<mediawiki version=\"0.10\">");
        texts.forEach((title, text) -> xml.append(
                        "<page><title>%s</title><revision><timestamp>2026-01-01T00:00:00Z</timestamp>"
                                .formatted(escaped(title)))
                .append("<contributor><ip>127.0.0.1</ip></contributor><text>%s</text></revision></page>"
                        .formatted(escaped(text))));
        wiki.maintain(
                "importDump.php",
                "--no-updates",
                Files.writeString(wiki.folder.resolve("pages.xml"), xml + "</mediawiki>"));
        return wiki;
    }

    private static String escaped(String text) {
        return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
    }

    /** Runs one of MediaWiki's maintenance scripts, and returns what it printed. */
    String maintain(String script, Object... arguments) {
        Stream<Object> command = Stream.of("php", script(script), "--conf", folder.resolve("LocalSettings.php"));
        return Machine.run(Stream.concat(command, Stream.of(arguments)).toArray());
    }

    private Path script(String name) {
        return folder.resolve("mediawiki/maintenance").resolve(name);
    }

    /** Starts {@code tools/hub-wiki}. */
    static LocalWiki withHub() throws IOException {
        LocalWiki wiki = new LocalWiki();
        Machine.run(Machine.TOOLS.resolve("hub-wiki"), "start", wiki.folder, wiki.port, wiki.databasePort);
        return wiki;
    }

    private void start(Object... data) throws IOException {
        Stream<Object> command = Stream.of(
                Machine.TOOLS.resolve("local-wiki"),
                "start",
                folder,
                "--release",
                Files.exists(folder.resolve(OLD)) ? OLD : "1.43",
                "--db",
                "mariadb",
                "--port",
                port,
                "--db-port",
                databasePort);
        Machine.run(Stream.concat(command, Stream.of(data)).toArray());
    }

    /** Returns the one server for a wiki that no test changes. */
    static synchronized LocalWiki shared(String name, TestWiki wiki, String... switches) {
        return SHARED.computeIfAbsent(name, first -> Machine.unchecked(() -> new LocalWiki(wiki, switches)));
    }

    static HttpWikiDataSource.Builder apiAt(int port) {
        return HttpWikiDataSource.builder(URI.create("http://127.0.0.1:" + port + "/api.php"))
                .requestsPerMinute(1_000_000);
    }

    HttpWikiDataSource.Builder api() {
        return apiAt(port);
    }

    long requests() throws IOException {
        return Files.size(folder.resolve("requests"));
    }

    /** Counts, at the server, the requests that some work makes. */
    long requestsOf(Runnable work) throws IOException {
        long before = requests();
        work.run();
        return requests() - before;
    }

    /** Returns how many index rows the database has read so far. */
    long indexReads() {
        return Long.parseLong(Machine.run(Machine.TOOLS.resolve("hub-wiki"), "reads", databasePort)
                .strip());
    }

    /** Takes whether to give a copy in Wikimedia's present layout, in place of the wiki's own tables. */
    String jdbcUrl(boolean linkTargets) {
        if (linkTargets) {
            dump(true);
        }
        return "jdbc:mariadb://127.0.0.1:" + databasePort + "/localwiki" + (linkTargets ? "_lt" : "")
                + "?sslMode=disable&user=wiki&password=wiki";
    }

    Path dump(boolean linkTargets) {
        Path dumps = Machine.newFolder();
        Machine.run(Stream.of(Machine.TOOLS.resolve("local-wiki"), "dump", folder, dumps, "--linktarget")
                .limit(linkTargets ? 5 : 4)
                .toArray());
        return dumps;
    }

    WikiSnapshot snapshot(boolean linkTargets) {
        Path dumps = dump(linkTargets);
        assertThat(SnapshotImporter.to(dumps.resolve("wiki.snapshot"))
                        .importDumps(dumps)
                        .skippedRows())
                .isEmpty();
        return WikiSnapshot.open(dumps.resolve("wiki.snapshot"));
    }

    /** Runs statements on the wiki's own database. */
    void execute(String statements) throws SQLException {
        try (Connection connection = DriverManager.getConnection(jdbcUrl(false) + "&allowMultiQueries=true");
                Statement statement = connection.createStatement()) {
            statement.execute(statements.strip());
        }
    }

    List<String> column(String query) throws SQLException {
        try (Connection connection = DriverManager.getConnection(jdbcUrl(false));
                ResultSet rows = connection.createStatement().executeQuery(query)) {
            List<String> values = new ArrayList<>();
            while (rows.next()) {
                values.add(rows.getString(1));
            }
            return values;
        }
    }

    long count(String table) throws SQLException {
        return Long.parseLong(column("SELECT COUNT(*) FROM " + table).get(0));
    }

    /**
     * Adds settings, in place of those added before. They may call the functions of {@code tools/hosts.php}. They are not
     * cached, so the next request has them.
     */
    void configure(String php) throws IOException {
        Files.writeString(folder.resolve("more.txt"), php);
    }

    /** Adds settings to those added before. */
    void configureAlso(String php) throws IOException {
        Files.writeString(folder.resolve("more.txt"), php, StandardOpenOption.APPEND);
    }

    /** Gives {@code Admin@game} a bot password, and returns it. */
    String createBotPassword() {
        String password = "0123456789abcdefghijklmnopqrstuv";
        maintain("createBotPassword.php", "--appid", "game", "--grants", "basic", "Admin", password);
        return password;
    }

    /** Saves a page as an editor would, through MediaWiki's parser. */
    void edit(String title, String text) {
        Machine.run(
                "sh",
                "-c",
                "printf %s \"$1\" | php \"$2\" --conf \"$3\" \"$4\"",
                "sh",
                text,
                script("edit.php"),
                folder.resolve("LocalSettings.php"),
                title);
    }
}
