package io.github.wikigame.snapshot;

import io.github.wikigame.testkit.TestWiki;
import java.nio.file.Path;
import java.time.LocalDate;

/** Makes snapshots of test wikis. */
final class Snapshots {
    static final LocalDate DAY = LocalDate.of(2026, 12, 1);

    private Snapshots() {}

    static Path write(TestWiki wiki, Path file) {
        SnapshotImporter.to(file).importLinks("testwiki", DAY, list -> {
            wiki.articles().forEach(list::page);
            wiki.articles().forEach(from -> wiki.clicksFrom(from).forEach(to -> list.link(from, to)));
            wiki.redirects().forEach(list::redirect);
        });
        return file;
    }

    static WikiSnapshot of(TestWiki wiki, Path folder) {
        return WikiSnapshot.open(write(wiki, folder.resolve("test.snapshot")));
    }
}
