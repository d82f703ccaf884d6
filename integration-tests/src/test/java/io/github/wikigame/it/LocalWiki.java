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
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;

/** A real MediaWiki on MariaDB, on loopback, that counts its requests. */
final class LocalWiki {
    private static final String SETTINGS = """
            <?php
            if ( PHP_SAPI === 'cli-server' ) { file_put_contents( __DIR__ . '/requests', '.', FILE_APPEND | LOCK_EX ); }
            $wgGroupPermissions['*']['read'] = !is_file( __DIR__ . '/private' );
            $wgCapitalLinks = !is_file( __DIR__ . '/case-sensitive' );
            """;
    private static final Map<String, LocalWiki> SHARED = new HashMap<>();

    final Path folder = Machine.newFolder();
    final int port = Machine.freePort();
    private final int databasePort = Machine.freePort();

    /** Takes the names of settings to switch on: {@code case-sensitive} or {@code private}. */
    LocalWiki(TestWiki wiki, String... switches) throws IOException {
        Files.writeString(folder.resolve("extra.php"), SETTINGS);
        for (String name : switches) {
            Files.createFile(folder.resolve(name));
        }
        Machine.atExit(Machine.TOOLS.resolve("local-wiki"), "stop", folder);
        Machine.run(
                Machine.TOOLS.resolve("local-wiki"),
                "start",
                folder,
                "--db",
                "mariadb",
                "--port",
                port,
                "--db-port",
                databasePort,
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

    /** Returns the one server for a wiki that no test changes. */
    static synchronized LocalWiki shared(String name, TestWiki wiki) {
        return SHARED.computeIfAbsent(name, first -> Machine.unchecked(() -> new LocalWiki(wiki)));
    }

    static HttpWikiDataSource.Builder apiAt(int port) {
        return HttpWikiDataSource.builder(URI.create("http://127.0.0.1:" + port + "/api.php"))
                .requestsPerMinute(1_000_000);
    }

    HttpWikiDataSource.Builder api() {
        return apiAt(port);
    }

    /** Counts, at the server, the requests that some work makes. */
    long requestsOf(Runnable work) throws IOException {
        long before = Files.size(folder.resolve("requests"));
        work.run();
        return Files.size(folder.resolve("requests")) - before;
    }

    /** In the layout with link targets, the tables are those of the last dump. */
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

    /** Saves a page as an editor would, through MediaWiki's parser. */
    void edit(String title, String text) {
        Machine.run(
                "sh",
                "-c",
                "printf %s \"$1\" | php \"$2\" --conf \"$3\" \"$4\"",
                "sh",
                text,
                Machine.MEDIAWIKI.resolve("edit.php"),
                folder.resolve("LocalSettings.php"),
                title);
    }
}
