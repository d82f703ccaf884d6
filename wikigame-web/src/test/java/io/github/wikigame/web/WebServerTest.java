package io.github.wikigame.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.github.wikigame.Rules;
import io.github.wikigame.WikiDataSource;
import io.github.wikigame.WikiSourceException;
import io.github.wikigame.core.Referee;
import io.github.wikigame.core.WikiGames;
import io.github.wikigame.snapshot.WikiSnapshot;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.time.LocalDate;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WebServerTest {
    private static final HttpClient CLIENT = HttpClient.newHttpClient();

    private final WikiSnapshot sample = WikiSnapshot.sample();
    private final Semaphore entered = new Semaphore(0);
    private final Semaphore interrupted = new Semaphore(0);
    private WebServer server;

    @AfterEach
    void stop() {
        server.close();
        sample.close();
    }

    @Test
    void solvesUnderRulesAndCompletesTitles() throws Exception {
        serveSample(Rules.none());

        JsonNode plain = get("solve?from=Lutra&to=Moon", 200);
        String second = plain.at("/path/1").asText();
        JsonNode ruled = get(
                "solve?from=Otter&to=Moon&via=Scotland&avoid=Nowhere&avoidText="
                        + second.toUpperCase(Locale.ROOT).replace(' ', '+'),
                200);

        assertThat(plain.get("clicks").asInt())
                .isEqualTo(WikiGames.twoWay(sample).play("Otter", "Moon", 9).size() - 1);
        assertThat(plain.get("svg").asText()).startsWith("<svg").contains("Otter");
        assertThat(ruled.get("path").toString()).contains("Scotland").doesNotContain(second);
        assertThat(ruled.get("missingBans")).hasToString("[\"Nowhere\"]");
        assertThat(get("titles?text=syst", 200).get("titles").toString()).contains("Solar System");
        assertThat(get("solve?from=Otter&to=Atlantis", 200).get("outcome").asText())
                .isEqualTo("no-path");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void followingTheHintsFromAPuzzleIsAPerfectGame(boolean withRules) throws Exception {
        serveSample(withRules ? Rules.none().avoidingMostLinked(5) : Rules.none());
        JsonNode puzzle = get("puzzle?clicks=4&seed=1", 200);
        String game = "?from=" + encoded(puzzle.get("from")) + "&to=" + encoded(puzzle.get("to"));

        for (int click = 0; click < 4; click++) {
            JsonNode best = get("hint" + game, 200).at("/titles/0");
            assertThat(get("play" + game, 200).get("links")).contains(best);
            game += "&click=" + encoded(best);
        }

        assertThat(get("play" + game, 200).at("/score/extraClicks").asInt(-1)).isZero();
        assertThat(get("puzzle", 200)).isEqualTo(get("puzzle", 200));
    }

    @Test
    void aClickThatIsNoLinkIsAFoul() throws Exception {
        serveSample(Rules.none());

        JsonNode verdict = get("play?from=Otter&to=Moon&click=Moon", 200);

        assertThat(verdict.at("/foul/reason").asText()).isEqualTo("no-link");
        assertThat(verdict.has("score")).isFalse();
    }

    @ParameterizedTest
    @CsvSource({
        "solve?from=Oter&to=Moon, 404, missing",
        "solve?from=Otter, 400, bad-request",
        "solve?from=Otter&to=Moon&avoidHubs=-1, 400, bad-request",
        "solve?from=Otter&to=Moon&avoidCategory=Fish, 422, unsupported",
        "explain?path=Otter&path=Moon, 400, bad-request",
        "puzzle?clicks=99, 400, bad-request",
        "puzzle?seed=1, 400, bad-request",
        "puzzle?date=2999-01-01, 400, bad-request",
        "puzzle?avoidCategory=Fish, 422, unsupported",
        "play?from=Otter&to=Moon&back=yes, 400, bad-request",
        "play?from=Otter&to=Moon&maxClicks=-1, 400, bad-request",
        "nothing, 404, bad-request"
    })
    void refusesBadInputByItsKind(String route, int status, String error) throws Exception {
        serveSample(Rules.none());

        assertThat(get(route, status).get("error").asText()).isEqualTo(error);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            solve?from=Otter&to=Moon&avoidhubs=50            | Did you mean "avoidHubs"?
            play?from=Otter&to=Moon&avoids=Earth             | Did you mean "avoid"?
            hint?from=Otter&to=Moon&avoid%5B%5D=Earth        | Did you mean "avoid"?
            play?from=Otter&to=Moon&max_clicks=              | Did you mean "maxClicks"?
            titles?q=Otter                                   | It takes text.
            solve?from=Otter&to=Moon&avoidHubs=0&avoidHubs=9 | Give only one value as "avoidHubs".
            """)
    void ignoresNoParameter(String route, String advice) throws Exception {
        serveSample(Rules.none());

        assertThat(get(route, 400).get("message").asText()).endsWith(advice);
    }

    @Test
    void refusesWhatIsTooLargeOrAddressedToAnotherName() throws Exception {
        serveSample(Rules.none());

        assertThat(get("titles?text=" + "x".repeat(40_000), 414).get("error").asText())
                .isEqualTo("too-large");
        assertThat(get("play?from=Otter&to=Moon" + "&click=River".repeat(5001), 414)
                        .get("message")
                        .asText())
                .contains("5000");
        try (Socket socket = send("wiki", "Host: wiki.example.org")) {
            assertThat(firstLine(socket)).contains("403");
        }
    }

    @ParameterizedTest
    @CsvSource({"'', 200", "play.js, 200", "none.js, 404", "Routes.class, 404", "..%2Fexamples%2Fsample-wiki.txt, 400"})
    void servesThePagesOwnFilesAlone(String name, int status) throws Exception {
        serveSample(Rules.none());

        assertThat(fetch(name).statusCode()).isEqualTo(status);
    }

    @Test
    void aFailedSourceIsNoMissingPathAndShowsNoAddress() throws Exception {
        serveOwn(Duration.ofSeconds(30), () -> {
            throw new WikiSourceException("db.internal is down");
        });

        assertThat(get("solve?from=A&to=B", 502).toString()).contains("failed").doesNotContain("db.internal");
        assertThat(get("puzzle", 422).get("message").asText()).contains("snapshot");
        assertThat(get("titles?text=A", 422).get("message").asText()).contains("cannot list titles");
    }

    @Test
    void aGameEndsAtItsLimit() throws Exception {
        serveOwn(Duration.ofMillis(100), this::hang);

        assertThat(get("solve?from=A&to=B", 504).get("error").asText()).isEqualTo("limit");
        assertThat(interrupted.tryAcquire(10, TimeUnit.SECONDS)).isTrue();
    }

    @Test
    void oneGameTooManyIsRefusedAndAClosedConnectionEndsItsGame() throws Exception {
        serveOwn(Duration.ofMinutes(10), this::hang);

        try (Socket socket = send("solve?from=A&to=B", "Host: localhost\r\nAccept: application/x-ndjson")) {
            entered.acquire();
            assertThat(firstLine(socket)).contains("200");
            assertThat(get("solve?from=A&to=B", 503).get("error").asText()).isEqualTo("busy");
        }

        assertThat(interrupted.tryAcquire(10, TimeUnit.SECONDS)).isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"application/json", "application/x-ndjson"})
    void aClientThatNeverReadsLosesItsConnection(String accepted) throws Exception {
        List<String> links =
                IntStream.range(0, 20_000).mapToObj(i -> i + "x".repeat(200)).toList();
        try (WikiSnapshot large =
                WikiSnapshot.inMemory("large", LocalDate.EPOCH, list -> links.forEach(to -> list.link("A", to)))) {
            server = new WebServer(
                    new ServedWiki(
                            "large",
                            WikiGames.builder(large),
                            Rules.none(),
                            Referee.GoingBack.FORBIDDEN,
                            large,
                            null,
                            null),
                    new InetSocketAddress(InetAddress.getLoopbackAddress(), 0),
                    Duration.ofMinutes(1),
                    2,
                    0,
                    Duration.ofMillis(500));
            String game = "play?from=A&to=" + links.get(0);
            try (Socket socket = send(game, "Host: localhost\r\nAccept: " + accepted)) {
                // Without reading, only a write shows that the other end has closed.
                assertThatIOException().isThrownBy(() -> {
                    for (int i = 0; i < 2000; i++) {
                        socket.getOutputStream().write('\n');
                        Thread.sleep(10);
                    }
                });
            }
            assertThat(get(game, 200).get("links")).hasSameSizeAs(links);
        }
    }

    private List<String> hang() {
        entered.release();
        try {
            new CountDownLatch(1).await();
        } catch (InterruptedException e) {
            interrupted.release();
        }
        throw new CancellationException();
    }

    private void serveSample(Rules rules) throws IOException {
        serve(
                new ServedWiki(
                        "sample",
                        WikiGames.builder(sample).rules(rules),
                        rules,
                        Referee.GoingBack.FORBIDDEN,
                        sample,
                        null,
                        null),
                Duration.ofSeconds(30));
    }

    private void serveOwn(Duration limit, Supplier<List<String>> links) throws IOException {
        WikiDataSource source = new WikiDataSource() {
            @Override
            public List<String> getLinksByTitle(String title) {
                return links.get();
            }

            @Override
            public List<String> getBacklinksByTitle(String title) {
                return links.get();
            }
        };
        serve(
                new ServedWiki(
                        "own", WikiGames.builder(source), Rules.none(), Referee.GoingBack.FORBIDDEN, null, null, null),
                limit);
    }

    private void serve(ServedWiki wiki, Duration limit) throws IOException {
        server = new WebServer(wiki, new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), limit, 1, 0);
    }

    private JsonNode get(String route, int status) throws Exception {
        HttpResponse<String> response = fetch("api/" + route);
        assertThat(response.statusCode()).as(response.body()).isEqualTo(status);
        return new ObjectMapper().readTree(response.body());
    }

    private HttpResponse<String> fetch(String path) throws Exception {
        return CLIENT.send(
                HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + server.port() + "/" + path))
                        .build(),
                HttpResponse.BodyHandlers.ofString());
    }

    private Socket send(String route, String headers) throws IOException {
        Socket socket = new Socket(InetAddress.getLoopbackAddress(), server.port());
        socket.getOutputStream().write(("GET /api/" + route + " HTTP/1.1\r\n" + headers + "\r\n\r\n").getBytes(UTF_8));
        return socket;
    }

    private static String firstLine(Socket socket) throws IOException {
        return new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8)).readLine();
    }

    private static String encoded(JsonNode title) {
        return URLEncoder.encode(title.asText(), UTF_8);
    }
}
