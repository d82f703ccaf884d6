package io.github.wikigame.snapshot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.wikigame.WikiSourceException;
import io.github.wikigame.core.WikiGames;
import io.github.wikigame.testkit.TestWiki;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class ImportTest {
    private static final TestWiki SMALL = new TestWiki()
            .chain("Otter", "River", "Help:Sea", "L'Étang (1),(2)")
            .link("River", "Lutra")
            .redirect("Lutra", "Otter");

    @TempDir
    Path folder;

    private final TestDumps dumps = new TestDumps(SMALL, TestDumps.Layout.WIKIMEDIA, 1);

    @Test
    void everyLayoutAndRowOrderGivesTheSameBytes() throws IOException {
        Set<ByteBuffer> files = new HashSet<>();
        for (TestDumps.Layout layout : TestDumps.Layout.values()) {
            SnapshotImporter.to(out())
                    .importDumps(new TestDumps(
                                    TestWiki.awkward(), layout, layout.name().hashCode())
                            .writeTo(folder.resolve(layout.name())));
            files.add(ByteBuffer.wrap(Files.readAllBytes(out())));
        }

        assertThat(files).hasSize(1);
    }

    @Test
    void rowsOnWhichTheTablesDisagreeAreSkippedAndCounted() throws IOException {
        dumps.addRow("page", "5,0,'Otter','',0,0,NULL");
        dumps.addRow("page", "6,0,_binary 'Flagged','',1,0,NULL");
        dumps.addRow("redirect", "7,0,'Otter',''");
        dumps.addRow("redirect", "80000002,-1,0x4F74746572,''");
        dumps.addRow("pagelinks", "8,0,1");
        dumps.addRow("pagelinks", "80000001,0,99");

        SnapshotImporter.Report report = run();

        assertThat(report.skippedRows())
                .hasSize(6)
                .allSatisfy((reason, rows) -> assertThat(rows).isOne());
        assertThat(List.of(report.articleCount(), report.redirectCount(), (int) report.linkCount()))
                .containsExactly(3, 1, 2);
    }

    @Test
    void otherNamespacesAreASetting() throws IOException {
        SnapshotImporter.to(out()).namespaces(TestDumps.NAMESPACES).importDumps(dumps.writeTo(folder.resolve("dumps")));

        assertThat(WikiGames.twoWay(WikiSnapshot.open(out())).play("Lutra", "L'Étang (1),(2)", 3))
                .contains("Help:Sea");
    }

    static Stream<Arguments> faults() {
        return Stream.of(
                fault("linktarget", text -> null, "no dump of the table linktarget"),
                fault("pagelinks", text -> text.substring(0, text.indexOf("-- Dump")), "pagelinks.sql.gz is cut short"),
                fault("page", text -> text.substring(0, text.indexOf("River")), "page.sql is cut short"),
                fault("page", text -> "", "page.sql is cut short"),
                fault("page", text -> "<html><body>Not found</body></html>", "not a table dump"),
                fault("pagelinks", text -> text.replace("pl_target_id", "pl_next"), "layout is unknown"),
                fault("redirect", text -> text.replace("testwiki", "otherwiki"), "different wikis"),
                fault("linktarget", text -> text.replaceAll("(?s)INSERT.*;", ""), "linktarget.sql.gz has no rows"),
                fault("page", text -> text.replace("'River',''", "'River'"), "at byte"),
                fault("page", text -> text.replace("River", "x".repeat(1 << 20)), "longer than 65536 bytes"));
    }

    @ParameterizedTest
    @MethodSource("faults")
    void aBadDumpIsNamedWithItsFaultAndTheOlderSnapshotStays(String table, UnaryOperator<String> damage, String message)
            throws IOException {
        Files.writeString(out(), "older");
        dumps.tables.compute(table, (name, text) -> damage.apply(text));

        assertThatThrownBy(this::run).isInstanceOf(WikiSourceException.class).hasMessageContaining(message);
        assertOnlyTheOlderSnapshotIsLeft();
    }

    @Test
    void cutGzipIsNamed() throws IOException {
        Path links = new TestDumps(TestWiki.awkward(), TestDumps.Layout.TITLES, 1)
                .writeTo(folder)
                .resolve("testwiki-20261201-pagelinks.sql.gz");
        Files.write(links, Arrays.copyOf(Files.readAllBytes(links), (int) Files.size(links) - 3));

        assertThatThrownBy(() -> SnapshotImporter.to(out()).importDumps(folder))
                .hasMessageContaining(links + " is a gzip file that is cut short");
    }

    @Test
    void dumpsOfDifferentDatesAreRefused() throws IOException {
        Files.move(
                dumps.writeTo(folder).resolve("testwiki-20261201-page.sql"),
                folder.resolve("testwiki-20261101-page.sql"));

        assertThatThrownBy(() -> SnapshotImporter.to(out()).importDumps(folder))
                .hasMessageContainingAll("20261101-page.sql", "different dates");
    }

    @Test
    void filesWithPlainNamesTakeWikiAndDateFromTheirComments() throws IOException {
        for (Map.Entry<String, String> table : dumps.tables.entrySet()) {
            Files.writeString(folder.resolve(table.getKey() + ".sql"), table.getValue());
        }
        SnapshotImporter.to(out()).importDumps(folder);

        assertThat(WikiSnapshot.open(out())).hasToString("the snapshot of testwiki from 2026-12-02");
    }

    @Test
    void anInterruptCancelsTheImport() throws IOException {
        Files.writeString(out(), "older");
        Thread importing = Thread.currentThread();
        SnapshotImporter importer = SnapshotImporter.to(out()).listener((step, fraction) -> importing.interrupt());
        Path written = dumps.writeTo(folder.resolve("dumps"));

        assertThatThrownBy(() -> importer.importDumps(written)).isInstanceOf(CancellationException.class);
        assertThat(Thread.interrupted()).isTrue();
        assertOnlyTheOlderSnapshotIsLeft();
    }

    @Test
    void twoImportsCannotWriteOneFile() {
        assertThatThrownBy(() -> SnapshotImporter.to(out())
                        .importLinks(
                                "outer",
                                LocalDate.EPOCH,
                                outer -> SnapshotImporter.to(out()).importLinks("inner", LocalDate.EPOCH, inner -> {})))
                .hasMessageContaining("Another import");
    }

    @Test
    void aListOfLinksKeepsItsTitlesAndFollowsTheRules() {
        SnapshotImporter.to(out()).importLinks("languages", LocalDate.EPOCH, list -> {
            list.link("c_lang", "C sharp");
            list.link("c_lang", "C#");
            list.link("C sharp", "Java");
            list.link("c_lang", "Twice");
            list.redirect("C sharp", "C#");
            list.redirect("Twice", "C sharp");
        });
        WikiSnapshot snapshot = WikiSnapshot.open(out());

        assertThat(snapshot.getLinksByTitle("c_lang")).containsExactly("C#");
        assertThat(snapshot.getBacklinksByTitle("Java")).isEmpty();
        assertThat(snapshot.resolve("Twice")).isEmpty();
    }

    private static Arguments fault(String table, UnaryOperator<String> damage, String message) {
        return Arguments.of(table, damage, message);
    }

    private void assertOnlyTheOlderSnapshotIsLeft() {
        assertThat(out()).hasContent("older");
        assertThat(folder).isDirectoryNotContaining("glob:**.part*");
        assertThat(Thread.getAllStackTraces().keySet())
                .noneMatch(thread -> thread.getName().startsWith("wikigame-snapshot"));
    }

    private SnapshotImporter.Report run() throws IOException {
        return SnapshotImporter.to(out()).importDumps(dumps.writeTo(folder.resolve("dumps")));
    }

    private Path out() {
        return folder.resolve("out.snapshot");
    }
}
