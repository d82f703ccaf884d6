package io.github.wikigame.benchmarks;

import io.github.wikigame.WikiGame;
import io.github.wikigame.core.WikiGames;
import io.github.wikigame.snapshot.WikiSnapshot;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Times {@code check --trails --json} as a whole command, in turns with release 1.2.0, and compares the answers. */
final class TrailsBenchmark {
    private static final int ROUNDS = Integer.getInteger("rounds", 5);
    private static final int PAIRS = 30_000;

    private TrailsBenchmark() {}

    /** Judges a shortest path for each random pair, so that hardly any two trails share a goal. */
    static void run(WikiFolder wiki) throws Exception {
        wiki.yardstick(PAIRS);
        Path trails = wiki.path().resolve("trails.tsv");
        try (WikiSnapshot snapshot = WikiSnapshot.open(wiki.snapshot())) {
            WikiGame game = WikiGames.twoWay(snapshot);
            Stream<String> paths = wiki.games().stream()
                    .filter(pair -> pair.clicks() > 0)
                    .map(pair -> String.join(";", game.play(pair.start(), pair.end(), pair.clicks())));
            Files.write(trails, Stream.concat(Stream.of("path"), paths).toList());
        }
        run(wiki.snapshot(), trails);
    }

    static void run(Path snapshot, Path trails) throws Exception {
        List<Path> jars =
                List.of(Release.jar(new WikiFolder(snapshot.toAbsolutePath().resolveSibling("."))), Measure.JAR);
        List<Double> times = new ArrayList<>();
        List<Double> ratios = new ArrayList<>();
        Path before = Files.createTempFile("trails", ".jsonl");
        Path now = Files.createTempFile("trails", ".jsonl");
        try {
            for (int round = 0; round < ROUNDS; round++) {
                double released = seconds(jars.get(0), snapshot, trails, before);
                times.add(seconds(jars.get(1), snapshot, trails, now));
                ratios.add(released / times.get(round));
            }
            Measure.check(withoutRegrets(before).equals(withoutRegrets(now)), "The answers differ from the release's");
        } finally {
            Files.delete(before);
            Files.delete(now);
        }
        Measure.report("check --trails --json", Measure.median(times), "s");
        Measure.report("  times as fast as release 1.2.0", Measure.median(ratios), "");
    }

    private static double seconds(Path jar, Path snapshot, Path trails, Path out) throws Exception {
        ProcessBuilder command = new ProcessBuilder(
                        Measure.JAVA,
                        "-jar",
                        jar.toString(),
                        "check",
                        "--snapshot",
                        snapshot.toString(),
                        "--back",
                        "count",
                        "--json",
                        "--trails",
                        trails.toString())
                .redirectOutput(out.toFile())
                .redirectError(ProcessBuilder.Redirect.DISCARD);
        return Measure.seconds(() -> Measure.check(command.start().waitFor() == 0, jar + " could not judge " + trails));
    }

    /** The release gave none to the move out of a dead end. */
    private static String withoutRegrets(Path answers) throws IOException {
        return Files.readString(answers).replaceAll(",\"regret\":-?\\d+", "");
    }
}
