import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Gives a release's command and the present one the same cases, and fails if a flag is lost or a reply differs.
 *
 * <p>Arguments: the release's jar, the present one, the file of cases, and {@code --flags} to compare those too.
 */
final class CommandCheck {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final Pattern SUBCOMMAND = Pattern.compile("(?m)^  ([a-z]+)  ");
    private static final Pattern FLAG = Pattern.compile("(?m)(?<=^  |^  -\\w, |^      )(--?[\\w-]+)");

    /** Which of several shortest paths is given may change, so in text only a path's ends and length count. */
    private static final Pattern INNER_TITLE = Pattern.compile("(?<= -> )[^>\t]+(?= -> )");

    /** Wording, pictures and costs may change, but not their types. */
    private static final Set<String> FREE_FIELDS = Set.of("message", "svg", "cost");

    private static final List<String> breaks = new ArrayList<>();

    public static void main(String[] args) throws Exception {
        List<String> cases = new ArrayList<>(Files.readAllLines(Path.of(args[2])));
        cases.removeIf(line -> line.isBlank() || line.startsWith("#"));
        try (Command released = new Command(args[0]);
                Command present = new Command(args[1])) {
            if (args.length > 3) {
                compareFlags(released, present);
            }
            for (String line : cases) {
                compareCase(line, released, present);
            }
        }
        breaks.stream().limit(40).forEach(System.err::println);
        System.out.println(cases.size() + " cases of the command, " + breaks.size() + " differences");
        System.exit(breaks.isEmpty() ? 0 : 1);
    }

    private static void compareFlags(Command released, Command present) throws Exception {
        for (String name : found(SUBCOMMAND, released.run("--help").text())) {
            List<String> lost = found(FLAG, released.run(name, "--help").text());
            lost.removeAll(found(FLAG, present.launch(name, "--help").text()));
            lost.forEach(flag -> breaks.add(name + " has lost " + flag));
        }
    }

    private static List<String> found(Pattern pattern, String help) {
        return new ArrayList<>(pattern.matcher(help).results().map(match -> match.group(1)).toList());
    }

    private static void compareCase(String line, Command released, Command present) throws Exception {
        String[] words = line.split(" +");
        String[] request = Arrays.copyOfRange(words, 2, words.length);
        Reply before = released.reply(request);
        Reply now = present.reply(request);
        if (before.code() != Integer.parseInt(words[0])) {
            throw new IllegalArgumentException("The release answers " + before.code() + " to the case: " + line);
        }
        List<String> oldLines = before.text().lines().toList();
        List<String> newLines = now.text().lines().toList();
        if (before.code() != now.code()) {
            changed(line + ": the code", before.code(), now.code());
        } else if (words[1].equals("code")) {
            return;
        } else if (oldLines.size() != newLines.size()) {
            changed(line + ": the number of lines", oldLines.size(), newLines.size());
        } else {
            for (int i = 0; i < oldLines.size(); i++) {
                compareLine(line + ": line " + (i + 1), oldLines.get(i), newLines.get(i), words[1].equals("shape"));
            }
        }
    }

    private static void compareLine(String where, String before, String now, boolean shapeOnly) throws IOException {
        if (before.startsWith("{") && now.startsWith("{")) {
            compareJson(where, JSON.readTree(before), JSON.readTree(now), shapeOnly);
        } else if (!INNER_TITLE.matcher(before).replaceAll("").equals(INNER_TITLE.matcher(now).replaceAll(""))) {
            changed(where, before, now);
        }
    }

    /** Only the release's fields are visited, so new ones may be added. */
    private static void compareJson(String where, JsonNode before, JsonNode now, boolean shapeOnly) {
        if (before.getNodeType() != now.getNodeType()) {
            changed(where, before, now.isMissingNode() ? "missing" : now);
        } else if (before.isObject()) {
            before.fieldNames().forEachRemaining(name -> compareJson(
                    where + "/" + name, before.get(name), now.path(name), shapeOnly || FREE_FIELDS.contains(name)));
        } else if (where.endsWith("/links") && before.isArray()) {
            if (!Set.copyOf(before.valueStream().toList()).equals(Set.copyOf(now.valueStream().toList()))) {
                changed(where, before, now);
            }
        } else if (before.isArray() && before.size() == now.size()) {
            for (int i = 0; i < before.size(); i++) {
                compareJson(where + "/" + i, before.get(i), now.get(i), shapeOnly);
            }
        } else if (!shapeOnly && !before.equals(now)) {
            changed(where, before, now);
        }
    }

    private static void changed(String where, Object before, Object now) {
        breaks.add(where + " was " + before + ", and is " + now);
    }

    /** An exit code and standard output, or a status and a body. */
    private record Reply(int code, String text) {}

    /** One jar's command. It runs in this JVM, since starting one for each case would take minutes. */
    private static final class Command implements AutoCloseable {
        private static final HttpClient HTTP = HttpClient.newHttpClient();

        private final String jar;
        private final Method run;
        private final Constructor<?> terminal;
        private Process server;
        private URI address;

        Command(String jar) throws Exception {
            this.jar = jar;
            var loader = new URLClassLoader(
                    new URL[] {Path.of(jar).toUri().toURL()}, ClassLoader.getPlatformClassLoader());
            run = Stream.of(loader.loadClass("io.github.wikigame.cli.Main").getDeclaredMethods())
                    .filter(method -> method.getName().equals("run"))
                    .findAny()
                    .orElseThrow();
            terminal = run.getParameterTypes()[0].getDeclaredConstructors()[0];
            run.setAccessible(true);
            terminal.setAccessible(true);
        }

        Reply reply(String... request) throws Exception {
            return request[0].startsWith("/") ? get(request[0]) : request[0].equals("race") ? launch(request) : run(request);
        }

        Reply run(String... args) throws Exception {
            var out = new StringWriter();
            var err = new PrintWriter(new StringWriter());
            Object streams = terminal.newInstance(InputStream.nullInputStream(), new PrintWriter(out), err, Map.of());
            // Since 2.0.0 it also takes further subcommands.
            Object exit = run.getParameterCount() == 2
                    ? run.invoke(null, streams, args)
                    : run.invoke(null, streams, List.of(), args);
            return new Reply((int) exit, out.toString());
        }

        /** Starts the jar itself, whose entry point adds the subcommand {@code race}. */
        Reply launch(String... args) throws Exception {
            List<String> command = new ArrayList<>(List.of("java", "-XX:TieredStopAtLevel=1", "-jar", jar));
            command.addAll(List.of(args));
            Process process = new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.DISCARD).start();
            String out = new String(process.getInputStream().readAllBytes());
            return new Reply(process.waitFor(), out);
        }

        private Reply get(String route) throws Exception {
            if (server == null) {
                server = new ProcessBuilder("java", "-jar", jar, "serve", "--port", "0", "--snapshot", "small.snapshot")
                        .redirectError(ProcessBuilder.Redirect.DISCARD)
                        .start();
                address = URI.create(Objects.requireNonNull(server.inputReader().readLine(), jar + " does not serve"));
            }
            var response = HTTP.send(
                    HttpRequest.newBuilder(address.resolve(route)).build(), HttpResponse.BodyHandlers.ofString());
            return new Reply(response.statusCode(), response.body());
        }

        @Override
        public void close() {
            if (server != null) {
                server.destroy();
            }
        }
    }
}
