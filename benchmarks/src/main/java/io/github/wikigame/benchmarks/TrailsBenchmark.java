package io.github.wikigame.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Times {@code check --trails --json} as a whole command, in turns with release 1.2.0, and compares the answers. */
final class TrailsBenchmark {
    private static final int ROUNDS = Integer.getInteger("rounds", 5);

    private TrailsBenchmark() {}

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
