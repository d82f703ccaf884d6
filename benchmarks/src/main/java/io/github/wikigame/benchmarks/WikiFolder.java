package io.github.wikigame.benchmarks;

import static java.util.Objects.requireNonNull;

import io.github.wikigame.WikiGame;
import io.github.wikigame.snapshot.WikiSnapshot;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A folder of dumps, and the files that the tools and the benchmarks put beside them. */
record WikiFolder(Path path) {
    static WikiFolder generate(Path path, String articles, String seed) throws IOException, InterruptedException {
        Files.createDirectories(path);
        System.out.print(Measure.program("tools/synthwiki", path, Integer.parseInt(articles), Long.parseLong(seed)));
        return new WikiFolder(path);
    }

    Path snapshot() {
        return path.resolve("wiki.snapshot");
    }

    Path graph() {
        return path.resolve("graph.bin");
    }

    Path titles() {
        return path.resolve("titles.txt");
    }

    /** Runs the C search on random pairs, which it leaves for {@link #games()}, and returns its microseconds a game. */
    double yardstick(int pairs) throws IOException, InterruptedException {
        if (!Files.exists(graph())) {
            exportGraph();
        }
        return Double.parseDouble(
                Measure.program("tools/yardstick", path, pairs, 1).split(" ", -1)[0]);
    }

    List<Game> games() throws IOException {
        return Files.readAllLines(path.resolve("pairs.tsv")).stream()
                .map(line -> line.split("\t", -1))
                .map(cells -> new Game(cells[0], cells[1], Integer.parseInt(cells[2])))
                .toList();
    }

    /** Gives the peers a real dump's graph: all that one well-linked page reaches, within which distances stay the same. */
    private void exportGraph() throws IOException {
        try (WikiSnapshot snapshot = WikiSnapshot.open(snapshot());
                FileChannel out = FileChannel.open(graph(), StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
            Map<String, Integer> numbers = new LinkedHashMap<>();
            snapshot.distancesFrom(snapshot.mostLinked(1).get(0).title())
                    .forEach((title, clicks) -> numbers.put(title, numbers.size()));
            ByteBuffer starts =
                    ByteBuffer.allocate(Long.BYTES * (numbers.size() + 2)).order(ByteOrder.nativeOrder());
            starts.putLong(numbers.size()).putLong(0);
            out.position(starts.capacity());
            long links = 0;
            for (String title : numbers.keySet()) {
                int[] targets = snapshot.getLinksByTitle(title).stream()
                        .mapToInt(link -> requireNonNull(numbers.get(link)))
                        .toArray();
                ByteBuffer list =
                        ByteBuffer.allocate(Integer.BYTES * targets.length).order(ByteOrder.nativeOrder());
                list.asIntBuffer().put(targets);
                out.write(list);
                links += targets.length;
                starts.putLong(links);
            }
            out.write(starts.flip(), 0);
            Files.write(titles(), numbers.keySet());
        }
    }

    /** A pair and its true clicks, which are -1 for no path. */
    record Game(String start, String end, int clicks) {
        void playOn(WikiGame game) {
            check(game.play(start, end, Integer.MAX_VALUE));
        }

        void check(List<String> path) {
            if (path.size() - 1 != clicks) {
                throw new AssertionError(this + " gave " + path);
            }
        }
    }
}
