package io.github.wikigame.it;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.stream.Stream;

/** Runs programs, and removes the servers and folders that the tests made when the JVM ends. */
final class Machine {
    static final Path TOOLS = Path.of("../tools").toAbsolutePath();

    private static final Deque<Runnable> CLEAN_UP = new ConcurrentLinkedDeque<>();

    static {
        Runtime.getRuntime().addShutdownHook(new Thread(() -> CLEAN_UP.forEach(Runnable::run)));
    }

    private Machine() {}

    static void atExit(Object... command) {
        CLEAN_UP.push(() -> run(command));
    }

    static Path newFolder() {
        return unchecked(() -> {
            Path folder = Files.createTempDirectory("wikigame-it");
            atExit("rm", "-rf", folder);
            return folder;
        });
    }

    static int freePort() {
        return unchecked(() -> {
            try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
                return socket.getLocalPort();
            }
        });
    }

    /** Collects the output in a file, since a server that the program starts would hold a pipe open. */
    static String run(Object... command) {
        return unchecked(() -> {
            Path log = Files.createTempFile("wikigame-it", ".log");
            List<String> words = Stream.of(command).map(String::valueOf).toList();
            int exit = new ProcessBuilder(words)
                    .directory(log.getParent().toFile())
                    .redirectErrorStream(true)
                    .redirectOutput(log.toFile())
                    .start()
                    .waitFor();
            String output = Files.readString(log);
            Files.delete(log);
            assertThat(exit).as("%s printed %s", words, output).isZero();
            return output;
        });
    }

    /** Starts a server that says when it is ready, and returns that first line. It runs until the JVM ends. */
    static String serve(Object... command) {
        return unchecked(() -> {
            List<String> words = Stream.of(command).map(String::valueOf).toList();
            Process server = new ProcessBuilder(words)
                    .redirectError(ProcessBuilder.Redirect.INHERIT)
                    .start();
            CLEAN_UP.push(server::destroy);
            String line = server.inputReader(UTF_8).readLine();
            assertThat(line).as("the first line of %s", words).isNotNull();
            return line;
        });
    }

    /** Starts {@code wikigame serve} on a free port, and returns its address. */
    static String serveGame(Object... options) {
        return serve(Stream.concat(wikigame("serve", "--port", 0), Stream.of(options))
                .toArray());
    }

    /** Runs {@code wikigame}, and returns its output and its messages. */
    static String command(Object... arguments) {
        return run(wikigame(arguments).toArray());
    }

    private static Stream<Object> wikigame(Object... arguments) {
        Path java = Path.of(System.getProperty("java.home"), "bin", "java");
        Path jar = Path.of("../examples/target/wikigame.jar").toAbsolutePath();
        return Stream.concat(Stream.of(java, "-jar", jar), Stream.of(arguments));
    }

    static <T> T unchecked(Callable<T> work) {
        try {
            return work.call();
        } catch (Exception e) {
            throw new IllegalStateException(e);
        }
    }
}
