package io.github.wikigame.snapshot;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.wikigame.GameRequest;
import io.github.wikigame.Rules;
import io.github.wikigame.WikiGame;
import io.github.wikigame.WikiSourceException;
import io.github.wikigame.core.WikiGames;
import io.github.wikigame.snapshot.internal.format.MappedArray;
import io.github.wikigame.snapshot.internal.format.Section;
import io.github.wikigame.snapshot.internal.format.SnapshotFile;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Plays on wikis with far more pages than landmarks, beside a plain search. */
class LandmarksTest {
    private static final int PAGES = 400;

    private final Map<String, Set<String>> links = new HashMap<>();

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6})
    void lengthsAndCountsEqualThePlainSearchsWithAnyBans(int seed) {
        Random random = new Random(seed);
        try (WikiSnapshot snapshot = WikiSnapshot.open(write(random, 2 * seed))) {
            for (int bans : new int[] {0, 5, 100}) {
                compare(
                        snapshot,
                        Stream.generate(() -> popular(random)).limit(bans).toList(),
                        random);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void damagedLandmarksChangeNoAnswer(int seed) throws IOException {
        Random random = new Random(seed);
        Path file = write(random, 6);
        byte[] bytes = Files.readAllBytes(file);
        int length;
        try (SnapshotFile open = SnapshotFile.open(file)) {
            length = (int) open.section(new Section("LANDMARK_CLICKS")).count() * Long.BYTES;
        }
        int start = endOfLandmarks(bytes, file) - length;
        for (int i = start; i < start + length; i++) {
            bytes[i] = (byte) (seed == 1 ? -1 : random.nextInt());
        }
        try (WikiSnapshot snapshot = WikiSnapshot.openUnverified(Files.write(folder.resolve("damaged"), bytes))) {
            assertThatThrownBy(snapshot::verify)
                    .isInstanceOf(WikiSourceException.class)
                    .hasMessageContaining("LANDMARK_CLICKS");
            compare(snapshot, List.of(), random);
        }
    }

    @Test
    void aPathThroughALandmarkIsFoundWithoutReachingItsPages() {
        try (WikiSnapshot snapshot = WikiSnapshot.inMemory("testwiki", Snapshots.DAY, list -> {
            list.link("Start", "Hub");
            list.link("Hub", "End");
        })) {
            assertThat(WikiGames.twoWay(snapshot)
                            .solve(GameRequest.of("Start", "End"))
                            .cost()
                            .pagesSeen())
                    .isEqualTo(2);
        }
    }

    /** Finds the section by its content, since other sections may follow it. */
    private static int endOfLandmarks(byte[] bytes, Path file) {
        try (SnapshotFile open = SnapshotFile.open(file)) {
            MappedArray section = open.section(new Section("LANDMARK_CLICKS"));
            ByteBuffer words =
                    ByteBuffer.allocate((int) section.count() * Long.BYTES).order(ByteOrder.LITTLE_ENDIAN);
            LongStream.range(0, section.count()).map(section::get).forEach(words::putLong);
            byte[] wanted = words.array();
            return new String(bytes, ISO_8859_1).indexOf(new String(wanted, ISO_8859_1)) + wanted.length;
        }
    }

    private void compare(WikiSnapshot snapshot, List<String> avoided, Random random) {
        WikiGame game = WikiGames.builder(snapshot)
                .rules(Rules.none().avoiding(avoided))
                .build();
        for (int i = 0; i < 100; i++) {
            String start = popular(random);
            String end = "P" + random.nextInt(PAGES);
            int maxDepth = 1 + random.nextInt(10);
            Ways ways = plainSearch(start, end, avoided);
            boolean found = ways != null && ways.clicks() <= maxDepth;
            List<String> path = game.play(start, end, maxDepth);
            assertThat(path).as(start + " to " + end).hasSize(found ? ways.clicks() + 1 : 0);
            for (int click = 1; click < path.size(); click++) {
                assertThat(links.get(path.get(click - 1))).contains(path.get(click));
                assertThat(click > 1 && avoided.contains(path.get(click - 1))).isFalse();
            }
            assertThat(game.shortestPaths(GameRequest.of(start, end).withMaxDepth(maxDepth))
                            .count())
                    .isEqualTo(found ? ways.count() : 0);
        }
    }

    private Ways plainSearch(String start, String end, List<String> avoided) {
        Map<String, Ways> reached = new HashMap<>(Map.of(start, new Ways(0, 1)));
        for (Deque<String> queue = new ArrayDeque<>(List.of(start)); !queue.isEmpty(); ) {
            String page = queue.remove();
            Ways onward =
                    new Ways(reached.get(page).clicks() + 1, reached.get(page).count());
            for (String next : links.get(page)) {
                if (!reached.containsKey(next) && !avoided.contains(next)) {
                    queue.add(next);
                }
                reached.merge(next, onward, Ways::and);
            }
        }
        return reached.get(end);
    }

    private Path write(Random random, int mostLinks) {
        for (int page = 0; page < PAGES; page++) {
            links.put(
                    "P" + page,
                    new TreeSet<>(Stream.generate(() -> popular(random))
                            .limit(1 + random.nextInt(mostLinks))
                            .toList()));
        }
        Path file = folder.resolve("wiki.snapshot");
        SnapshotImporter.to(file).importLinks("testwiki", Snapshots.DAY, list -> {
            links.keySet().forEach(list::page);
            links.forEach((from, targets) -> targets.forEach(to -> list.link(from, to)));
        });
        return file;
    }

    private static String popular(Random random) {
        return "P" + random.nextInt(1 + random.nextInt(PAGES));
    }

    private record Ways(int clicks, long count) {
        Ways and(Ways later) {
            return later.clicks == clicks ? new Ways(clicks, count + later.count) : this;
        }
    }
}
