package io.github.wikigame.benchmarks;

import io.github.wikigame.WikiDataSource;
import io.github.wikigame.WikiGame;
import io.github.wikigame.core.WikiGames;
import io.github.wikigame.snapshot.SnapshotImporter;
import io.github.wikigame.snapshot.WikiSnapshot;
import java.io.IOException;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Release 1.0.0 in a class loader of its own, with a wiki open, to be timed in turns with the present build. Its jar is
 * {@code -Drelease=JAR}, or else is built from the git history. The jar and the wiki in format 1 are kept beside the dumps.
 */
final class Release implements AutoCloseable {
    private static final String COMMIT = "67ef736";
    private static final String BUILD = """
            set -e
            built=$(mktemp -d)
            trap 'rm -rf "$built"' EXIT
            git archive "$0" | tar -x -C "$built"
            mvn -B -q -f "$built" -DskipTests package >&2
            cp "$built/examples/target/wikigame.jar" "$1"
            """;

    private final URLClassLoader loader;
    private final Object snapshot;

    Release(WikiFolder wiki) throws Exception {
        this.loader = new URLClassLoader(new URL[] {jar(wiki).toUri().toURL()}, ClassLoader.getPlatformClassLoader());
        Path file = wiki.path().resolve("format-1.snapshot");
        if (!Files.exists(file)) {
            Class<?> importer = released(SnapshotImporter.class);
            importer.getMethod("importDumps", Path.class)
                    .invoke(importer.getMethod("to", Path.class).invoke(null, file), wiki.path());
        }
        this.snapshot =
                released(WikiSnapshot.class).getMethod("open", Path.class).invoke(null, file);
    }

    /** Returns the release's two-way game on its snapshot. Only {@code play} can be called. */
    WikiGame game() throws ReflectiveOperationException {
        Object game = released(WikiGames.class)
                .getMethod("twoWay", released(WikiDataSource.class))
                .invoke(null, snapshot);
        Method play = released(WikiGame.class).getMethod("play", String.class, String.class, int.class);
        InvocationHandler forward = (proxy, method, arguments) -> {
            Measure.check(method.getName().equals("play"), "Only play is forwarded to the release");
            return play.invoke(game, arguments);
        };
        return (WikiGame)
                Proxy.newProxyInstance(WikiGame.class.getClassLoader(), new Class<?>[] {WikiGame.class}, forward);
    }

    /** Has the release make the table of distances from a page, and returns the number of pages at each distance. */
    Object histogramFrom(String title) throws ReflectiveOperationException {
        Object table = released(WikiSnapshot.class)
                .getMethod("distancesFrom", String.class)
                .invoke(snapshot, title);
        return released(WikiSnapshot.Distances.class).getMethod("histogram").invoke(table);
    }

    @Override
    public void close() throws IOException {
        loader.close();
    }

    private static Path jar(WikiFolder wiki) throws IOException, InterruptedException {
        String given = System.getProperty("release");
        Path jar = given != null ? Path.of(given) : wiki.path().resolve("wikigame-" + COMMIT + ".jar");
        if (given == null && !Files.exists(jar)) {
            Measure.program("sh", "-c", BUILD, COMMIT, jar);
        }
        Measure.check(Files.isRegularFile(jar), "-Drelease must name the release's wikigame.jar, not " + jar);
        return jar;
    }

    private Class<?> released(Class<?> present) throws ClassNotFoundException {
        return loader.loadClass(present.getName());
    }
}
