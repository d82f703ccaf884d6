package io.github.wikigame.examples;

import static java.util.Map.entry;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Holds the packages of the published modules and the examples to their size and their direction, by reading their sources. */
class ArchitectureTest {
    private static final int MAX_CLASSES = 20;

    /**
     * What each internal package may use, by its name after {@code io.github.wikigame}. Every package may also use that
     * one, which is the API, and its helpers in {@code internal}; other modules may use all of wikigame-api. Exported packages
     * put the internal ones together, and need no row.
     */
    private static final Map<String, Set<String>> MAY_USE = Map.ofEntries(
            entry("internal", Set.of()),
            entry("internal.title", Set.of()),
            entry("internal.question", Set.of()),
            entry("internal.source", Set.of("internal.question", "internal.title")),
            entry("internal.crawl", Set.of("internal.source", "internal.question", "internal.title")),
            entry("http.internal.crawl", Set.of("http.internal.client")),
            entry(
                    "snapshot.internal.update",
                    Set.of(
                            "snapshot.internal.build",
                            "snapshot.internal.lookup",
                            "snapshot.internal.format",
                            "snapshot.internal.io")),
            entry("internal.wikitext", Set.of("internal.title")),
            entry("internal.pacing", Set.of("internal.source", "internal.title")),
            entry("core.internal.run", Set.of()),
            entry("core.internal.wrappers", Set.of()),
            entry("core.internal.paths", Set.of()),
            entry("core.internal.search", Set.of("core.internal.run")),
            entry("core.internal.solve", Set.of("core.internal.search", "core.internal.wrappers", "core.internal.run")),
            entry("core.internal.clicks", Set.of("core.internal.solve", "core.internal.search", "core.internal.run")),
            entry("http.internal.client", Set.of()),
            entry("http.internal.requests", Set.of("http.internal.client")),
            entry(
                    "xml.internal",
                    Set.of("snapshot.internal.build", "snapshot.internal.format", "snapshot.internal.io")),
            entry("snapshot.internal.io", Set.of()),
            entry("snapshot.internal.format", Set.of("snapshot.internal.io")),
            entry("snapshot.internal.lookup", Set.of("snapshot.internal.format", "snapshot.internal.io")),
            entry("snapshot.internal.report", Set.of("snapshot.internal.tables", "snapshot.internal.format")),
            entry("snapshot.internal.tables", Set.of("snapshot.internal.format", "snapshot.internal.io")),
            entry(
                    "snapshot.internal.search",
                    Set.of(
                            "snapshot.internal.tables",
                            "snapshot.internal.lookup",
                            "snapshot.internal.format",
                            "snapshot.internal.io")),
            entry(
                    "snapshot.internal.build",
                    Set.of(
                            "snapshot.internal.search",
                            "snapshot.internal.lookup",
                            "snapshot.internal.io",
                            "snapshot.internal.format")),
            entry(
                    "snapshot.internal.dump",
                    Set.of("snapshot.internal.io", "snapshot.internal.format", "snapshot.internal.build")));

    /** The same for the command, the site and the examples. Each of their packages needs a row, and may also use every exported package. */
    private static final Map<String, Set<String>> PROGRAMS_MAY_USE = Map.ofEntries(
            entry("cli", Set.of("cli.games", "cli.snapshots", "cli.console")),
            entry("cli.games", Set.of("cli.options", "cli.console", "cli.table", "web")),
            entry("cli.snapshots", Set.of("cli.options", "cli.console", "cli.table")),
            entry("cli.options", Set.of("cli.console", "cli.table")),
            entry("cli.console", Set.of("cli.table")),
            entry("cli.table", Set.of()),
            entry("web", Set.of()),
            entry("examples.entrants", Set.of()),
            entry("examples.race", Set.of("cli.games", "cli.options", "cli.console", "examples.entrants")),
            entry("examples", Set.of("cli", "examples.race", "web")));

    private static final List<String> PROGRAMS = List.of("wikigame-cli", "wikigame-web", "examples");

    private static final Set<String> EXPORTED = Set.of("core", "http", "jdbc", "snapshot", "xml");
    private static final String API = "api";
    private static final Pattern TEXT_OR_COMMENT = Pattern.compile(
            "(?s)\"\"\".*?\"\"\"|\"(?:[^\"\\\\]++|\\\\.)*+\"|'(?:[^'\\\\]++|\\\\.)*+'|/\\*.*?\\*/|//[^\n]*");
    private static final Pattern PACKAGE = Pattern.compile("\\bio\\.github\\.wikigame\\b((?:\\.[a-z]\\w*)*)");
    private static final Pattern TOP_LEVEL_CLASS =
            Pattern.compile("(?m)^(?:[\\w-]+ )*(?:class|@?interface|enum|record) ");

    @Test
    void thePublishedModulesKeepTheRules() throws IOException {
        assertThat(violations(Path.of(".."), MAY_USE)).isEmpty();
    }

    @Test
    void theCommandTheSiteAndTheExamplesKeepTheRules() throws IOException {
        List<Path> sources = new ArrayList<>();
        for (String module : PROGRAMS) {
            sources.addAll(sourcesUnder(Path.of("..", module, "src/main/java")));
        }

        assertThat(violationsInPrograms(sources, PROGRAMS_MAY_USE)).isEmpty();
    }

