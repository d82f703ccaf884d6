package io.github.wikigame.snapshot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.wikigame.WikiDataSource;
import io.github.wikigame.WikiRepository;
import io.github.wikigame.WikiSourceException;
import io.github.wikigame.core.WikiGames;
import io.github.wikigame.testkit.TestWiki;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DamagedFileTest {
    @TempDir
    Path folder;

    @Test
    void everyZeroedOrFlippedBlockIsRefused() throws IOException {
        refusesDamage(Snapshots.write(new TestWiki().withRandomPages(2000, 8, 1), folder.resolve("whole")), 4096);
    }

    @ParameterizedTest
    @ValueSource(strings = {"format-1.snapshot", "format-2.snapshot", "format-2-crawled.snapshot"})
    void soIsOneInAReleasedFile(String name) throws Exception {
        refusesDamage(Path.of(getClass().getResource(name).toURI()), 64);
    }

    @Test
    void soIsOneInASectionThatIsSummedInSeveralChunks() throws IOException {
        Path file = folder.resolve("whole");
        SnapshotImporter.to(file).importLinks("w", Snapshots.DAY, list -> {
            for (int page = 0; page < 9000; page++) {
                list.page(page + "-".repeat(1000));
            }
        });

        refusesDamage(file, 3 << 20);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aRepositoryKeepsItsFileWhenAnUnverifiedOneIsDamaged(boolean asFallback) throws IOException {
        Path good = Snapshots.write(new TestWiki().chain("A", "B"), folder.resolve("good"));
        Path next = Snapshots.write(new TestWiki().chain("A", "C"), folder.resolve("next"));
        AtomicReference<WikiDataSource> supplied = new AtomicReference<>(WikiSnapshot.openUnverified(good));
        try (WikiRepository repository = WikiGames.repository(supplied::get).build();
                WikiSnapshot whole = WikiSnapshot.open(next);
                WikiSnapshot damaged = WikiSnapshot.openUnverified(damage(Files.copy(next, folder.resolve("bad"))))) {
            supplied.set(asFallback ? WikiGames.withFallback(whole, damaged) : damaged);

            assertThatThrownBy(repository::refresh).hasMessageContainingAll("old data stays", "fails its checksum");
            assertThat(repository.getLinksByTitle("A")).containsExactly("B");

            supplied.set(WikiSnapshot.openUnverified(next));
            repository.refresh();
            assertThat(repository.getLinksByTitle("A")).containsExactly("C");
        }
    }

    @Test
    void anUpdaterRefusesADamagedFileEvenIfNothingHasChanged() throws IOException {
        EditableWiki wiki = new EditableWiki();
        wiki.article("A");
        Path file = folder.resolve("wiki");
        SnapshotImporter.to(file).importWiki(wiki);
        SnapshotUpdater updater = SnapshotUpdater.of(damage(file), wiki);

        assertThatThrownBy(updater::update).hasMessageContaining("fails its checksum");
        assertThatThrownBy(updater.snapshots()::get).hasMessageContaining("fails its checksum");
    }

    private void refusesDamage(Path file, int block) throws IOException {
        WikiSnapshot.open(file).close();
        byte[] whole = Files.readAllBytes(file);
        for (int from = 0; from < whole.length; from += block) {
            int to = Math.min(whole.length, from + block);
            byte[] zeroed = whole.clone();
            Arrays.fill(zeroed, from, to, (byte) 0);
            byte[] flipped = whole.clone();
            flipped[to - 1] ^= 1;
            List<byte[]> copies = new ArrayList<>(List.of(zeroed, flipped));
            copies.removeIf(copy -> Arrays.equals(copy, whole));
            for (byte[] copy : copies) {
                Path damaged = Files.write(folder.resolve("damaged"), copy);

                assertThatThrownBy(() -> WikiSnapshot.open(damaged), "the block at %d", from)
                        .isInstanceOf(WikiSourceException.class);
            }
        }
    }

    /** Changes the last section's padding, which nothing but its checksum reads. */
    private static Path damage(Path file) throws IOException {
        byte[] bytes = Files.readAllBytes(file);
        bytes[bytes.length - 1]++;
        return Files.write(file, bytes);
    }
}
