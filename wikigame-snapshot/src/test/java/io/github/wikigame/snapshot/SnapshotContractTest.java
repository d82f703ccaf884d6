package io.github.wikigame.snapshot;

import io.github.wikigame.WikiDataSource;
import io.github.wikigame.snapshot.internal.format.SnapshotFile;
import io.github.wikigame.testkit.TestWiki;
import io.github.wikigame.testkit.WikiDataSourceContract;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.io.TempDir;

class SnapshotContractTest {
    @TempDir
    static Path folder;

    abstract static class Imported extends WikiDataSourceContract {
        static Path imported(TestWiki wiki, TestDumps.Layout layout, long sortBytes) throws IOException {
            Path file = folder.resolve(layout + ".snapshot");
            SnapshotImporter.to(file)
                    .sortBytes(sortBytes)
                    .importDumps(new TestDumps(wiki, layout, 1).writeTo(folder.resolve(layout.name())));
            return file;
        }

        @Override
        protected boolean cleansTitles() {
            return true;
        }
    }

    @Nested
    class AsUsersOpenIt extends Imported {
        @Override
        protected WikiDataSource sourceOf(TestWiki wiki) throws IOException {
            return WikiSnapshot.open(imported(wiki, TestDumps.Layout.WIKIMEDIA, 1 << 20));
        }
    }

    /** Does at a small size what a wiki of several gigabytes needs. */
    @Nested
    class SortedInManyRoundsAndMappedInManySegments extends Imported {
        @Override
        protected WikiDataSource sourceOf(TestWiki wiki) throws IOException {
            Snapshot snapshot = new Snapshot(SnapshotFile.open(imported(wiki, TestDumps.Layout.TITLES, 2000), 7));
            snapshot.verify();
            return snapshot;
        }
    }
}
