package io.github.wikigame.snapshot.internal.build;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.wikigame.snapshot.SnapshotImporter;
import io.github.wikigame.snapshot.internal.format.Adjacency;
import io.github.wikigame.snapshot.internal.format.Graph;
import io.github.wikigame.snapshot.internal.format.SnapshotFile;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ListMergerTest {
    private static final int PAGES = 200;

    private final Random random = new Random(1);

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 10, 1000})
    void mergesInOrderHoweverManyPagesHaveMoved(int moves, @TempDir Path folder) {
        int[] newPages = newPages(moves);
        ListMerger merger = new ListMerger(new Renumbering(newPages));
        try (SnapshotFile file = SnapshotFile.open(randomGraph(folder.resolve("wiki.snapshot")))) {
            Adjacency old = Graph.of(file).links();
            for (int page = 0; page < PAGES; page++) {
                int[] added = random.ints(random.nextInt(5), 0, PAGES)
                        .sorted()
                        .distinct()
                        .toArray();
                int[] pages = new int[1 + added.length + old.degree(page)];
                System.arraycopy(added, 0, pages, 1, added.length);

                int end = merger.merge(old.of(page), pages, 1, 1 + added.length);

                IntStream kept =
                        Arrays.stream(old.list(page)).map(to -> newPages[to]).filter(to -> to >= 0);
                assertThat(Arrays.copyOfRange(pages, 1, end))
                        .isEqualTo(IntStream.concat(kept, Arrays.stream(added))
                                .sorted()
                                .distinct()
                                .toArray());
            }
        }
    }

    /** Swaps some pages, and removes one in ten. */
    private int[] newPages(int moves) {
        List<Integer> pages = IntStream.range(0, PAGES).boxed().collect(Collectors.toList());
        for (int move = 0; move < moves; move++) {
            Collections.swap(pages, random.nextInt(PAGES), random.nextInt(PAGES));
        }
        return pages.stream()
                .mapToInt(page -> random.nextInt(10) == 0 ? -1 : page)
                .toArray();
    }

    private Path randomGraph(Path file) {
        SnapshotImporter.to(file).importLinks("testwiki", LocalDate.EPOCH, list -> {
            for (int page = 0; page < PAGES; page++) {
                String from = "P" + page;
                list.page(from);
                random.ints(random.nextInt(60), 0, PAGES).forEach(to -> list.link(from, "P" + to));
            }
        });
        return file;
    }
}
