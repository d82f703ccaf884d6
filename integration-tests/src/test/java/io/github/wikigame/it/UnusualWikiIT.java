package io.github.wikigame.it;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.wikigame.GameRequest;
import io.github.wikigame.GameResult;
import io.github.wikigame.InvalidTitleException;
import io.github.wikigame.Rules;
import io.github.wikigame.WikiDataSource;
import io.github.wikigame.WikiGame;
import io.github.wikigame.core.WikiGames;
import io.github.wikigame.http.HttpWikiDataSource;
import io.github.wikigame.snapshot.SnapshotImporter;
import io.github.wikigame.testkit.TestWiki;
import java.io.IOException;
import java.net.CookieManager;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ProxySelector;
import java.net.URI;
import java.net.http.HttpClient;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** One Serbian MediaWiki, with titles that look like addresses, set up in the ways that people set theirs up. */
class UnusualWikiIT {
    private static final List<String> LOOK_ALIKES =
            List.of("Otter", "//Karas Region", "Example.org/wiki/Moon", "Https://example.org", "Moon");
    private static final String PRIVATE = "$wgGroupPermissions['*']['read'] = false;";

    private static LocalWiki server;
    private static String botPassword;

    @BeforeAll
    static void start() throws IOException {
        server = new LocalWiki(
                new TestWiki()
                        .chain(LOOK_ALIKES.toArray(String[]::new))
                        .chain("Београд", "Дунав", "Нови Сад")
                        .redirect("Престоница", "Београд")
                        .page("Region")
                        .page("Сава")
                        .page("Sava"),
                "serbian");
        botPassword = server.createBotPassword();
    }

    @AfterEach
    void reset() throws IOException {
        server.configure("");
    }

    @Test
    void theApiConvertsATitleThatIsMissingAsTyped() {
        WikiDataSource source = server.api().build();

        assertThat(WikiGames.twoWay(source).play("beograd", "https://sr.wikipedia.org/sr-el/Novi_Sad", 3))
                .containsExactly("Београд", "Дунав", "Нови Сад");
        assertThat(source.resolve("Prestonica")).contains("Београд");
        assertThat(source.resolve("Sava")).contains("Sava");
        assertThat(source.resolve("Сава")).contains("Сава");
        assertThat(source.resolve("Niš")).isEmpty();
    }

    @ParameterizedTest
    @EnumSource(names = {"API", "MARIADB", "DUMP"})
    void anExactTitleWinsOverAGuessAndAnAddressStillMeansItsTitle(RealSource kind) throws Exception {
        WikiDataSource source = kind.of(server);
        WikiGame game = WikiGames.twoWay(source);

        for (String title : LOOK_ALIKES) {
            assertThat(source.resolve(title)).contains(title);
            assertThat(game.play("Otter", title, 9)).isEqualTo(LOOK_ALIKES.subList(0, LOOK_ALIKES.indexOf(title) + 1));
        }
        assertThat(source.resolve("example.org/wiki/Moon")).contains("Example.org/wiki/Moon");
        assertThat(source.resolve("//Karas_Region")).contains("//Karas Region");
        for (String address : List.of(
                "https://zh.wikipedia.org/zh-cn/Moon",
                "https://wiki.example/title/Moon",
                "en.wikipedia.org/wiki/Moon")) {
            assertThat(game.play("Otter", address, 9)).isEqualTo(LOOK_ALIKES);
        }
        assertThatThrownBy(() -> game.play("Otter", "https://en.wikipedia.org/wiki/?curid=3", 9))
                .isInstanceOf(InvalidTitleException.class)
                .hasMessageContaining("page ids");
    }

    @Test
    void aSmallLetterOrAnAddressCostsNoRequestMore() throws IOException {
        WikiGame game = WikiGames.twoWay(server.api().build());

        assertThat(server.requestsOf(() -> game.play("дунав", "https://wiki.example/title/Нови_Сад", 3)))
                .isEqualTo(server.requestsOf(() -> game.play("Дунав", "Нови Сад", 3)));
    }

