package io.github.wikigame.benchmarks;

import io.github.wikigame.WikiDataSource;
import io.github.wikigame.WikiGame;
import io.github.wikigame.core.WikiGames;
import io.github.wikigame.http.HttpWikiDataSource;
import io.github.wikigame.snapshot.WikiSnapshot;
import java.io.IOException;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * Release 1.2.0 in a class loader of its own, to be measured in turns with the present build. Its jar is
 * {@code -Drelease=JAR}, or else is built from the git history and kept beside the dumps. Both read one file, since two equal
 * files can differ by a third in speed, by how they lie in memory.
 */
final class Release implements AutoCloseable {
    private static final String COMMIT = "c76689f";
    private static final String BUILD = """
            set -e
            built=$(mktemp -d)
            trap 'rm -rf "$built"' EXIT
            git archive "$0" | tar -x -C "$built"
            mvn -B -q -f "$built" -DskipTests package >&2
            cp "$built/examples/target/wikigame.jar" "$1"
            """;

    private final URLClassLoader loader;
    private final Path file;
    private @Nullable Object snapshot;

    Release(WikiFolder wiki) throws Exception {
        this.loader = new URLClassLoader(new URL[] {jar(wiki).toUri().toURL()}, ClassLoader.getPlatformClassLoader());
        this.file = wiki.snapshot();
    }

    /** Returns the release's two-way game on the snapshot. */
    WikiGame game() throws ReflectiveOperationException {
        return gameOn(snapshot());
    }

    /** Returns the release's two-way game on an API, at any rate. */
    WikiGame game(URI api) throws ReflectiveOperationException {
        Object builder = released(HttpWikiDataSource.class)
                .getMethod("builder", URI.class)
                .invoke(null, api);
        builder.getClass().getMethod("requestsPerMinute", int.class).invoke(builder, 10_000_000);
        return gameOn(builder.getClass().getMethod("build").invoke(builder));
    }

    /** Only {@code play} can be called. */
    private WikiGame gameOn(Object source) throws ReflectiveOperationException {
        Object game = released(WikiGames.class)
                .getMethod("twoWay", released(WikiDataSource.class))
                .invoke(null, source);
        Method play = released(WikiGame.class).getMethod("play", String.class, String.class, int.class);
        InvocationHandler forward = (proxy, method, arguments) -> {
            Measure.check(method.getName().equals("play"), "Only play is forwarded to the release");
            return play.invoke(game, arguments);
        };
        return (WikiGame)
                Proxy.newProxyInstance(WikiGame.class.getClassLoader(), new Class<?>[] {WikiGame.class}, forward);
    }

    private Object snapshot() throws ReflectiveOperationException {
        if (snapshot == null) {
            snapshot =
                    released(WikiSnapshot.class).getMethod("open", Path.class).invoke(null, file);
        }
        return snapshot;
    }

    /** Has the release make the table of distances from a page, and returns the number of pages at each distance. */
    Object histogramFrom(String title) throws ReflectiveOperationException {
        Object table = released(WikiSnapshot.class)
                .getMethod("distancesFrom", String.class)
                .invoke(snapshot(), title);
        return released(WikiSnapshot.Distances.class).getMethod("histogram").invoke(table);
    }

    @Override
    public void close() throws IOException {
        loader.close();
    }

    static Path jar(WikiFolder wiki) throws IOException, InterruptedException {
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