    @Test
    void anExampleMayUseNoInternalPackageAndNeedsARow(@TempDir Path project) throws IOException {
        write(project, "cli", "import io.github.wikigame.core.WikiGames;\nimport io.github.wikigame.internal.Checks;");
        write(project, "web", "import io.github.wikigame.cli.Main;");
        write(project, "unlisted", "");

        assertThat(violationsInPrograms(sourcesUnder(project), Map.of("cli", Set.of(), "web", Set.of())))
                .containsExactlyInAnyOrder(
                        "cli may not use internal", "web may not use cli", "unlisted needs a row in the table");
    }

    @Test
    void eachRuleCanBeBroken(@TempDir Path project) throws IOException {
        write(project, "internal.a", "import io.github.wikigame.internal.b.B;\n// io.github.wikigame.core.Game");
        write(project, "internal.b", "import static io.github.wikigame.internal.c.C.x;");
        write(project, "internal.c", "class C extends io.github.wikigame.internal.a.A {}");
        write(project, "internal.unlisted", "");
        write(project, "full", "final class C {\n    class Nested {}\n}\n".repeat(MAX_CLASSES));
        write(project, "overfull", "public record R() {}\n".repeat(MAX_CLASSES + 1));
        Map<String, Set<String>> mayUse = Map.of(
                "internal.a", Set.of("internal.b"),
                "internal.b", Set.of("internal.c"),
                "internal.c", Set.of(),
                "internal.gone", Set.of());

        assertThat(violations(project, mayUse))
                .containsExactlyInAnyOrder(
                        "overfull has 21 classes",
                        "internal.a is on a circle",
                        "internal.b is on a circle",
                        "internal.c is on a circle",
                        "internal.c may not use internal.a",
                        "internal.unlisted needs a row in the table",
                        "internal.gone has a row, but no sources");
    }

    private static List<String> violations(Path project, Map<String, Set<String>> mayUse) throws IOException {
        return violations(
                publishedSources(project),
                mayUse,
                name -> name.contains("internal"),
                (name, other) ->
                        other.equals("internal") || (other.startsWith("internal") && !name.startsWith("internal")));
    }

    private static List<String> violationsInPrograms(List<Path> sources, Map<String, Set<String>> mayUse)
            throws IOException {
        return violations(sources, mayUse, name -> true, (name, other) -> EXPORTED.contains(other));
    }

    private static List<String> violations(
            List<Path> sources,
            Map<String, Set<String>> mayUse,
            Predicate<String> needsRow,
            BiPredicate<String, String> mayAlwaysUse)
            throws IOException {
        Map<String, Integer> sizes = new TreeMap<>();
        Map<String, Set<String>> uses = new TreeMap<>();
        for (Path file : sources) {
            String code = TEXT_OR_COMMENT.matcher(Files.readString(file)).replaceAll("");
            // The first that a file names is its own.
            List<String> named = PACKAGE.matcher(code)
                    .results()
                    .map(name -> name.group(1).isEmpty() ? API : name.group(1).substring(1))
                    .toList();
            String own = named.get(0);
            sizes.merge(own, (int) TOP_LEVEL_CLASS.matcher(code).results().count(), Integer::sum);
            uses.computeIfAbsent(own, first -> new TreeSet<>())
                    .addAll(named.stream()
                            .filter(other -> !other.equals(own) && !other.equals(API))
                            .toList());
        }

        List<String> found = new ArrayList<>();
        sizes.forEach((name, size) -> {
            if (size > MAX_CLASSES) {
                found.add(name + " has " + size + " classes");
            }
        });
        uses.forEach((name, used) -> {
            if (reachesItself(name, uses, needsRow)) {
                found.add(name + " is on a circle");
            }
            if (mayUse.containsKey(name)) {
                used.stream()
                        .filter(other -> !mayUse.get(name).contains(other) && !mayAlwaysUse.test(name, other))
                        .forEach(other -> found.add(name + " may not use " + other));
            } else if (needsRow.test(name)) {
                found.add(name + " needs a row in the table");
            }
        });
        mayUse.keySet().stream()
                .filter(name -> !uses.containsKey(name))
                .forEach(name -> found.add(name + " has a row, but no sources"));
        return found;
    }

    private static boolean reachesItself(String start, Map<String, Set<String>> uses, Predicate<String> through) {
        Set<String> reached = new HashSet<>();
        Deque<String> queue = new ArrayDeque<>(List.of(start));
        while (!queue.isEmpty()) {
            uses.getOrDefault(queue.remove(), Set.of()).stream()
                    .filter(through)
                    .filter(reached::add)
                    .forEach(queue::add);
        }
        return reached.contains(start);
    }

    private static List<Path> publishedSources(Path project) throws IOException {
        List<Path> sources = new ArrayList<>();
        try (DirectoryStream<Path> modules = Files.newDirectoryStream(project, "wikigame-*")) {
            for (Path module : modules) {
                Path root = module.resolve("src/main/java");
                if (Files.isDirectory(root)
                        && !PROGRAMS.contains(module.getFileName().toString())) {
                    sources.addAll(sourcesUnder(root));
                }
            }
        }
        return sources;
    }

    private static List<Path> sourcesUnder(Path root) throws IOException {
        try (Stream<Path> files = Files.walk(root)) {
            return files.filter(file -> file.toString().endsWith(".java") && !file.endsWith("module-info.java"))
                    .toList();
        }
    }

    private static void write(Path project, String name, String code) throws IOException {
        Path folder = Files.createDirectories(
                project.resolve("wikigame-x/src/main/java").resolve(name));
        Files.writeString(folder.resolve("Source.java"), "package io.github.wikigame." + name + ";\n" + code);
    }
}
