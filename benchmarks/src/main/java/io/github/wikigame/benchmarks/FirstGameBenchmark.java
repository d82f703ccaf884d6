package io.github.wikigame.benchmarks;

import io.github.wikigame.core.WikiGames;
import io.github.wikigame.snapshot.WikiSnapshot;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Opening a file and playing once, as a command or a freshly swapped server does. It needs Linux. */
final class FirstGameBenchmark {
    private static final int GAMES = 15;

    private FirstGameBenchmark() {}

    static void run(WikiFolder wiki) throws Exception {
        wiki.yardstick(GAMES);
        List<Double> cached = new ArrayList<>();
        for (int round = 0; round < GAMES; round++) {
            cached.add(1e3
                    * Measure.seconds(() -> WikiSnapshot.open(wiki.snapshot()).close()));
        }
        Measure.report("opening a cached file, with its checksums", Measure.median(cached), "ms");
        Measure.report("  the first time in this JVM", cached.get(0), "ms");
        // Linux keeps the pages of a file that any process has mapped.
        Path copy =
                Files.copy(wiki.snapshot(), wiki.path().resolve("cold.snapshot"), StandardCopyOption.REPLACE_EXISTING);
        try {
            Measure.program("sync", copy);
            playUncached("opening an uncached file and the first game", wiki, copy, WikiSnapshot::open);
            playUncached("the same without the checksums", wiki, copy, WikiSnapshot::openUnverified);
        } finally {
            Files.delete(copy);
        }
    }

    private static void playUncached(String what, WikiFolder wiki, Path copy, Function<Path, WikiSnapshot> opener)
            throws Exception {
        List<Double> millis = new ArrayList<>();
        List<Double> megabytes = new ArrayList<>();
        for (WikiFolder.Game pair : wiki.games()) {
            Measure.program("dd", "if=" + copy, "iflag=nocache", "count=0", "status=none");
            long before = bytesRead();
            millis.add(1e3
                    * Measure.seconds(() -> {
                        try (WikiSnapshot snapshot = opener.apply(copy)) {
                            pair.playOn(WikiGames.twoWay(snapshot));
                        }
                    }));
            megabytes.add((bytesRead() - before) / 1e6);
        }
        Measure.check(Measure.median(megabytes) > 0, "The file stayed in memory. Use a folder on a disk.");
        Measure.report(what, Measure.median(millis), "ms");
        Measure.report("  read from the disk", Measure.median(megabytes), "MB");
    }

    private static long bytesRead() throws IOException {
        return Files.readAllLines(Path.of("/proc/self/io")).stream()
                .filter(line -> line.startsWith("read_bytes: "))
                .mapToLong(line -> Long.parseLong(line.substring(line.indexOf(' ') + 1)))
                .sum();
    }
}
