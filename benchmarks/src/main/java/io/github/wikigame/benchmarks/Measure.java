package io.github.wikigame.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Timing and reporting. */
final class Measure {
    static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();
    static final Path JAR = Path.of("examples/target/wikigame.jar");

    private Measure() {}

    static double seconds(Work work) throws Exception {
        long started = System.nanoTime();
        work.run();
        return (System.nanoTime() - started) / 1e9;
    }

    /** Times a class's main method in a JVM of its own, with a heap such as {@code 1g}. */
    static double secondsInJvm(String heap, Class<?> main, Object... arguments) throws Exception {
        Stream<Object> java =
                Stream.of(JAVA, "-Xmx" + heap, "-cp", System.getProperty("java.class.path"), main.getName());
        return seconds(() -> program(Stream.concat(java, Stream.of(arguments)).toArray()));
    }

    static double median(List<Double> values) {
        return values.stream().sorted().toList().get(values.size() / 2);
    }

    static void report(String what, double value, String unit) {
        System.out.printf(Locale.ROOT, "%-58s %12.2f %s%n", what, value, unit);
    }

    static void check(boolean condition, String otherwise) {
        if (!condition) {
            throw new AssertionError(otherwise);
        }
    }

    /** Runs a program and returns its output. */
    static String program(Object... command) throws IOException, InterruptedException {
        Process process = new ProcessBuilder(
                        Stream.of(command).map(String::valueOf).toList())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        check(process.waitFor() == 0, command[0] + " failed");
        return output;
    }

    interface Work {
        void run() throws Exception;
    }
}
