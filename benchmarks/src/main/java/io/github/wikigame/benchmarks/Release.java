package io.github.wikigame.benchmarks;

import static java.util.Objects.requireNonNull;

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
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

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

    /** Returns the release's snapshot. Only methods whose arguments are all of the JDK's types can be called. */
    WikiSnapshot snapshot() {
        return behind(WikiSnapshot.class, snapshot);
    }

    /** Returns the release's two-way game on its snapshot, of which the same holds. */
    WikiGame game() throws ReflectiveOperationException {
        return behind(
                WikiGame.class,
                released(WikiGames.class)
                        .getMethod("twoWay", released(WikiDataSource.class))
                        .invoke(null, snapshot));
    }

    @Override
    public void close() throws IOException {
        snapshot().close();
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

    /** Puts one of the release's objects behind the present interface of the same name, and likewise what it returns. */
    private <T> T behind(Class<T> type, Object object) {
        Map<Method, Method> methods = new ConcurrentHashMap<>();
        InvocationHandler forward = (proxy, method, arguments) -> {
            if (!methods.containsKey(method)) {
                methods.put(method, released(type).getMethod(method.getName(), method.getParameterTypes()));
            }
            Object result = requireNonNull(methods.get(method)).invoke(object, arguments);
            Class<?> returned = method.getReturnType();
            return returned.isInterface() && !returned.isInstance(result) ? behind(returned, result) : result;
        };
        return type.cast(Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, forward));
    }

    private Class<?> released(Class<?> present) throws ClassNotFoundException {
        return loader.loadClass(present.getName());
    }
}
