package io.github.wikigame.it;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.github.wikigame.snapshot.WikiSnapshot;
import java.io.IOException;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/**
 * Plays through the routes while a real MediaWiki changes and fails, on three servers: with the API, a snapshot, and both. The
 * pages are model-written.
 */
@Timeout(400)
class ServedGameIT {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final HttpClient HTTP = HttpClient.newHttpClient();

    private final LocalWiki wiki = LocalWiki.ofTexts(Map.of(
            "Start", "[[Bridge]] [[Banned]] [[Pit]]",
            "Bridge", "[[Fork]]",
            "Fork", "[[Short]] [[Long]]",
            "Short", "[[Goal]]",
            "Long", "[[Last]]",
            "Last", "[[Goal]]",
            "Banned", "[[Goal]]",
            "Pit", "No link.",
            "Goal", "No link."));
    private final WikiEditor editor = new WikiEditor(wiki);
    private final String apiAddress = "http://127.0.0.1:" + wiki.port + "/api.php";
    private final Path file = Machine.newFolder().resolve("wiki.snapshot");
    private final Player api = new Player("--api", apiAddress, "--requests-per-minute", 60_000);
    private final Player snapshot = new Player("--snapshot", file);
    private final Player both = new Player("--snapshot", file, "--api", apiAddress, "--requests-per-minute", 60_000);
    private final List<Player> all = List.of(api, snapshot, both);

    ServedGameIT() throws IOException {}

    @Test
    void aGameOutlivesEditsRenamesDeletionsARestartAndAnOutage() throws Exception {
        wiki.maintain("refreshLinks.php");
        editor.pass(600);
        Machine.command("import", "--api", apiAddress, "--out", file);
        for (Player player : all) {
            player.startServer("--avoid", "Banned", "--back", "free");
            assertThat(player.click("Pit").has("clicksLeft")).isFalse();
            assertThat(player.get("play?from=Pit&to=Goal").has("clicksLeft")).isFalse();
            List.of("<", "Bridge", "Fork").forEach(player::click);
            player.assertSees(List.of("Long", "Short"), "Short", "Goal");
        }

        editAndRename();
        deleteThePlayersPage();
        assertThatThrownBy(() -> Machine.command("serve", "--port", 0, "--snapshot", file, "--avoid", "Banned"))
                .hasMessageContaining("There is no article \"Banned\"");
        for (Player player : all) {
            player.startServer("--back", "forbid");
            player.assertSees(List.of("Last"), "Last", "Goal");
            player.click("Last");
        }
        failAndHang();
        winAndLoseTheGoal();
    }

    private void editAndRename() throws Exception {
        edit("Start", "[[Pit]] [[Banned]]");
        edit("Fork", "[[Long]]");
        edit("Pit", "[[Goal]]");
        change("move", "from", "Bridge", "to", "Ford");
        change("delete", "title", "Banned");
        api.assertSees(List.of("Long"), "Long", "Last", "Goal");
        both.assertSees(List.of("Long"), "Long", "Last", "Goal");
        snapshot.assertSees(List.of("Long", "Short"), "Short", "Goal");

        update();
        for (Player player : all) {
            player.assertSees(List.of("Long"), "Long", "Last", "Goal");
            assertThat(player.get("play?from=Pit&to=Goal").path("clicksLeft").asInt())
                    .isOne();
            player.click("Long");
        }
    }

    private void deleteThePlayersPage() throws Exception {
        change("delete", "title", "Long");
        change("delete", "title", "Start");
        edit("Fork", "[[Last]] [[Long]]");
        update();
        for (Player player : all) {
            JsonNode stranded = player.ask("play", "");
            assertThat(stranded.get("options")).as("%s", stranded).isEmpty();
            assertThat(stranded.get("canGoBack").asBoolean()).isTrue();
            player.click("<");
        }
    }

    private void failAndHang() throws IOException {
        Path down = Files.createFile(wiki.folder.resolve("down"));
        Path hung = wiki.folder.resolve("hung");
        wiki.configureAlso("""
                if ( is_file( '%s' ) ) { http_response_code( 403 ); exit; }
                while ( is_file( '%s' ) ) { usleep( 50000 ); clearstatcache(); }
                """.formatted(down, hung));
        assertThat(api.ask("play", "&click=Goal").path("error").asText()).isEqualTo("failed");
        assertSolvesUnconfirmed();
        try (Browser browser = new Browser()) {
            browser.open(both.server + "?from=Goal&to=Fork");
            browser.await("message", "The live wiki did not answer");
        }

        Files.move(down, hung);
        try {
            assertSolvesUnconfirmed();
        } finally {
            Files.delete(hung);
        }
    }

