package io.github.wikigame.http.internal.client;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.CompletableFuture.completedFuture;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.HttpHandler;
import com.sun.net.httpserver.HttpsConfigurator;
import com.sun.net.httpserver.HttpsParameters;
import com.sun.net.httpserver.HttpsServer;
import io.github.wikigame.WikiSourceException;
import io.github.wikigame.internal.Futures;
import io.github.wikigame.internal.pacing.Throttle;
import io.github.wikigame.internal.source.Call;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.http.HttpClient;
import java.nio.file.Path;
import java.security.KeyStore;
import java.time.Duration;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManagerFactory;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Which requests are followed by a rest. Each is the first on its connection. */
class SlowRequestTest {
    private static final Duration SLOW = Duration.ofMillis(1200);
    private static final byte[] REPLY = "{\"batchcomplete\":true,\"query\":{}}".getBytes(UTF_8);
    private static SSLContext tls;

    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final Throttle throttle = new Throttle(null, 1);
    private HttpsServer server;
    private Duration handshake = Duration.ZERO;
    private Duration timeout = Duration.ofMinutes(1);

    @BeforeAll
    static void makeCertificate(@TempDir Path folder) throws Exception {
        String options = "-genkeypair -keyalg EC -dname CN=test -ext san=ip:127.0.0.1 -keystore keys -storepass secret";
        ProcessBuilder keytool = new ProcessBuilder(options.split(" ", -1)).directory(folder.toFile());
        keytool.command()
                .add(
                        0,
                        Path.of(System.getProperty("java.home"), "bin", "keytool")
                                .toString());
        assertThat(keytool.start().waitFor()).isZero();
        KeyStore store = KeyStore.getInstance(folder.resolve("keys").toFile(), "secret".toCharArray());
        KeyManagerFactory keys = KeyManagerFactory.getInstance("PKIX");
        keys.init(store, "secret".toCharArray());
        TrustManagerFactory trust = TrustManagerFactory.getInstance("PKIX");
        trust.init(store);
        tls = SSLContext.getInstance("TLS");
        tls.init(keys.getKeyManagers(), trust.getTrustManagers(), null);
    }

    @AfterEach
    void stop() {
        threads.shutdownNow();
        server.stop(0);
    }

    @ParameterizedTest
    @ValueSource(strings = {"query", "login"}) // a GET and a POST
    void aSlowServerGetsARest(String action) throws Exception {
        serve(answering(200, SLOW, Duration.ZERO))
                .query(Parameters.action(action), Call.blocking(), reply -> reply)
                .join();

        assertResting();
    }

    @ParameterizedTest
    @ValueSource(ints = {403, 503})
    void aSlowErrorGetsARest(int status) throws Exception {
        ApiClient client = serve(answering(status, SLOW, Duration.ZERO));

        assertThatThrownBy(() -> Futures.await(client.query(Parameters.query(), Call.blocking(), reply -> reply)))
                .isInstanceOf(WikiSourceException.class);
        assertResting();
    }

    @Test
    void aServerThatNeverAnswersGetsARest() throws Exception {
        timeout = Duration.ofSeconds(3);
        ApiClient client = serve(exchange -> {});

        assertThatThrownBy(() -> Futures.await(client.query(Parameters.query(), Call.blocking(), reply -> reply)))
                .hasMessageContaining("did not answer");
        assertResting();
    }

    @ParameterizedTest
    @ValueSource(strings = {"query", "login"})
    void aSlowHandshakeCausesNoRest(String action) throws Exception {
        handshake = SLOW;
        serve(answering(200, Duration.ZERO, Duration.ZERO))
                .query(Parameters.action(action), Call.blocking(), reply -> reply)
                .join();

        assertNotResting();
    }

    @Test
    void aRequestThatWasNeverWrittenCausesNoRest() throws Exception {
        handshake = Duration.ofMinutes(1);
        timeout = SLOW;
        ApiClient client = serve(exchange -> {});

        assertThatThrownBy(() -> Futures.await(client.query(Parameters.query(), Call.blocking(), reply -> reply)))
                .hasMessageContaining("did not answer");
        assertNotResting();
    }

    @Test
    void aSlowDownloadAndSlowParsingCauseNoRest() throws Exception {
        serve(answering(200, Duration.ZERO, SLOW))
                .query(Parameters.query(), Call.blocking(), reply -> {
                    take(SLOW);
                    return reply;
                })
                .join();

        assertNotResting();
    }

    private void assertResting() {
        assertThatThrownBy(() -> nextTurn().get(200, TimeUnit.MILLISECONDS)).isInstanceOf(TimeoutException.class);
    }

    private void assertNotResting() throws Exception {
        assertThat(nextTurn().get(20, TimeUnit.SECONDS)).isTrue();
    }

    private Future<Boolean> nextTurn() {
        return threads.submit(
                () -> throttle.run(Call.blocking(), () -> completedFuture(true)).join());
    }

    private ApiClient serve(HttpHandler handler) throws IOException {
        server = HttpsServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.setHttpsConfigurator(new HttpsConfigurator(tls) {
            @Override
            public void configure(HttpsParameters parameters) {
                take(handshake);
                super.configure(parameters);
            }
        });
        server.setExecutor(threads);
        server.createContext("/", handler);
        server.start();
        URI api = URI.create("https://127.0.0.1:" + server.getAddress().getPort() + "/api.php");
        HttpClient http = HttpClient.newBuilder().sslContext(tls).build();
        Credentials none = new Credentials(null, null, null);
        return new ApiClient(
                new Transport(api, http, "test", none, timeout, 1000),
                new Retrier(api, throttle, Duration.ofHours(1), 0, Duration.ZERO, false),
                new ResponseChecker(api, none),
                null,
                null);
    }

    private static HttpHandler answering(int status, Duration beforeHeaders, Duration withinBody) {
        return exchange -> {
            take(beforeHeaders);
            exchange.sendResponseHeaders(status, REPLY.length);
            exchange.getResponseBody().write(REPLY, 0, 1);
            exchange.getResponseBody().flush();
            take(withinBody);
            exchange.getResponseBody().write(REPLY, 1, REPLY.length - 1);
            exchange.close();
        };
    }

    private static void take(Duration time) {
        try {
            Thread.sleep(time.toMillis());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
