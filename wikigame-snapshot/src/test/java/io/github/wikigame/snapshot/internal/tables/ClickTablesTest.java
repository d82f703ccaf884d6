package io.github.wikigame.snapshot.internal.tables;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.wikigame.internal.question.Direction;
import io.github.wikigame.snapshot.SnapshotImporter;
import io.github.wikigame.snapshot.internal.format.Adjacency;
import io.github.wikigame.snapshot.internal.format.Graph;
import io.github.wikigame.snapshot.internal.format.SnapshotFile;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Queue;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ClickTablesTest {
    @TempDir
    Path folder;

    private Graph graph;

    @AfterEach
    void close() {
        Thread.interrupted();
        graph.file().close();
    }

    /** Small segments make lists cross from one mapped buffer to the next. */
    @ParameterizedTest
    @CsvSource({
        "1, 0, 3, 30",
        "2, 2, 70, 30",
        "64, 70, 64, 30",
        "65, 900, 130, 4",
        "300, 330, 77, 5",
        "300, 3000, 11, 6",
        "1000, 2000, 12, 30",
        "1000, 30000, 65, 8",
        "9000, 36000, 14, 12"
    })
    void tablesAndMatricesEqualAPlainSearch(int pages, int links, int rootCount, int segmentBits) {
        Random random = new Random(pages + links);
        open(segmentBits, list -> {
            IntStream.range(0, pages).forEach(page -> list.page("P" + page));
            for (int i = 0; i < links; i++) {
                list.link("P" + random.nextInt(pages), "P" + random.nextInt(1 + random.nextInt(pages)));
            }
        });
        int[] roots = random.ints(rootCount, 0, pages).toArray();
        int[] others = random.ints(1 + random.nextInt(150), 0, pages).toArray();
        BitSet some = new BitSet();
        random.ints(pages / 5, 0, pages).forEach(some::set);

        for (BitSet impassable : List.of(new BitSet(), some)) {
            for (Direction direction : Direction.values()) {
                List<ClickTable> tables = ClickTables.of(graph, direction, roots, impassable);
                assertThat(tables).hasSameSizeAs(roots);
                for (int i = 0; i < roots.length; i++) {
                    assertHolds(tables.get(i), plain(graph.lists(direction), roots[i], impassable));
                }
            }
            assertMatrix(roots, others, impassable);
            assertMatrix(others, roots, impassable);
        }
    }

    @Test
    void distancesHaveNoCap() {
        openChain(100_000);
        int[] roots = IntStream.range(0, 13).map(i -> page(i * 3)).toArray();
        int[] expected = plain(graph.links(), roots[0], new BitSet());

        assertHolds(ClickTables.of(graph, Direction.FORWARD, roots).get(0), expected);
        assertHolds(
                ClickTables.of(graph, Direction.FORWARD, new int[] {roots[0]}).get(0), expected);
        assertThat(new ClickMatrix(
                                graph,
                                new int[] {page(0)},
                                IntStream.range(0, 100_000).toArray())
                        .measure(new BitSet())[0])
                .isEqualTo(expected)
                .contains(99_999);
    }

    @Test
    void aSearchEndsAtItsDepthAndARootWhenItIsStopped() {
        openChain(20);
        List<Integer> sizes = new ArrayList<>();

        new MultiSourceSearch(graph, Direction.FORWARD).run(new int[] {page(0), page(10)}, 3, level -> {
            sizes.add(level.size());
            level.stop(level.clicks());
        });
        new MultiSourceSearch(graph, Direction.FORWARD).run(new int[] {page(0)}, 1, level -> sizes.add(level.size()));

        assertThat(sizes).containsExactly(2, 2, 1, 1, 1);
    }

    @Test
    void nothingAskedGivesNothing() {
        openChain(3);

        assertThat(ClickTables.of(graph, Direction.FORWARD, new int[0])).isEmpty();
        assertThat(new ClickMatrix(graph, new int[0], new int[2]).measure(new BitSet()).length)
                .isZero();
        assertThat(new ClickMatrix(graph, new int[2], new int[0]).measure(new BitSet()))
                .isDeepEqualTo(new int[2][0]);
    }

    @Test
    void anInterruptCancelsAndLeavesNoThread() {
        openChain(1000);
        Thread.currentThread().interrupt();

        for (int roots : new int[] {1, 5, 64}) {
            assertThatThrownBy(() -> ClickTables.of(graph, Direction.FORWARD, new int[roots]))
                    .isInstanceOf(CancellationException.class);
        }
        assertThatThrownBy(() -> new ClickMatrix(graph, new int[1], new int[1]).measure(new BitSet()))
                .isInstanceOf(CancellationException.class);
        assertThat(Thread.interrupted()).isTrue();
        assertThat(Thread.getAllStackTraces().keySet())
                .noneMatch(thread -> thread.getName().contains("distances"));
    }

    private void openChain(int pages) {
        open(30, list -> IntStream.range(1, pages).forEach(i -> list.link("P" + (i - 1), "P" + i)));
    }

    private void open(int segmentBits, Consumer<SnapshotImporter.LinkList> content) {
        Path file = folder.resolve("test.snapshot");
        SnapshotImporter.to(file).importLinks("testwiki", LocalDate.of(2026, 12, 1), content);
        graph = Graph.of(SnapshotFile.open(file, segmentBits));
    }

    private int page(int number) {
        return graph.titles().pageOf("P" + number);
    }

    private void assertMatrix(int[] starts, int[] goals, BitSet impassable) {
        int[][] matrix = new ClickMatrix(graph, starts, goals).measure(impassable);
        for (int i = 0; i < starts.length; i++) {
            int[] all = plain(graph.links(), starts[i], impassable);
            assertThat(matrix[i])
                    .isEqualTo(Arrays.stream(goals).map(goal -> all[goal]).toArray());
        }
    }

    private static void assertHolds(ClickTable table, int[] expected) {
        int[] histogram = new int[Arrays.stream(expected).max().orElseThrow() + 1];
        Arrays.stream(expected).filter(clicks -> clicks >= 0).forEach(clicks -> histogram[clicks]++);

        assertThat(IntStream.range(0, expected.length).map(table::clicks).toArray())
                .isEqualTo(expected);
        assertThat(table.histogram()).isEqualTo(Arrays.stream(histogram).boxed().toList());
    }

    private static int[] plain(Adjacency lists, int root, BitSet impassable) {
        int[] clicks = new int[lists.pages()];
        Arrays.fill(clicks, -1);
        clicks[root] = 0;
        Queue<Integer> queue = new ArrayDeque<>(List.of(root));
        while (!queue.isEmpty()) {
            int page = queue.remove();
            for (int child : lists.list(page)) {
                if (clicks[child] < 0) {
                    clicks[child] = clicks[page] + 1;
                    if (!impassable.get(child)) {
                        queue.add(child);
                    }
                }
            }
        }
        return clicks;
    }
}