    private void assertSolvesUnconfirmed() {
        JsonNode found = both.get("solve?from=Fork&to=Goal&avoid=Atlantis");
        assertThat(found.path("freshness").asText()).as("%s", found).isEqualTo("unconfirmed");
        assertThat(texts(found.get("path"))).containsExactly("Fork", "Last", "Goal");
        assertThat(texts(found.get("missingBans"))).containsExactly("Atlantis");
        JsonNode none = both.get("solve?from=Goal&to=Fork");
        assertThat(none.path("outcome").asText()).as("%s", none).isEqualTo("no-path");
        assertThat(none.path("freshness").asText()).isEqualTo("unconfirmed");
    }

    private void winAndLoseTheGoal() throws Exception {
        all.forEach(player -> assertWon(player.click("Goal")));
        change("move", "from", "Goal", "to", "Finish");
        update();
        all.forEach(player -> assertWon(player.accept(player.ask("play", ""))));
        change("delete", "title", "Finish");
        update();
        all.forEach(player -> assertWon(player.ask("play", "")));
    }

    private static void assertWon(JsonNode turn) {
        assertThat(turn.path("finished").asBoolean()).as("%s", turn).isTrue();
        assertThat(turn.get("moves")).hasSize(8);
    }

    private void edit(String title, String text) {
        change("edit", "title", title, "text", text);
    }

    private void change(String action, String... namesAndValues) {
        assertThat(editor.send(action, namesAndValues)).isTrue();
        wiki.maintain("runJobs.php");
    }

    /** Replaces the file, and waits until the servers have the new one. */
    private void update() throws Exception {
        editor.pass(600);
        Machine.command("update", file, "--api", apiAddress);
        try (WikiSnapshot updated = WikiSnapshot.open(file)) {
            for (Player player : List.of(snapshot, both)) {
                while (!player.get("wiki")
                        .get("time")
                        .asText()
                        .equals(updated.time().toString())) {
                    Thread.sleep(50);
                }
            }
        }
    }

    private static List<String> texts(JsonNode array) {
        List<String> texts = new ArrayList<>();
        array.forEach(text -> texts.add(text.asText()));
        return texts;
    }

    /** A client as docs/web.md describes it, with a server of its own. */
    private static final class Player {
        private final List<Object> sources;
        private String server = "";
        private String game = "from=Start&to=Goal&via=Bridge";

        Player(Object... sources) {
            this.sources = List.of(sources);
        }

        /** Goes on with a new process, which knows nothing of the game. */
        void startServer(Object... options) {
            server = Machine.serveGame(
                    Stream.concat(sources.stream(), Stream.of(options)).toArray());
        }

        JsonNode click(String title) {
            return accept(ask("play", parameter("click", title)));
        }

        JsonNode accept(JsonNode turn) {
            assertThat(turn.path("legal").asBoolean())
                    .as("%s: %s", sources, turn)
                    .isTrue();
            List<String> clicks = texts(turn.get("trail")).stream().skip(1).toList();
            game = "judged=" + clicks.size()
                    + parameter("from", turn.get("from").asText())
                    + parameter("to", turn.get("to").asText());
            texts(turn.get("via")).forEach(title -> game += parameter("via", title));
            clicks.forEach(title -> game += parameter("click", title));
            return turn;
        }

        /** Checks that the options, the distance, the hints and the article agree. */
        void assertSees(List<String> options, String... way) {
            JsonNode turn = accept(ask("play", ""));
            assertThat(texts(turn.get("links"))).as("%s", sources).containsExactlyInAnyOrderElementsOf(options);
            assertThat(turn.path("clicksLeft").asInt())
                    .as("%s: %s", sources, turn)
                    .isEqualTo(way.length);
            for (String hint : List.of("", "&one=1")) {
                assertThat(texts(ask("hint", hint).path("titles")))
                        .as("%s", sources)
                        .containsExactly(way[0]);
            }
            assertThat(texts(ask("hint", "&way=1").path("titles")))
                    .as("%s", sources)
                    .containsExactly(way);
            if (sources.contains("--api")) {
                List<String> path = texts(turn.get("path"));
                String html = get("article?title=" + path.get(path.size() - 1))
                        .get("html")
                        .asText();
                assertThat(Pattern.compile("data-title=\"(.*?)\"")
                                .matcher(html)
                                .results()
                                .map(link -> link.group(1)))
                        .containsExactlyInAnyOrderElementsOf(options);
            }
        }

        JsonNode ask(String route, String more) {
            return get(route + "?" + game + more);
        }

        JsonNode get(String route) {
            HttpRequest request =
                    HttpRequest.newBuilder(URI.create(server + "api/" + route)).build();
            return Machine.unchecked(() -> JSON.readTree(
                    HTTP.send(request, HttpResponse.BodyHandlers.ofString()).body()));
        }

        private static String parameter(String name, String value) {
            return "&" + name + "=" + URLEncoder.encode(value, UTF_8);
        }
    }
}
