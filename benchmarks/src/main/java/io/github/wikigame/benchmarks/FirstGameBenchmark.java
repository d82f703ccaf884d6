package io.github.wikigame.benchmarks;

import io.github.wikigame.core.WikiGames;
import io.github.wikigame.snapshot.WikiSnapshot;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;

/** The first game on a file that is not in memory, as a command or a freshly swapped server gets it. It needs Linux. */
final class FirstGameBenchmark {
    private static final int GAMES = 15;

    private FirstGameBenchmark() {}

    static void run(WikiFolder wiki) throws Exception {
        wiki.yardstick(GAMES);
        // Linux keeps the pages of a file that any process has mapped.
        Path copy =
                Files.copy(wiki.snapshot(), wiki.path().resolve("cold.snapshot"), StandardCopyOption.REPLACE_EXISTING);
        List<Double> millis = new ArrayList<>();
        List<Double> megabytes = new ArrayList<>();
        try {
            Measure.program("sync", copy);
            for (WikiFolder.Game pair : wiki.games()) {
                Measure.program("dd", "if=" + copy, "iflag=nocache", "count=0", "status=none");
                long before = bytesRead();
                millis.add(1e3
                        * Measure.seconds(() -> {
                            try (WikiSnapshot snapshot = WikiSnapshot.open(copy)) {
                                pair.playOn(WikiGames.twoWay(snapshot));
                            }
                        }));
                megabytes.add((bytesRead() - before) / 1e6);
            }
        } finally {
            Files.delete(copy);
        }
        Measure.check(Measure.median(megabytes) > 0, "The file stayed in memory. Use a folder on a disk.");
        Measure.report("opening the file and the first game", Measure.median(millis), "ms");
        Measure.report("  read from the disk", Measure.median(megabytes), "MB");
    }

    private static long bytesRead() throws IOException {
        return Files.readAllLines(Path.of("/proc/self/io")).stream()
                .filter(line -> line.startsWith("read_bytes: "))
                .mapToLong(line -> Long.parseLong(line.substring(line.indexOf(' ') + 1)))
                .sum();
    }
}
