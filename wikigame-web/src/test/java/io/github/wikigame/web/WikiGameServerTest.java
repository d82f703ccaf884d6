package io.github.wikigame.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.wikigame.snapshot.WikiSnapshot;
import java.io.IOException;
import java.net.Socket;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class WikiGameServerTest {
    @Test
    void aFileThatTheBrowserHasIsNotSentAgain() throws Exception {
        try (WikiSnapshot wiki = WikiSnapshot.sample();
                WikiGameServer server = WikiGameServer.builder(wiki).port(0).start()) {
            HttpClient client = HttpClient.newHttpClient();
            HttpRequest.Builder page = HttpRequest.newBuilder(server.uri());
            page.header(
                    "If-None-Match",
                    client.send(page.build(), HttpResponse.BodyHandlers.discarding())
                            .headers()
                            .firstValue("ETag")
                            .orElseThrow());
            assertThat(client.send(page.build(), HttpResponse.BodyHandlers.discarding())
                            .statusCode())
                    .isEqualTo(304);
        }
    }

    private final WikiSnapshot wiki = WikiSnapshot.inMemory("loop", LocalDate.EPOCH, list -> {
        list.link("A", "B");
        list.link("B", "A");
        list.link("A", "C");
    });
    private WikiGameServer server;

    @BeforeEach
    void start() throws IOException {
        server = WikiGameServer.builder(wiki).port(0).start();
    }

    @AfterEach
    void stop() {
        server.close();
        wiki.close();
    }

    @Test
    void keepsHundredsOfConnectionsAlive() throws IOException {
        List<Socket> sockets = new ArrayList<>();
        for (int i = 0; i < 300; i++) {
            sockets.add(connect());
            assertThat(ask(sockets.get(i), "wiki")).contains("200 OK");
        }
        for (Socket socket : sockets) {
            try (socket) {
                assertThat(ask(socket, "wiki")).contains("\"articles\":3");
            }
        }
    }

    @Test
    void aVeryLongQueryIsTooLarge() throws IOException {
        try (Socket socket = connect()) {
            assertThat(ask(socket, "titles?text=" + "x".repeat(400_000))).contains(" 414 ", "too-large", "nosniff");
        }
    }

    @Test
    void thePictureOfAVeryLongGameIsCutShort() throws IOException {
        String game = "play?from=A&to=C" + "&click=B&click=A".repeat(2499) + "&click=C";
        try (var answer = server.uri().resolve("api/" + game).toURL().openStream()) {
            assertThat(new String(answer.readAllBytes(), UTF_8).contains("Clicks not drawn: 4,899"))
                    .isTrue();
        }
    }

    @Test
    void refusesATakenPortAndImagesWithoutArticles() {
        assertThatIOException()
                .isThrownBy(WikiGameServer.builder(wiki).port(server.uri().getPort())::start);
        assertThatIllegalArgumentException()
                .isThrownBy(WikiGameServer.builder(wiki).port(0).allowImages(true)::start)
                .withMessageContaining("articlesFrom");
    }

    private Socket connect() throws IOException {
        return new Socket(server.uri().getHost(), server.uri().getPort());
    }

    /** Reads to the end of a line of JSON, and leaves the connection open. */
    private static String ask(Socket socket, String route) throws IOException {
        socket.getOutputStream().write(("GET /api/" + route + " HTTP/1.1\r\nHost: localhost\r\n\r\n").getBytes(UTF_8));
        String answer = "";
        byte[] buffer = new byte[4096];
        while (!answer.endsWith("}\n")) {
            int length = socket.getInputStream().read(buffer);
            assertThat(length).as(answer).isPositive();
            answer += new String(buffer, 0, length, UTF_8);
        }
        return answer;
    }
}
