package io.github.wikigame.snapshot;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.wikigame.GameRequest;
import io.github.wikigame.Rules;
import io.github.wikigame.WikiGame;
import io.github.wikigame.core.WikiGames;
import java.time.LocalDate;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.List;
import java.util.Queue;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Past 65,536 pages a page number takes three bytes, and lists are scanned four pages at a time. */
class LargeWikiTest {
    private static final int PAGES = 66_000;

    private final Random random = new Random(1);
    private final int[][] links = Stream.generate(
                    () -> random.ints(random.nextInt(10), 0, PAGES).distinct().toArray())
            .limit(PAGES)
            .toArray(int[][]::new);

    @Test
    void lengthsAndCountsEqualAPlainSearchsUnderBans() {
        try (WikiSnapshot snapshot = WikiSnapshot.inMemory("large", LocalDate.EPOCH, this::list)) {
            WikiGame game = WikiGames.builder(snapshot)
                    .rules(Rules.none().avoidingIf(title -> isBanned(Integer.parseInt(title))))
                    .build();
            for (int start : random.ints(15, 0, PAGES).toArray()) {
                int[] clicks = new int[PAGES];
                long[] paths = searchPlainly(start, clicks);
                for (int goal : random.ints(20, 0, PAGES).toArray()) {
                    GameRequest request = GameRequest.of("" + start, "" + goal);

                    assertThat(game.play(request.start(), request.end(), Integer.MAX_VALUE))
                            .hasSize(clicks[goal] + 1);
                    assertThat(game.shortestPaths(request).count()).isEqualTo(paths[goal]);
                }
            }
        }
    }

    private void list(SnapshotImporter.LinkList list) {
        for (int page = 0; page < PAGES; page++) {
            list.page("" + page);
            for (int target : links[page]) {
                list.link("" + page, "" + target);
            }
        }
    }

    /** Fills in each page's clicks, or -1, and returns its number of shortest paths. */
    private long[] searchPlainly(int start, int[] clicks) {
        long[] paths = new long[PAGES];
        Arrays.fill(clicks, -1);
        clicks[start] = 0;
        paths[start] = 1;
        for (Queue<Integer> queue = new ArrayDeque<>(List.of(start)); !queue.isEmpty(); ) {
            int page = queue.remove();
            for (int next : page != start && isBanned(page) ? new int[0] : links[page]) {
                if (clicks[next] < 0) {
                    clicks[next] = clicks[page] + 1;
                    queue.add(next);
                }
                paths[next] += clicks[next] == clicks[page] + 1 ? paths[page] : 0;
            }
        }
        return paths;
    }

    private static boolean isBanned(int page) {
        return page % 17 == 0;
    }
}
