package io.github.wikigame.benchmarks;

import static java.util.stream.Collectors.toSet;

import io.github.wikigame.WikiGame;
import io.github.wikigame.core.WikiGames;
import io.github.wikigame.internal.Batches;
import io.github.wikigame.snapshot.SnapshotImporter;
import io.github.wikigame.snapshot.SnapshotUpdater;
import io.github.wikigame.snapshot.WikiSnapshot;
import io.github.wikigame.snapshot.internal.format.SnapshotFile;
import io.github.wikigame.snapshot.internal.format.TitleIndex;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * Times an update by 1,000 changed pages beside an import, each in a JVM with a heap of 1 GB, and then games on both files.
 * The updated file must answer as an import of the changed wiki does.
 */
final class UpdateBenchmark {
    private static final int PAIRS = 10_000;
    private static final int TURNS = 3;
    private static final int ROUNDS = 15;

    private UpdateBenchmark() {}

    static void run(WikiFolder wiki) throws Exception {
        Path updated = wiki.path().resolve("updated.snapshot");
        Path titles = wiki.path().resolve("changed.txt");
        timeInTurns(wiki, updated, titles);
        wiki.yardstick(PAIRS);
        try (WikiSnapshot before = WikiSnapshot.open(wiki.snapshot());
                WikiSnapshot after = WikiSnapshot.open(updated)) {
            List<WikiFolder.Game> games = wiki.games().stream()
                    .filter(pair -> after.resolve(pair.start()).isPresent()
                            && after.resolve(pair.end()).isPresent())
                    .toList();
            List<Double> ratios = new ArrayList<>();
            for (int round = 0; round < ROUNDS; round++) {
                for (List<WikiFolder.Game> some : Batches.of(games, PAIRS / 10)) {
                    ratios.add(secondsFor(some, after) / secondsFor(some, before));
                }
            }
            Measure.report("play on the updated file / on the imported one", Measure.median(ratios), "");
            checkAgainstAnImport(wiki, new ChangedWiki(before, Files.readAllLines(titles)), after, games);
        }
        Files.delete(titles);
        Files.delete(updated);
    }

    private static void timeInTurns(WikiFolder wiki, Path updated, Path titles) throws Exception {
        List<Double> shares = new ArrayList<>();
        for (int turn = 0; turn < TURNS; turn++) {
            double imported = Measure.secondsInJvm("1g", ImportBenchmark.class, wiki.path());
            Files.copy(wiki.snapshot(), updated, StandardCopyOption.REPLACE_EXISTING);
            // Or the update would wait for the copy to reach the disk.
            try (FileChannel copy = FileChannel.open(updated, StandardOpenOption.WRITE)) {
                copy.force(true);
            }
            try (WikiSnapshot before = WikiSnapshot.open(updated)) {
                Files.write(titles, ChangedWiki.pick(before));
            }
            double update = Measure.secondsInJvm("1g", UpdateBenchmark.class, updated, titles);
            Measure.report("import in a heap of 1g", imported, "s");
            Measure.report("update in a heap of 1g", update, "s");
            shares.add(update / imported);
        }
        Measure.report("update / import, the median", Measure.median(shares), "");
    }

    private static void checkAgainstAnImport(
            WikiFolder wiki, ChangedWiki changed, WikiSnapshot updated, List<WikiFolder.Game> games)
            throws IOException {
        Path file = wiki.path().resolve("fresh.snapshot");
        try (SnapshotFile old = SnapshotFile.open(wiki.snapshot())) {
            SnapshotImporter.to(file)
                    .importLinks(
                            updated.wiki(),
                            LocalDate.ofInstant(updated.time(), ZoneOffset.UTC),
                            list -> changed.list(new TitleIndex(old), list));
        }
        try (WikiSnapshot fresh = WikiSnapshot.open(file)) {
            Measure.check(
                    fresh.articles().collect(toSet()).equals(updated.articles().collect(toSet())),
                    "The articles or their counts of links differ from an import's");
            for (WikiFolder.Game game : games) {
                Measure.check(answers(game, updated).equals(answers(game, fresh)), game + " differs from an import's");
            }
        }
        Files.delete(file);
        Measure.report("pairs with the same answers as after an import", games.size(), "");
    }

    private static List<Object> answers(WikiFolder.Game game, WikiSnapshot snapshot) {
        return List.of(
                WikiGames.twoWay(snapshot)
                        .play(game.start(), game.end(), Integer.MAX_VALUE)
                        .size(),
                Set.copyOf(snapshot.getLinksByTitle(game.start())),
                Set.copyOf(snapshot.getBacklinksByTitle(game.end())),
                snapshot.search(game.start(), 10));
    }

    public static void main(String[] args) throws IOException {
        Path file = Path.of(args[0]);
        try (WikiSnapshot snapshot = WikiSnapshot.open(file)) {
            ChangedWiki wiki = new ChangedWiki(snapshot, Files.readAllLines(Path.of(args[1])));
            SnapshotUpdater.Report report = SnapshotUpdater.of(file, wiki).update();
            Measure.check(
                    report.addedArticles().size() == 200
                            && report.removedArticles().size() == 200
                            && report.changedArticles().size() >= 700,
                    "The update missed changes");
        }
    }

    private static double secondsFor(List<WikiFolder.Game> games, WikiSnapshot snapshot) throws Exception {
        WikiGame game = WikiGames.twoWay(snapshot);
        return Measure.seconds(() -> games.forEach(pair -> game.play(pair.start(), pair.end(), Integer.MAX_VALUE)));
    }
}
