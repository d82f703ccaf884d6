package io.github.wikigame.snapshot;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import io.github.wikigame.GameRequest;
import io.github.wikigame.WikiGame;
import io.github.wikigame.WikiGameException;
import io.github.wikigame.WikiRepository;
import io.github.wikigame.WikiSourceException;
import io.github.wikigame.core.WikiGames;
import io.github.wikigame.internal.Futures;
import io.github.wikigame.testkit.TestWiki;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** What must not destroy a file, keep its disk, or end a caller's thread. */
class NothingLostTest {
    private static final int REFUSED = 7;

    @TempDir
    Path folder;

    @Test
    void importsThatRaceInThreadsAndProcessesNeverDamageThePublishedFile() throws Exception {
        Path file = Snapshots.write(new TestWiki().chain("A", "B"), folder.resolve("wiki"));
        List<Process> processes = List.of(importer(file, 150), importer(file, 150));
        ExecutorService threads = Executors.newFixedThreadPool(2);
        List<Future<Integer>> here = Stream.generate(() -> threads.submit(() -> Importer.repeat(file, 150)))
                .limit(2)
                .toList();

        while (processes.stream().anyMatch(Process::isAlive) || !here.stream().allMatch(Future::isDone)) {
            try (WikiSnapshot published = WikiSnapshot.open(file)) {
                published.verify();
            }
        }

        threads.shutdown();
        assertThat(here.get(0).get() + here.get(1).get()).isPositive();
        assertThat(processes)
                .allSatisfy(process -> assertThat(process.exitValue()).isIn(0, REFUSED));
        assertThat(folder).isDirectoryNotContaining("glob:**.part*");
    }

