package io.github.wikigame.snapshot;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.wikigame.Rules;
import io.github.wikigame.WikiGame;
import io.github.wikigame.core.WikiGames;
import io.github.wikigame.snapshot.internal.format.Graph;
import io.github.wikigame.snapshot.internal.format.SnapshotFile;
import io.github.wikigame.snapshot.internal.lookup.WordIndex;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** An updated file takes much over from the one before, which must not show in its answers. */
class UpdatedFileTest {
    private final EditableWiki wiki = new EditableWiki();

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void answersAsAFreshFileAfterEachOfManyUpdates(int seed) {
        Random random = new Random(seed);
        IntStream.range(0, 80).forEach(i -> wiki.changeAtRandom(random));
        Path updated = crawl("updated.snapshot");
        for (int round = 0; round < 15; round++) {
            wiki.now = wiki.now.plus(Duration.ofHours(1));
            IntStream.range(0, 6).forEach(i -> wiki.changeAtRandom(random));
            wiki.save("Rare " + (round - 2) + " AC/DC", null);
            wiki.article("Rare " + round + " AC/DC");
            wiki.runJobs(1000);

            SnapshotUpdater.of(updated, wiki).update();

            assertThat(answersOf(updated)).as("round %d", round).isEqualTo(answersOf(crawl("fresh.snapshot")));
        }
    }

    @Test
    void aPageKeepsThePlaceThatRepeatedLinksGaveItUntilItLosesThem() {
        wiki.article("A");
        wiki.article("B");
        wiki.redirect("Alias", "B");
        wiki.article("X", "A", "B", "Alias");
        wiki.article("Y", "C");
        wiki.article("Z", "C");
        wiki.article("C");
        Path file = crawl("wiki.snapshot");
        assertThat(firstPagesOf(file)).containsExactly("B", "C", "A");

        wiki.now = wiki.now.plus(Duration.ofHours(1));
        wiki.article("New");
        SnapshotUpdater.of(file, wiki).update();
        assertThat(firstPagesOf(file)).containsExactly("B", "C", "A");

        wiki.now = wiki.now.plus(Duration.ofHours(1));
        wiki.article("X", "A");
        SnapshotUpdater.of(file, wiki).update();
        assertThat(firstPagesOf(file)).containsExactly("C", "A", "B");
    }

    private Path crawl(String name) {
        Path file = folder.resolve(name);
        SnapshotImporter.to(file).importWiki(wiki);
        return file;
    }

    private static List<String> firstPagesOf(Path path) {
        try (SnapshotFile file = SnapshotFile.open(path)) {
            return List.of(Graph.of(file).titles().titlesOf(new int[] {0, 1, 2}));
        }
    }

    private static List<Object> answersOf(Path path) {
        List<Object> answers = new ArrayList<>(EditableWiki.describe(path));
        try (WikiSnapshot snapshot = WikiSnapshot.open(path);
                SnapshotFile file = SnapshotFile.open(path)) {
            List<String> titles = snapshot.mostLinked(1000).stream()
                    .map(WikiSnapshot.Article::title)
                    .toList();
            answers.add(titles);
            answers.add(Arrays.deepToString(snapshot.distancesBetween(titles, titles, Rules.none())));
            WikiGame game = WikiGames.twoWay(snapshot);
            for (String title : titles) {
                answers.add(snapshot.search(title, 1000));
                answers.add(snapshot.suggest(title.substring(0, 1), 1000));
                titles.forEach(end -> answers.add(game.play(title, end, 100).size()));
            }
            answers.add(snapshot.search("acdc", 1000));
            // Words that no title has any more must not pile up.
            answers.add(file.section(WordIndex.WORD_CHARS).count());
        }
        return answers;
    }
}
