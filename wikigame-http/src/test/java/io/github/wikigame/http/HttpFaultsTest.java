package io.github.wikigame.http;

import static com.github.tomakehurst.wiremock.client.WireMock.aResponse;
import static com.github.tomakehurst.wiremock.client.WireMock.any;
import static com.github.tomakehurst.wiremock.client.WireMock.anyUrl;
import static com.github.tomakehurst.wiremock.client.WireMock.ok;
import static com.github.tomakehurst.wiremock.client.WireMock.status;
import static com.github.tomakehurst.wiremock.client.WireMock.urlMatching;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import com.github.tomakehurst.wiremock.WireMockServer;
import com.github.tomakehurst.wiremock.client.ResponseDefinitionBuilder;
import com.github.tomakehurst.wiremock.core.WireMockConfiguration;
import com.github.tomakehurst.wiremock.http.Fault;
import com.github.tomakehurst.wiremock.stubbing.Scenario;
import com.github.tomakehurst.wiremock.verification.LoggedRequest;
import io.github.resilience4j.ratelimiter.RateLimiter;
import io.github.resilience4j.ratelimiter.RateLimiterConfig;
import io.github.wikigame.GameRequest;
import io.github.wikigame.GameResult;
import io.github.wikigame.PageNotFoundException;
import io.github.wikigame.Rules;
import io.github.wikigame.WikiGame;
import io.github.wikigame.WikiGameException;
import io.github.wikigame.WikiSourceException;
import io.github.wikigame.core.WikiGames;
import io.github.wikigame.internal.crawl.CrawlQuestion;
import io.github.wikigame.internal.crawl.Crawlable;
import io.github.wikigame.internal.crawl.Scope;
import io.github.wikigame.internal.source.Call;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.URLDecoder;
import java.net.http.HttpClient;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class HttpFaultsTest {
    private static final WireMockServer SERVER = new WireMockServer(WireMockConfiguration.options()
            .bindAddress("127.0.0.1")
            .dynamicPort()
            .gzipDisabled(true));
    private static final String OTTER = """
            {"batchcomplete":true,"query":{"pages":[{"pageid":1,"ns":0,"title":"Otter"}]}}""";

    @BeforeAll
    static void start() {
        SERVER.start();
    }

    @AfterAll
    static void stop() {
        SERVER.stop();
    }

    @BeforeEach
    void reset() {
        SERVER.resetAll();
    }

    static Stream<ResponseDefinitionBuilder> passingFaults() {
        return Stream.of(
                status(429).withBody("Too many requests"),
                status(503).withHeader("Retry-After", "Wed, 21 Oct 2015 07:28:00 GMT"),
                status(500).withHeader("Retry-After", "soon"),
                ok("{\"error\":{\"code\":\"maxlag\",\"info\":\"Waiting\"}}"),
                ok(OTTER.substring(0, 40)),
                ok(""),
                ok("{}"),
                ok("{\"batchcomplete\":true}"),
                ok(OTTER).withHeader("Content-Encoding", "gzip"),
                aResponse().withFault(Fault.MALFORMED_RESPONSE_CHUNK),
                aResponse().withFault(Fault.RANDOM_DATA_THEN_CLOSE));
    }

    @ParameterizedTest
    @MethodSource("passingFaults")
    void aPassingFaultIsRetried(ResponseDefinitionBuilder fault) {
        answer(fault, ok(OTTER));

        assertThat(source().build().resolve("Otter")).contains("Otter");
    }

    @ParameterizedTest
    @MethodSource("passingFaults")
    void aLastingFaultFailsAfterTheLastRetry(ResponseDefinitionBuilder fault) {
        answer(fault);

        assertThatThrownBy(() -> source().build().resolve("Otter"))
                .isInstanceOf(WikiSourceException.class)
                .hasMessageContaining("3 times");
        assertThat(requests()).hasSize(3);
    }

    @Test
    void aFailureSaysWhatTheServerDid() {
        answer(ok(""));
        assertThatThrownBy(() -> source().build().resolve("Otter")).hasMessageContaining("is empty");
        answer(status(429));
        assertThatThrownBy(() -> source().build().resolve("Otter"))
                .hasMessageContaining("HTTP 429")
                .hasMessageNotContaining("Wikimedia");
        answer(status(414));
        assertThatThrownBy(() -> source().build().resolve("Otter")).hasMessageContaining("HTTP 414");
        answer(ok("{\"error\":{\"code\":\"echo\",\"info\":\"s3cret bWU6czNjcmV0\"}}"));
        assertThatThrownBy(() -> source().basicAuth("me", "s3cret").build().resolve("Otter"))
                .hasMessageContaining("\"*** ***\"");
    }

    static Stream<Arguments> refusals() {
        return Stream.of(
                Arguments.of(status(403), "contact"),
                Arguments.of(status(404), "Special:Version"),
                Arguments.of(status(301).withHeader("Location", "/moved/api.php?action=query"), "\"/moved/api.php\""),
                Arguments.of(ok("<!DOCTYPE html><p>Log in"), "HTML"),
                Arguments.of(ok("{\"error\":{\"code\":\"readapidenied\"}}"), "bot password"),
                Arguments.of(ok("{\"errors\":[{\"code\":\"badvalue\",\"text\":\"No good\"}]}"), "No good"),
                Arguments.of(
                        ok(
                                "{\"batchcomplete\":true,\"warnings\":{\"main\":{\"warnings\":\"Unrecognized parameter\"}}}"),
                        "MediaWiki"),
                Arguments.of(status(429).withHeader("Retry-After", "86400"), "86400 seconds"),
                Arguments.of(ok(" ".repeat(5000)), "maxReplyBytes"),
                Arguments.of(gzipped(" ".repeat(500_000)), "maxReplyBytes"));
    }

    @ParameterizedTest
    @MethodSource("refusals")
    void aRefusalFailsAtOnceAndSaysWhatToDo(ResponseDefinitionBuilder refusal, String advice) {
        answer(refusal);

        assertThatThrownBy(() ->
                        WikiGames.twoWay(source().maxReplyBytes(4000).build()).play("Otter", "Moon", 3))
                .isInstanceOf(WikiSourceException.class)
                .hasMessageContaining(advice);
        assertThat(requests()).hasSize(1);
    }

    @Test
    void byDefaultAGameWaitsOutRefusalsUntilItsTimeLimit() {
        answer(status(429), ok("{\"error\":{\"code\":\"ratelimited\"}}"), ok(OTTER));
        WikiGame game = WikiGames.twoWay(HttpWikiDataSource.builder(api()).build());
        GameRequest request = GameRequest.of("Otter", "Otter");

        assertThat(game.solve(request.withTimeLimit(Duration.ofMillis(300)))).isInstanceOf(GameResult.Stopped.class);
        assertThat(game.solve(request)).isInstanceOf(GameResult.Found.class);
    }

    @Test
    void retryAfterIsHonoured() {
        answer(status(429).withHeader("Retry-After", "1"), ok(OTTER));

        assertThat(source().build().resolve("Otter")).isPresent();

        assertThat(Duration.between(
                        requests().get(0).getLoggedDate().toInstant(),
                        requests().get(1).getLoggedDate().toInstant()))
                .isGreaterThanOrEqualTo(Duration.ofSeconds(1));
    }

    @Test
    void aBodyThatTricklesInTimesOut() {
        answer(ok(OTTER).withChunkedDribbleDelay(40, 2000));

        assertThatThrownBy(
                        () -> source().timeout(Duration.ofMillis(150)).build().resolve("Otter"))
                .hasMessageContaining("within 150 ms");
    }

    @Test
    void aCancelledGameDoesNotHoldUpTheNext() {
        answer(status(500), ok(OTTER));
        WikiGame game = WikiGames.twoWay(source().retries(1, Duration.ofMinutes(5))
                .maxConcurrentRequests(1)
                .build());
        CompletableFuture<List<String>> backingOff = game.playAsync("Otter", "Otter", 1);
        while (requests().isEmpty()) {
            Thread.onSpinWait();
        }
        backingOff.cancel(true);

        assertThat(game.play("Otter", "Otter", 1)).containsExactly("Otter");
    }

    @Test
    void sendsTheContactTheTokenAndCookiesAndReadsGzip() {
        answer(gzipped(OTTER).withHeader("Set-Cookie", "sessionJwt=abc; Max-Age=60; Path=/; HttpOnly"));
        HttpWikiDataSource source =
                source().contact("me@example.org").bearerToken("s3cret").build();

        assertThat(List.of(source.resolve("Otter"), source.resolve("Otter"))).containsOnly(Optional.of("Otter"));

        LoggedRequest second = requests().get(1);
        assertThat(second.getHeader("User-Agent")).isEqualTo("wikigame/1 (me@example.org)");
        assertThat(second.getHeader("Authorization")).isEqualTo("Bearer s3cret");
        assertThat(second.getHeader("Cookie")).isEqualTo("sessionJwt=abc");
    }

    @Test
    void aSecretThatTheServerEchoesStaysOutOfTheMessage() {
        answer(ok("{\"error\":{\"code\":\"mwoauth-invalid-authorization\",\"info\":\"s3cret has expired\"}}"));

        assertThatThrownBy(() -> source().bearerToken("s3cret").build().resolve("Otter"))
                .hasMessageContaining("Check the token")
                .hasMessageNotContaining("s3cret");
    }

    @Test
    void aLongRequestIsPosted() {
        answer(status(403));
        List<String> avoided =
                IntStream.range(0, 40).mapToObj(i -> "Я".repeat(30) + i).toList();

        assertThatThrownBy(() -> WikiGames.builder(source().build())
                        .rules(Rules.none().avoiding(avoided))
                        .build()
                        .play("A", "B", 1))
                .isInstanceOf(WikiSourceException.class);

        assertThat(requests().get(0).getHeader("Promise-Non-Write-API-Action")).isEqualTo("true");
        assertThat(URLDecoder.decode(requests().get(0).getBodyAsString(), UTF_8))
                .contains(avoided);
    }

    @Test
    void aContinuationThatNeverMovesIsAFailure() {
        answer(ok(OTTER), ok("{\"continue\":{\"gplcontinue\":\"1|0|A\",\"continue\":\"gplcontinue||\"}}"));

        assertThatThrownBy(() -> source().build().getLinksByTitle("Otter"))
                .hasMessageContaining("repeats its continuation");
    }

    @Test
    void aContinuationThatGoesInACircleIsAFailure() {
        SERVER.stubFor(any(anyUrl()).willReturn(ok(OTTER)));
        SERVER.stubFor(any(urlMatching(".*generator=links.*")).willReturn(continuedAt("a")));
        SERVER.stubFor(any(urlMatching(".*gplcontinue=a.*")).willReturn(continuedAt("b")));
        SERVER.stubFor(any(urlMatching(".*gplcontinue=b.*")).willReturn(continuedAt("c")));
        SERVER.stubFor(any(urlMatching(".*gplcontinue=c.*")).willReturn(continuedAt("b")));
        SERVER.stubFor(any(urlMatching(".*titles=Moon%7COtter.*"))
                .willReturn(ok(OTTER.replace("}]", "},{\"ns\":0,\"title\":\"Moon\"}]"))));

        assertThatThrownBy(() -> source().build().getLinksByTitle("Otter"))
                .isInstanceOf(WikiSourceException.class)
                .hasMessageContaining("repeats its continuation");
        assertThatThrownBy(() -> WikiGames.oneWay(source().build()).play("Otter", "Moon", 3))
                .isInstanceOf(WikiSourceException.class)
                .hasMessageContaining("repeats its continuation");
    }

    @ParameterizedTest
    @CsvSource({"ALL, gapcontinue", "ALL, plcontinue", "CONTENTS, plcontinue", "LINKERS, lhcontinue"})
    void aCrawlsListThatGoesInACircleIsAFailure(CrawlQuestion.Listing listing, String parameter) {
        Function<String, ResponseDefinitionBuilder> next = to ->
                ok(OTTER.replace("\"batchcomplete\":true", "\"continue\":{\"" + parameter + "\":\"" + to + "\"}"));
        SERVER.stubFor(any(anyUrl()).willReturn(next.apply("a")));
        Map.of("a", "b", "b", "c", "c", "d", "d", "b")
                .forEach((from, to) -> SERVER.stubFor(
                        any(urlMatching(".*" + parameter + "=" + from + ".*")).willReturn(next.apply(to))));
        Crawlable wiki = Crawlable.of(source().build());
        Scope scope = new Scope(Map.of(0, ""), false, false, false);
        UnaryOperator<String> cursorAfter = cursor -> wiki.ask(
                        new CrawlQuestion.ListPages(listing, List.of("Otter"), scope, cursor), Call.blocking())
                .join()
                .cursor();

        assertThatThrownBy(() -> Stream.iterate("", cursorAfter).limit(20).toList())
                .hasMessageContaining("repeats its continuation");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void lookingForCloseTitlesKeepsToTheBudgetAndTakesPermits(int budget) {
        answer(ok(OTTER.replace("}]", "},{\"ns\":0,\"title\":\"Lighthose\",\"missing\":true}]")));
        RateLimiter limiter = ninePermits();
        WikiGame game = WikiGames.builder(WikiGames.rateLimited(source().build(), limiter))
                .callBudget(budget)
                .build();

        assertThatThrownBy(() -> game.play("Otter", "Lighthose", 3)).isInstanceOf(PageNotFoundException.class);

        assertThat(requests()).hasSize(budget);
        assertThat(limiter.getMetrics().getAvailablePermissions()).isEqualTo(9 - budget);
    }

    @Test
    void retriesCountAgainstTheBudget() {
        answer(status(500));

        GameResult result = WikiGames.twoWay(source().build())
                .solve(GameRequest.of("Otter", "Moon").withCallBudget(2));

        assertThat(result).isInstanceOf(GameResult.Stopped.class);
        assertThat(result.cost().sourceCalls()).isEqualTo(requests().size()).isEqualTo(2);
    }

    @Test
    void yourOwnLimiterAndClientAreUsedAndLeftOpen() {
        answer(ok(OTTER));
        RateLimiter limiter = ninePermits();
        HttpWikiDataSource.Builder builder = source().rateLimiter(limiter).httpClient(HttpClient.newHttpClient());
        HttpWikiDataSource closed = builder.build();
        closed.close();

        assertThat(builder.build().resolve("Otter")).isPresent();
        assertThat(limiter.getMetrics().getAvailablePermissions()).isEqualTo(8);
        assertThatThrownBy(() -> closed.resolve("Otter")).hasMessageContaining("closed");
    }

    @Test
    void closingEndsTheThreadsOfItsOwnClient() throws InterruptedException {
        answer(ok(OTTER));
        Set<Thread> before = Thread.getAllStackTraces().keySet();
        HttpWikiDataSource source = source().build();
        source.resolve("Otter");
        List<Thread> started = Thread.getAllStackTraces().keySet().stream()
                .filter(thread -> !before.contains(thread) && thread.getName().startsWith("HttpClient-"))
                .toList();

        source.close();

        for (Thread thread : started) {
            thread.join(10_000);
        }
        assertThat(started).isNotEmpty().noneMatch(Thread::isAlive);
        // The client must not end only because it was collected.
        assertThatThrownBy(() -> source.resolve("River")).hasMessageContaining("closed");
    }

    @Test
    void aDamagedReplyGivesAnAnswerOrOneOfOurExceptions() {
        String whole = """
                {"batchcomplete":true,"query":{"normalized":[{"fromencoded":true,"from":"%6Ftter","to":"Otter"}],\
                "redirects":[{"from":"Luna","to":"Moon"}],"pages":[{"ns":0,"title":"Otter","links":[{"ns":0,"title":"Moon"}]},\
                {"ns":0,"title":"Moon","redirects":[{"ns":0,"title":"Luna"}]}],"backlinks":[{"ns":0,"title":"Luna",\
                "redirect":true,"redirlinks":[{"ns":0,"title":"Otter"}]}]}}""";
        List<String> junk =
                List.of("null", "7", "\"x\"", "[]", "{}", "[[]]", "true", "\"%\"", "1e999", "[".repeat(5000));
        List<MatchResult> values = Pattern.compile("\"[^\"]*\"|true|\\d|\\[[^\\[\\]]*]|\\{[^{}]*}")
                .matcher(whole)
                .results()
                .toList();
        WikiGame game = WikiGames.builder(
                        source().retries(0, Duration.ofMillis(1)).build())
                .callBudget(20)
                .build();
        answer(ok(whole));
        assertThat(game.play("otter", "Moon", 1)).containsExactly("Otter", "Moon");

        Random random = new Random(5);
        for (int i = 0; i < 40 * Integer.getInteger("games", 2); i++) {
            MatchResult value = values.get(random.nextInt(values.size()));
            String damaged = whole.substring(0, value.start())
                    + junk.get(random.nextInt(junk.size()))
                    + whole.substring(value.end());
            SERVER.resetAll();
            answer(ok(damaged));

            Throwable thrown = catchThrowable(() -> assertThat(game.play("otter", "Moon", 1))
                    .isIn(
                            List.of("Otter", "Moon"),
                            // Damage that leaves a well-formed reply describes another wiki, and no reader could tell.
                            List.of()));

            assertThat(thrown == null || thrown instanceof WikiGameException)
                    .as("%s gave %s", damaged, thrown)
                    .isTrue();
        }
    }

    private static RateLimiter ninePermits() {
        return RateLimiter.of(
                "mine",
                RateLimiterConfig.custom()
                        .limitForPeriod(9)
                        .limitRefreshPeriod(Duration.ofDays(1))
                        .build());
    }

    private static ResponseDefinitionBuilder continuedAt(String position) {
        return ok("{\"continue\":{\"gplcontinue\":\"" + position + "\",\"continue\":\"gplcontinue||\"}}");
    }

    private static URI api() {
        return URI.create("http://127.0.0.1:" + SERVER.port() + "/api.php");
    }

    private static HttpWikiDataSource.Builder source() {
        return HttpWikiDataSource.builder(api()).requestsPerMinute(1_000_000).retries(2, Duration.ofMillis(1));
    }

    /** Gives the responses in order, and the last one from then on. */
    private static void answer(ResponseDefinitionBuilder... responses) {
        for (int i = 0; i < responses.length; i++) {
            SERVER.stubFor(any(anyUrl())
                    .inScenario("in order")
                    .whenScenarioStateIs(i == 0 ? Scenario.STARTED : "" + i)
                    .willSetStateTo(i + 1 < responses.length ? "" + (i + 1) : null)
                    .willReturn(responses[i]));
        }
    }

    private static List<LoggedRequest> requests() {
        List<LoggedRequest> requests = new ArrayList<>();
        SERVER.getAllServeEvents().forEach(event -> requests.add(0, event.getRequest()));
        return requests;
    }

    private static ResponseDefinitionBuilder gzipped(String body) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(bytes)) {
            out.write(body.getBytes(UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return ok().withHeader("Content-Encoding", "gzip").withBody(bytes.toByteArray());
    }
}