    @Test
    void moreCandidatesThanOneRequestHoldsAreAllTried() {
        List<String> avoided = IntStream.range(0, 45)
                .mapToObj(i -> "https://wiki" + i + ".example/sr-el/Dunav")
                .toList();

        assertThat(WikiGames.twoWay(server.api().build())
                        .solve(GameRequest.of("Београд", "Нови Сад")
                                .withMoreRules(Rules.none().avoiding(avoided))))
                .isInstanceOf(GameResult.NoPath.class);
    }

    @ParameterizedTest
    @CsvSource({
        "wiki.farm.example, farm.example, false",
        "sr.wiki.farm.example, .farm.example, false",
        "wiki.farm.example, farm.example, true",
        "wiki.farm.example, '', true"
    })
    void aBotLogsInWhereverTheFarmPutsItsCookies(String host, String domain, boolean clientKeepsCookies)
            throws IOException {
        server.configure(PRIVATE + "$wgCookieDomain = '" + domain + "';");
        // As the proxy, the wiki's own server gets every request, and no name is looked up.
        HttpClient.Builder client = HttpClient.newBuilder()
                .version(HttpClient.Version.HTTP_1_1)
                .proxy(ProxySelector.of(new InetSocketAddress(InetAddress.getLoopbackAddress(), server.port)));
        if (clientKeepsCookies) {
            client.cookieHandler(new CookieManager());
        }

        assertThat(HttpWikiDataSource.builder(URI.create("http://" + host + "/api.php"))
                        .httpClient(client.build())
                        .botPassword("Admin@game", botPassword)
                        .build()
                        .resolve("Otter"))
                .contains("Otter");
    }

    @Test
    void basicCredentialsGoWithABotPassword() throws IOException {
        server.configure(PRIVATE + """
                if ( ( $_SERVER['PHP_AUTH_USER'] ?? '' ) !== 'me' || $_SERVER['PHP_AUTH_PW'] !== 'šifra:1' ) {
                    header( 'WWW-Authenticate: Basic realm="wiki"', true, 401 );
                    exit;
                }
                """);
        HttpWikiDataSource.Builder bot = server.api().botPassword("Admin@game", botPassword);

        assertThatThrownBy(() -> bot.build().resolve("Otter")).hasMessageContaining("HTTP Basic");
        assertThatThrownBy(() -> bot.basicAuth("me", "s3cret").build().resolve("Otter"))
                .hasMessageContaining("HTTP Basic")
                .hasMessageNotContaining("s3cret");
        assertThat(bot.basicAuth("me", "šifra:1").build().resolve("Otter")).contains("Otter");
    }

    @Test
    void aCrawlWithAnyLoginIsItsOwnersAlone(@TempDir Path folder) throws IOException {
        for (HttpWikiDataSource.Builder login :
                List.of(server.api().basicAuth("me", "s3cret"), server.api().botPassword("Admin@game", botPassword))) {
            Path file = folder.resolve("wiki.snapshot");
            SnapshotImporter.to(file).importWiki(login.build());

            assertThat(Files.getPosixFilePermissions(file)).isEqualTo(PosixFilePermissions.fromString("rw-------"));
            Files.delete(file);
        }
    }

    @Test
    void aServerThatRefusesLongAddressesIsPostedToFromThenOn() throws IOException {
        Runnable play = () -> assertThat(WikiGames.twoWay(server.api()
                                .maxConcurrentRequests(1)
                                .retries(0, Duration.ofMillis(1))
                                .build())
                        .play("Otter", "Moon", 9))
                .isEqualTo(LOOK_ALIKES);
        long usual = server.requestsOf(play);
        server.configure("if ( strlen( $_SERVER['REQUEST_URI'] ) > 100 ) { http_response_code( 414 ); exit; }");

        assertThat(server.requestsOf(play)).isEqualTo(usual + 1);
    }
}
