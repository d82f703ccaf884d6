package io.github.wikigame.it;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import com.github.tomakehurst.wiremock.WireMockServer;
import com.github.tomakehurst.wiremock.client.ResponseDefinitionBuilder;
import com.github.tomakehurst.wiremock.client.WireMock;
import com.github.tomakehurst.wiremock.core.WireMockConfiguration;
import com.github.tomakehurst.wiremock.http.Fault;
import com.github.tomakehurst.wiremock.stubbing.Scenario;
import io.github.wikigame.PageNotFoundException;
import io.github.wikigame.WikiDataSource;
import io.github.wikigame.WikiGame;
import io.github.wikigame.WikiRepository;
import io.github.wikigame.WikiSourceException;
import io.github.wikigame.core.WikiGames;
import io.github.wikigame.testkit.Puzzle;
import io.github.wikigame.testkit.TestWiki;
import java.io.IOException;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class LiveWikiIT {
    private static TestWiki wiki;
    private static LocalWiki server;

    @BeforeAll
    static void start() throws IOException {
        wiki = TestWiki.awkward()
                .link("Fan 19999", "Star")
                .redirect("Help:Otter", "Otter")
                .redirect("Star: the redirect", "Star");
        wiki.link("Glazes", "Otter").page("Star");
        IntStream.range(0, 20_000).forEach(i -> wiki.link("Fan " + i, "Star"));
        IntStream.range(0, 700).forEach(i -> wiki.chain("Admirer", "Diary " + i));
        wiki.link("Admirer", "Fan 19999");
        server = new LocalWiki(wiki);
    }

    @Test
    void twoClicksToAGoalWithTwentyThousandBacklinksTakeAtMostFourRequests() throws IOException {
        WikiGame game = WikiGames.twoWay(server.api().build());

        long requests = server.requestsOf(
                () -> assertThat(game.play("Admirer", "Star", 6)).containsExactly("Admirer", "Fan 19999", "Star"));

        System.out.println("Two clicks to a goal with 20,000 backlinks: " + requests + " requests");
        assertThat(requests).isLessThanOrEqualTo(4);
    }

    @Test
    void aGameRepeatedThroughARepositoryMakesNoRequestAndARefreshDoes() throws IOException {
        try (WikiRepository repository = WikiGames.repository(
                        WikiGames.rateLimited(server.api().build(), 60_000))
                .build()) {
            Runnable play = () -> assertThat(WikiGames.twoWay(repository).play("Wide start", "Wide goal", 6))
                    .hasSize(4);
            long first = server.requestsOf(play);

            assertThat(first)
                    .isEqualTo(server.requestsOf(
                            () -> WikiGames.twoWay(server.api().build()).play("Wide start", "Wide goal", 6)));
            assertThat(server.requestsOf(play)).isZero();
            assertThat(server.requestsOf(repository::refresh)).isEqualTo(first);
        }
    }

    @Test
    void aFaultAtAnyRequestGivesTheRightLengthOrAnException() throws IOException {
        List<ResponseDefinitionBuilder> faults = List.of(
                WireMock.status(503),
                WireMock.status(403),
                WireMock.ok("{}"),
                WireMock.ok("{\"batchcomplete\":true,\"query\":{\"pa"),
                WireMock.ok("<html>"),
                WireMock.ok("{\"error\":{\"code\":\"badcontinue\"}}"),
                WireMock.aResponse().withFault(Fault.MALFORMED_RESPONSE_CHUNK));
        WireMockServer proxy = new WireMockServer(
                WireMockConfiguration.options().bindAddress("127.0.0.1").dynamicPort());
        proxy.start();
        WikiGame game = WikiGames.twoWay(LocalWiki.apiAt(proxy.port())
                .maxConcurrentRequests(1)
                .retries(1, Duration.ofMillis(1))
                .build());
        Set<Boolean> survived = new HashSet<>();
        try {
            for (String pair : List.of(
                    "Wide start>Wide goal",
                    "Long list>Entry 1199",
                    "Recluse>Celebrity",
                    "Village>Nation",
                    "Lantern>Wick",
                    "Kiln>Glaze")) {
                Puzzle puzzle = wiki.solve(pair.split(">", -1)[0], pair.split(">", -1)[1], Set.of());
                long requests = server.requestsOf(() -> puzzle.assertSolvedBy(
                        WikiGames.twoWay(server.api().maxConcurrentRequests(1).build()), wiki));
                for (int at = 0; at < requests; at++) {
                    for (ResponseDefinitionBuilder fault : faults) {
                        failOnce(proxy, at, fault);
                        Throwable thrown = catchThrowable(() -> puzzle.assertSolvedBy(game, wiki));
                        assertThat(thrown == null || thrown instanceof WikiSourceException)
                                .as("request %d of %s gave %s", at, pair, thrown)
                                .isTrue();
                        survived.add(thrown == null);
                    }
                }
            }
        } finally {
            proxy.stop();
        }
        assertThat(survived).containsExactlyInAnyOrder(true, false);
    }

    @Test
    void aRealMaxLagErrorIsNamed() {
        assertThatThrownBy(() -> server.api()
                        .maxLagSeconds(-2)
                        .retries(0, Duration.ofMillis(1))
                        .build()
                        .resolve("Otter"))
                .hasMessageContaining("maxlag");
    }

    @Test
    void aMissingTitleComesWithCloseOnes() {
        assertThatThrownBy(() -> WikiGames.twoWay(server.api().build()).play("Otter", "Lighthose", 3))
                .isInstanceOfSatisfying(
                        PageNotFoundException.class,
                        missing -> assertThat(missing.suggestions()).contains("Lighthouse"));
    }

    @Test
    void aColonAloneDoesNotTakeATitleOutOfTheArticles() {
        WikiDataSource source = server.api().build();

        assertThat(source.resolve("Star: the redirect")).contains("Star");
        assertThat(Stream.of("Help:Otter", "Special:Version", "wiktionary:Otter", "Foreign word")
                        .map(source::resolve))
                .containsOnly(Optional.empty());
    }

    @Test
    void linksInTheTextOfARedirectLeadNowhereFromEitherSide() {
        assertThat(WikiGames.twoWay(server.api().build()).play("Pottery", "Otter", 9))
                .isEmpty();
    }

    @Test
    void otherNamespacesAreASetting() {
        assertThat(WikiGames.twoWay(server.api().namespaces(Set.of(0, 1)).build())
                        .play("Comet", "Meteorite", 3))
                .containsExactly("Comet", "Talk:Meteor", "Meteorite");
    }

    @Test
    void aCaseSensitiveWikiTriesTheTitleAsTypedAndThenWithACapital() throws Exception {
        LocalWiki dictionary = new LocalWiki(new TestWiki().chain("polish", "Polish", "Poland"), "case-sensitive");

        for (RealSource kind : List.of(RealSource.API, RealSource.MARIADB, RealSource.DUMP)) {
            assertThat(WikiGames.twoWay(kind.of(dictionary)).play("polish", "poland", 3))
                    .containsExactly("polish", "Polish", "Poland");
        }
    }

    @Test
    void aPrivateWikiOpensToItsBotPasswordAlone() throws IOException {
        LocalWiki closed = new LocalWiki(new TestWiki().chain("A", "B", "C"), "private");
        String password = closed.createBotPassword();

        assertThat(WikiGames.twoWay(
                                closed.api().botPassword("Admin@game", password).build())
                        .play("A", "C", 3))
                .hasSize(3);
        assertThatThrownBy(() -> closed.api().build().resolve("A")).hasMessageContaining("private");
        assertThatThrownBy(() ->
                        closed.api().botPassword("Admin@game", "s3cret").build().resolve("A"))
                .hasMessageContaining("Special:BotPasswords")
                .hasMessageNotContaining("s3cret");
    }

    private static void failOnce(WireMockServer proxy, int at, ResponseDefinitionBuilder fault) {
        proxy.resetAll();
        for (int request = 0; request <= at + 1; request++) {
            proxy.stubFor(WireMock.any(WireMock.anyUrl())
                    .inScenario("in order")
                    .whenScenarioStateIs(request == 0 ? Scenario.STARTED : "" + request)
                    .willSetStateTo(request <= at ? "" + (request + 1) : null)
                    .willReturn(
                            request == at
                                    ? fault
                                    : WireMock.aResponse().proxiedFrom("http://127.0.0.1:" + server.port)));
        }
    }
}