    @Test
    void anImportThatIsRefusedLeavesTheRunningOnesLockInPlace() {
        Path file = folder.resolve("wiki");

        SnapshotImporter.to(file).importLinks("running", LocalDate.EPOCH, list -> {
            assertThat(Importer.repeat(folder.resolve(".").resolve("wiki"), 1)).isZero();
            assertThatCode(() -> assertThat(importer(file, 1).waitFor()).isEqualTo(REFUSED))
                    .doesNotThrowAnyException();
        });

        assertThat(WikiSnapshot.open(file).wiki()).isEqualTo("running");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aReplacedFileIsReleasedWithItsLastGameAndItsLastTable() throws IOException {
        TestWiki wiki = new TestWiki().chain("A", "B", "C");
        Path file = Snapshots.write(wiki, folder.resolve("wiki"));
        List<WikiSnapshot> opened = new ArrayList<>();
        Queue<Runnable> held = new ArrayDeque<>();
        try (WikiRepository repository = WikiGames.repository(() -> {
                    opened.add(WikiSnapshot.open(file));
                    return opened.get(opened.size() - 1);
                })
                .build()) {
            WikiSnapshot.Distances table = opened.get(0).distancesFrom("A");
            CompletableFuture<List<String>> game =
                    WikiGames.builder(repository).executor(held::add).build().playAsync("A", "C", 9);
            for (int swaps = 0; swaps < 5; swaps++) {
                Snapshots.write(wiki, file);
                repository.refresh();
            }
            assertThat(mappedFiles()).isEqualTo(2);

            held.remove().run();
            assertThat(game.join()).hasSize(3);
            assertThat(table.clicks("C")).hasValue(2);

            table.close();
            assertThat(mappedFiles()).isOne();
            assertThatThrownBy(() -> table.clicks("C")).isInstanceOf(IllegalStateException.class);
        }
        assertThat(mappedFiles()).isZero();
    }

    @Test
    void closingUnderRunningSearchesCrashesNothing() throws Exception {
        Path file = Snapshots.write(new TestWiki().withRandomPages(3000, 4, 1), folder.resolve("wiki"));
        for (int round = 0; round < 40; round++) {
            WikiSnapshot snapshot = WikiSnapshot.open(file);

            assertThat(failuresWhilePlaying(snapshot, snapshot::close))
                    .allMatch(IllegalStateException.class::isInstance);
        }
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void copyingOverAFileInUseFailsItsGamesAndNothingElse() throws Exception {
        byte[] other = Files.readAllBytes(
                Snapshots.write(new TestWiki().withRandomPages(2000, 4, 2), folder.resolve("other")));
        byte[] first = Files.readAllBytes(
                Snapshots.write(new TestWiki().withRandomPages(3000, 4, 1), folder.resolve("first")));
        for (int round = 0; round < 40; round++) {
            Path file = Files.write(folder.resolve("wiki" + round), first);
            byte[] copied = round % 2 == 0 ? other : Arrays.copyOf(first, 5000);
            try (WikiSnapshot snapshot = WikiSnapshot.open(file)) {
                assertThat(failuresWhilePlaying(snapshot, () -> Files.write(file, copied)))
                        .allSatisfy(failure -> assertThat(failure)
                                .isInstanceOf(WikiSourceException.class)
                                .hasMessageContaining("overwritten"));
            }
        }
    }

    @Test
    void twoTitlesThatDamageHasMadeEqualAreAnError() throws IOException {
        Path file = Snapshots.write(
                new TestWiki().chain("Start", "Page 2", "Middle", "Page 3", "Goal"), folder.resolve("wiki"));
        Files.writeString(file, Files.readString(file, ISO_8859_1).replace("Page 3", "Page 2"), ISO_8859_1);

        assertThatThrownBy(
                        () -> WikiGames.twoWay(WikiSnapshot.open(file)).shortestPaths(GameRequest.of("Start", "Goal")))
                .isInstanceOf(WikiSourceException.class)
                .hasMessageContaining("damaged");
    }

    /** Plays on two threads, one of them through futures, until each meets a failure. */
    private static List<Throwable> failuresWhilePlaying(WikiSnapshot snapshot, Mishap mishap) throws Exception {
        WikiGame game = WikiGames.twoWay(snapshot);
        CountDownLatch playing = new CountDownLatch(200);
        ExecutorService players = Executors.newFixedThreadPool(2);
        List<Future<Throwable>> failures = Stream.of(false, true)
                .map(async -> players.submit(() -> catchThrowable(() -> {
                    for (int i = 0; ; i = (i + 1) % 1999) {
                        if (async) {
                            Futures.await(game.playAsync("Random " + i, "Random " + (i + 1), 99));
                        } else {
                            game.play("Random " + i, "Random " + (i + 1), 99);
                        }
                        playing.countDown();
                    }
                })))
                .toList();
        players.shutdown();
        playing.await();
        mishap.happen();
        return List.of(failures.get(0).get(), failures.get(1).get());
    }

    private long mappedFiles() throws IOException {
        return Files.readAllLines(Path.of("/proc/self/maps")).stream()
                .filter(line -> line.contains(folder.toString()))
                .map(line -> line.split("\\s+", -1)[4])
                .distinct()
                .count();
    }

    private static Process importer(Path file, int times) throws IOException {
        return new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Importer.class.getName(),
                        file.toString(),
                        "" + times)
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
    }

    private interface Mishap {
        void happen() throws IOException;
    }

    static final class Importer {
        private Importer() {}

        public static void main(String[] args) {
            System.exit(repeat(Path.of(args[0]), Integer.parseInt(args[1])) == 0 ? REFUSED : 0);
        }

        /** Returns how many of the imports were let in. Any other failure is thrown. */
        static int repeat(Path file, int times) {
            int imported = 0;
            for (int i = 0; i < times; i++) {
                try {
                    SnapshotImporter.to(file).importLinks("racing", LocalDate.EPOCH, list -> list.link("A", "B"));
                    imported++;
                } catch (WikiGameException e) {
                    if (!e.getMessage().startsWith("Another import")) {
                        throw e;
                    }
                    LockSupport.parkNanos(1_000_000);
                }
            }
            return imported;
        }
    }
}
