package io.github.wikigame.snapshot;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.github.wikigame.WikiSourceException;
import io.github.wikigame.core.WikiGames;
import io.github.wikigame.testkit.TestWiki;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Imports a wiki's database as its owner exports it, and not as Wikimedia does. */
class DatabaseExportTest {
    private static final String END = "-- Dump completed on 2026-12-02  9:00:00\n";
    private static final String START = "CREATE DATABASE /*!32312 IF NOT EXISTS*/ `testwiki`;\nUSE `testwiki`;\n";

    @TempDir
    Path folder;

    private final TestDumps dumps = new TestDumps(TestWiki.awkward(), TestDumps.Layout.FRESH_INSTALL, 1);

    @ParameterizedTest
    @CsvSource({"wiki.sql,''", "wiki.sql.gz,mw_"})
    void oneFileOfTheWholeDatabaseGivesTheSameSnapshot(String name, String prefix) throws IOException {
        String text = START + otherTable("archive") + tables(prefix) + otherTable(prefix + "text") + END;
        Path file = Files.write(
                folder.resolve(name), name.endsWith(".gz") ? TestDumps.gzipped(text) : text.getBytes(UTF_8));

        assertSameAsFromWikimediasFiles(file);
    }

    @Test
    void aFolderOfExportsWithAPrefixGivesTheSameSnapshot() throws IOException {
        Path exports = Files.createDirectory(folder.resolve("exports"));
        Files.writeString(exports.resolve("my_wiki_echo_target_page.sql"), otherTable("echo_target_page") + END);
        for (Map.Entry<String, String> table : dumps.tables.entrySet()) {
            Files.writeString(exports.resolve("my_wiki_" + table.getKey() + ".sql"), START + table.getValue());
        }

        assertSameAsFromWikimediasFiles(exports);
    }

    @Test
    void aFileThatIsCutOrHoldsTwoWikisOrOneTableIsRefused() {
        Map.of(
                        tables(""),
                        "cut short",
                        tables("en_") + tables("de_") + END,
                        "several wikis, with the tables en_page, de_page",
                        dumps.tables.get("page"),
                        "Give a dump of the whole database")
                .forEach((text, message) -> assertThatThrownBy(
                                () -> imported(Files.writeString(folder.resolve("wiki.sql"), text)))
                        .isInstanceOf(WikiSourceException.class)
                        .hasMessageContaining(message));
    }

    @Test
    void titlesThatAnOlderWikiHoldsInLatin1ColumnsAreDecoded() throws IOException {
        TestDumps older = new TestDumps(
                new TestWiki().chain("Otter", "CafÃ©", "æ\u009D±äº¬", "Itâ€™s"), TestDumps.Layout.TITLES, 1);
        String text = "/*!40101 SET NAMES utf8mb4 */;\n"
                + String.join("", older.tables.values())
                        .replace("varbinary(255)", "varchar(255) CHARACTER SET latin1 COLLATE latin1_bin");

        assertThat(WikiGames.twoWay(imported(Files.writeString(folder.resolve("wiki.sql"), text)))
                        .play("Otter", "It’s", 9))
                .containsExactly("Otter", "Café", "東京", "It’s");
    }

    @Test
    void theMalteseWikipediaOf2016HasItsKnownCounts() {
        assumeTrue(System.getProperty("wikigame.data") != null, "needs -Dwikigame.data");

        SnapshotImporter.Report report = SnapshotImporter.to(folder.resolve("mt"))
                .importDumps(Path.of(System.getProperty("wikigame.data"), "mtwiki-2016"));

        assertThat(List.of(report.articleCount(), report.redirectCount(), (int) report.linkCount()))
                .containsExactly(3170, 1808, 72_586);
    }

    private String tables(String prefix) {
        return String.join("", dumps.tables.values())
                .replace(END, "")
                .replaceAll("(TABLE|EXISTS|INTO) `", "$1 `" + prefix);
    }

    /** Its one row is far longer than any that is read, and looks like SQL. */
    private static String otherTable(String name) {
        return "CREATE TABLE `" + name + "` (\n  `text` mediumblob\n);\nINSERT INTO `" + name + "` VALUES ('"
                + "\\\\\\';\nCREATE TABLE `page` (".repeat(50_000) + "\\\\');\n";
    }

    private void assertSameAsFromWikimediasFiles(Path export) throws IOException {
        WikiSnapshot expected = imported(dumps.writeTo(folder.resolve("wikimedia")));
        WikiSnapshot snapshot = imported(export);

        assertThat(snapshot).hasToString("the snapshot of testwiki from 2026-12-02");
        assertThat(TestWiki.awkward().articles())
                .allMatch(page -> snapshot.getLinksByTitle(page).equals(expected.getLinksByTitle(page)));
    }

    private WikiSnapshot imported(Path source) {
        Path out = folder.resolve(source.getFileName() + ".snapshot");
        SnapshotImporter.to(out).importDumps(source);
        return WikiSnapshot.open(out);
    }
}
