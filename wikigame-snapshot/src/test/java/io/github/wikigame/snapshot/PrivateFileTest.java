package io.github.wikigame.snapshot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A snapshot stays where its link leads, and as private as it was. */
@EnabledOnOs({OS.LINUX, OS.MAC})
class PrivateFileTest {
    private static final String OWNER = "rw-------";

    private final EditableWiki wiki = new EditableWiki();
    private final Set<String> modesBeside = new HashSet<>();

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"rw-------, rw-------", "r--r-----, rw-r-----", "rw-rw-rw-, rw-rw-rw-"})
    void anUpdateACrawlAndAnImportKeepTheLinkAndTheMode(String mode, String beside) throws IOException {
        Path file = Files.createDirectory(folder.resolve("data")).resolve("wiki.snapshot");
        Path link = Files.createSymbolicLink(folder.resolve("current"), Path.of("data/wiki.snapshot"));
        wiki.article("A");
        SnapshotImporter.to(link).importWiki(wiki);
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString(mode));
        wiki.beforeRequest = () -> noteModesBeside(file);
        List<Runnable> writers = List.of(
                () -> SnapshotUpdater.of(link, wiki).update(),
                () -> SnapshotImporter.to(link).importWiki(wiki),
                () -> SnapshotImporter.to(link).importLinks("w", Snapshots.DAY, list -> list.page("New 2")));

        for (int round = 0; round < writers.size(); round++) {
            wiki.now = wiki.now.plusSeconds(3600);
            wiki.article("New " + round, "A");
            writers.get(round).run();

            assertThat(link).isSymbolicLink();
            assertThat(modeOf(file)).isEqualTo(mode);
            try (WikiSnapshot snapshot = WikiSnapshot.open(file)) {
                assertThat(snapshot.resolve("New " + round)).isPresent();
            }
        }
        assertThat(modesBeside)
                .contains("wiki.snapshot.crawl " + beside, "wiki.snapshot.part " + beside)
                .allMatch(line -> line.endsWith(beside) || line.endsWith(".lock " + OWNER));
    }

    @Test
    void aCrawlOfADatabaseAndAllFilesBesideItAreTheOwnersAlone() throws IOException {
        Path file = folder.resolve("wiki.snapshot");
        wiki.database = true;
        wiki.article("A", "B");
        wiki.article("B");
        wiki.beforeRequest = () -> noteModesBeside(file);

        SnapshotImporter.to(file).importWiki(wiki);
        assertThat(modeOf(file)).isEqualTo(OWNER);
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-r--r--"));
        SnapshotImporter.to(file).importWiki(wiki);

        assertThat(modeOf(file)).isEqualTo("rw-r--r--");
        assertThat(modesBeside)
                .contains("wiki.snapshot.crawl " + OWNER, "wiki.snapshot.part.lock " + OWNER)
                .contains("wiki.snapshot.part.draft " + OWNER, "wiki.snapshot.part.draft.part " + OWNER)
                .allMatch(line -> line.endsWith(OWNER));
    }

    @Test
    void aCrawlWithoutALoginGetsTheUsualMode() throws IOException {
        wiki.article("A");
        SnapshotImporter.to(folder.resolve("wiki.snapshot")).importWiki(wiki);

        assertThat(modeOf(folder.resolve("wiki.snapshot"))).isEqualTo(modeOf(Files.createFile(folder.resolve("any"))));
    }

    @Test
    void aCrawlRecordsTheWikisAddressAndAnUpdateKeepsIt() {
        Path file = folder.resolve("wiki.snapshot");
        wiki.article("A");
        SnapshotImporter.to(file).importWiki(wiki);
        wiki.now = wiki.now.plusSeconds(3600);
        wiki.article("B", "A");

        assertThat(SnapshotUpdater.of(file, wiki).update().addedArticles()).containsExactly("B");
        try (WikiSnapshot snapshot = WikiSnapshot.open(file)) {
            assertThat(snapshot.articleBase()).contains(URI.create("https://wiki.example.org/wiki/"));
        }
    }

    @Test
    void linksThatGoInACircleAreRefused() throws IOException {
        Path link = Files.createSymbolicLink(folder.resolve("loop"), Path.of("loop"));

        assertThatThrownBy(() -> SnapshotImporter.to(link).importLinks("w", Snapshots.DAY, list -> list.page("A")))
                .hasMessageContaining("go in a circle");
    }

    private static String modeOf(Path file) throws IOException {
        return PosixFilePermissions.toString(Files.getPosixFilePermissions(file));
    }

    private void noteModesBeside(Path file) {
        try (Stream<Path> files = Files.list(file.getParent())) {
            for (Path other : files.filter(each -> !each.equals(file)).toList()) {
                modesBeside.add(other.getFileName() + " " + modeOf(other));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
