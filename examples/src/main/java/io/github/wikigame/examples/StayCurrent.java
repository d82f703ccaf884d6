package io.github.wikigame.examples;

import io.github.wikigame.GameRequest;
import io.github.wikigame.GameResult;
import io.github.wikigame.WikiRepository;
import io.github.wikigame.core.WikiGames;
import io.github.wikigame.http.HttpWikiDataSource;
import io.github.wikigame.snapshot.SnapshotImporter;
import io.github.wikigame.snapshot.SnapshotUpdater;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;

/** Makes a snapshot of a wiki through its API, and plays on it while it follows the wiki. Takes the API, a file and two titles. */
final class StayCurrent {
    private StayCurrent() {}

    public static void main(String[] args) {
        Path file = Path.of(args[1]);
        try (var wiki = HttpWikiDataSource.builder(URI.create(args[0])).build()) {
            SnapshotImporter.to(file).importWiki(wiki);
            SnapshotUpdater updater = SnapshotUpdater.of(file, wiki).withRequestBudget(1000);
            System.out.println(updater.update().addedArticles());

            try (WikiRepository current = WikiGames.repository(updater.snapshots())
                    .refreshEvery(Duration.ofMinutes(5))
                    .build()) {
                GameResult result = WikiGames.twoWay(current).solve(GameRequest.of(args[2], args[3]));
                System.out.println(result.toJson());
            }
        }
    }
}
