package io.github.wikigame.snapshot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.UncheckedIOException;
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
            assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                    .isEqualTo(mode);
            try (WikiSnapshot snapshot = WikiSnapshot.open(file)) {
                assertThat(snapshot.resolve("New " + round)).isPresent();
            }
        }
        assertThat(modesBeside)
                .contains("wiki.snapshot.crawl " + beside, "wiki.snapshot.part " + beside)
                .allMatch(line -> line.endsWith(beside));
    }

    @Test
    void linksThatGoInACircleAreRefused() throws IOException {
        Path link = Files.createSymbolicLink(folder.resolve("loop"), Path.of("loop"));

        assertThatThrownBy(() -> SnapshotImporter.to(link).importLinks("w", Snapshots.DAY, list -> list.page("A")))
                .hasMessageContaining("go in a circle");
    }

    /** The lock holds nothing. */
    private void noteModesBeside(Path file) {
        try (Stream<Path> files = Files.list(file.getParent())) {
            for (Path other : files.filter(
                            each -> !each.equals(file) && !each.toString().endsWith(".lock"))
                    .toList()) {
                modesBeside.add(other.getFileName() + " "
                        + PosixFilePermissions.toString(Files.getPosixFilePermissions(other)));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
