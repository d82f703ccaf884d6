package io.github.wikigame.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A wiki's titles reach neither another site nor another user. */
class PrivateWikiTest {
    private static final Path XML = Path.of("src/test/resources/inputs/mywiki.xml");
    private static final String BASE = "https://pond.example.org/wiki/Main_Page";

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        BASE + ", https://pond.example.org/wiki/Reed",
        "https://pond.example.org/wiki/Help:Start/en, https://pond.example.org/wiki/Reed",
        "http://pond:8080/wiki/index.php/Start, http://pond:8080/wiki/index.php/Reed",
        "https://pond.example.org/w/index.php?title=A/B, https://pond.example.org/w/index.php?title=Reed",
        "https://pond.example.org/Start, https://pond.example.org/Reed",
        "https://my.wikipedia.org/wiki/Start, https://my.wikipedia.org/wiki/Reed",
        "https://pond.example.org/,",
        "http:///db.internal/wiki/Start,",
        "https://me:secret@pond.example.org/wiki/Start,",
        "https://pond example/wiki/Start,",
        "javascript://pond/wiki/Start,",
        "'',"
    })
    void anXmlDumpLinksToItsOwnAddressOrNowhere(String base, @Nullable String link) throws IOException {
        Path dump = Files.writeString(
                folder.resolve("mywiki.xml"), Files.readString(XML).replace(BASE, base));

        assertThat(linkToReed(imported(dump))).isEqualTo(link);
    }

    @ParameterizedTest
    @CsvSource({"localhost,", "10.64.16.16,", "dbstore1007.eqiad.wmnet, https://my.wikipedia.org/wiki/Reed"})
    void anSqlDumpLinksToWikipediaOnlyIfItIsFromWikimediasServers(String host, @Nullable String link)
            throws IOException {
        assertThat(linkToReed(imported(sqlDumps(host)))).isEqualTo(link);
    }

    @Test
    void aSnapshotThatIsOnlyNamedLikeAWikipediaLinksNowhere() throws IOException {
        Path list = Files.writeString(folder.resolve("mywiki"), "Heron\tReed\n");
        Ran.command("import", "--links", list, "--out", folder.resolve("out"));

        assertThat(linkToReed(folder.resolve("out"))).isNull();
    }

    @Test
    @EnabledOnOs({OS.LINUX, OS.MAC})
    void aDumpThatOthersMayNotReadGivesASnapshotForItsOwner() throws IOException {
        Path xml = Files.copy(XML, folder.resolve("mywiki.xml"));
        Path sql = sqlDumps("localhost");
        Files.setPosixFilePermissions(xml, PosixFilePermissions.fromString("rw-------"));
        Files.setPosixFilePermissions(
                sql.resolve("mywiki-20261201-page.sql"), PosixFilePermissions.fromString("rw-r-----"));

        for (Path dump : List.of(xml, sql)) {
            assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(imported(dump))))
                    .isEqualTo("rw-------");
        }
    }

    private Path sqlDumps(String host) throws IOException {
        Path dumps = Files.createDirectory(folder.resolve("dumps"));
        Map<String, String> tables = Map.of(
                "page", "page_id page_namespace page_title page_is_redirect;(1,0,'Heron',0),(2,0,'Reed',0)",
                "redirect", "rd_from rd_namespace rd_title rd_interwiki;(3,0,'Reed','')",
                "pagelinks", "pl_from pl_namespace pl_title;(1,0,'Reed')");
        for (String table : tables.keySet()) {
            String[] parts = tables.get(table).split(";", -1);
            Files.writeString(dumps.resolve("mywiki-20261201-" + table + ".sql"), """
                    -- Host: %s    Database: mywiki
                    CREATE TABLE `%s` (
                    `%s` blob
                    );
                    INSERT INTO `%2$s` VALUES %s;
                    -- Dump completed
                    """.formatted(
                            host, table, parts[0].replace(" ", "` blob,\n`"), parts[1]));
        }
        return dumps;
    }

    private Path imported(Path dump) {
        Path snapshot = folder.resolve(dump.getFileName() + ".snapshot");
        assertThat(Ran.command("import", dump, "--out", snapshot).out()).contains("2 articles");
        return snapshot;
    }

    private @Nullable String linkToReed(Path snapshot) throws IOException {
        Path svg = folder.resolve("paths.svg");
        Ran.command("play", "Heron", "Reed", "--snapshot", snapshot, "--svg", svg);
        return Pattern.compile("href=\"([^\"]*Reed)\"")
                .matcher(Files.readString(svg))
                .results()
                .map(link -> link.group(1))
                .findFirst()
                .orElse(null);
    }
}
