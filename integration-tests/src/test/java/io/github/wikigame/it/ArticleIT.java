package io.github.wikigame.it;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.github.wikigame.PageNotFoundException;
import io.github.wikigame.WikiSourceException;
import io.github.wikigame.http.HttpWikiDataSource;
import java.io.IOException;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Reads articles from a real MediaWiki, whose pages are model-written. */
@Timeout(300)
class ArticleIT {
    private static final String POLICY = "default-src 'self'; frame-ancestors 'self'";
    private static final String OTTER = """
            {| class="infobox" style="width:22em"
            ! colspan=2 | Otter
            |-
            ! Home
            | [[Stream#Banks|streams]]
            |}
            It likes [[C++ & Q/A?]], [[Ёж]] and [[#Diet|food]], but not [[Red]], [[Help:River]], [[Twice]] or
            [https://elsewhere.example/wiki/River outside]. See [[100% a&b=c&d]] and [[Otter#Ё + 5%|more]].
            == Ё + 5% ==
            == Diet ==
            {| class="wikitable"
            ! Season !! Freshwater !! Crustaceans !! Amphibians !! Waterfowl !! Invertebrates !! Everything
            |-
            | Spring || 61 || 12 || 20 || 3 || 4 || 100
            |}
            {| class="navbox"
            ! Waters
            | class="hlist" |
            * [[River]]
            * [[Trap]]
            |}
            """;
    private static final String TRAP = """
            <html><script>document.title = 'ran'</script><img src="x" onerror="document.title = 'ran'">
            <a href="javascript:document.title = 'ran'">Bait</a> <b onclick="document.title = 'ran'">Hook</b>
            <iframe srcdoc="<script>top.document.title = 'ran'</script>"></iframe>
            <form action="/"><input autofocus onfocus="document.title = 'ran'"></form>
            <math href="javascript:document.title = 'ran'"><mi onclick="document.title = 'ran'">x</mi>
            <mtext><table><mglyph><style><img src=x onerror="document.title = 'ran'"></style></mglyph></table></mtext>
            <maction actiontype="statusline"><mi xlink:href="javascript:document.title = 'ran'">y</mi></maction>
            <annotation-xml encoding="text/html"><script>document.title = 'ran'</script></annotation-xml></math>
            <map name="m"><area href="javascript:document.title = 'ran'" onfocus="document.title = 'ran'" autofocus></map>
            <details ontoggle="document.title = 'ran'" class="mw-collapsible"><div style="display:none">
            <script>document.title = 'ran'</script><a href="javascript:document.title = 'ran'">Lure</a></div></details>
            <p style="position:fixed" id="goal">Cover</p></html> [[River]]
            """;

    private static LocalWiki wiki;
    private static String api;

    @BeforeAll
    static void start() throws IOException {
        String manyLinks =
                IntStream.range(0, 600).mapToObj(i -> "[[Red " + i + "]]").collect(joining(" "));
        wiki = LocalWiki.ofTexts(Map.of(
                "Otter", OTTER,
                "Trap", TRAP,
                "River", "Water.",
                "Stream", "#REDIRECT [[River]]",
                "Twice", "#REDIRECT [[Stream]]",
                "C++ & Q/A?", "Questions.",
                "100% a&b=c&d", "Signs.",
                "Ёж", "[[Otter]]",
                "List", manyLinks + " [[Stream]]",
                "Help:River", "No article."));
        wiki.maintain("refreshLinks.php");
        api = "http://127.0.0.1:" + wiki.port + "/api.php";
    }

    @AfterEach
    void restoreSettings() throws IOException {
        wiki.configure("");
    }

    @ParameterizedTest
    @CsvSource({"/wiki/$1, false", "/wiki/$1, true", "/index.php?title=$1, false", "/index.php?title=$1, true"})
    void linksNameTheirArticlesAndAllOthersAreText(String articlePath, boolean parsoid) throws Exception {
        wiki.configure("$wgArticlePath = '" + articlePath + "'; $wgParserCacheType = CACHE_NONE;"
                + (parsoid ? "parsoidByDefault();" : ""));
        try (HttpWikiDataSource source = wiki.api().build()) {
            assertThat(source.render("Otter").html().contains("mw:WikiLink")).isEqualTo(parsoid);
        }
        String server = Machine.serveGame("--api", api);
        assertThat(json(server + "api/wiki").path("articleText").asBoolean()).isTrue();
        assertThat(article(server, "otter").path("html").asText())
                .contains("<a data-title=\"River\">streams</a>", "<a data-title=\"C++ &amp; Q/A?\">")
                .contains("<a data-title=\"Ёж\">", "<a data-anchor=\"article-Diet\">food</a>", "id=\"article-Diet\"")
                .contains("<span>Red</span>", "<span>Help:River</span>", "<span>Twice</span>", "<span>outside</span>")
                .contains("<a data-title=\"100% a&amp;b=c&amp;d\">", "<a data-anchor=\"article-Ё_+_5%\">more</a>")
                .doesNotContain("href", "style", "article-mw");
        assertThat(article(server, "Stream").path("title").asText()).isEqualTo("River");
        assertThat(article(server, "List").path("html").asText()).contains("<a data-title=\"River\">Stream</a>");
        assertThat(article(server, "Help:River").path("error").asText()).isEqualTo("missing");

        assertThat(article(server, "otter").path("dir").asText()).isEqualTo("ltr");
    }

    @Test
    void nothingActiveSurvivesFromRawHtml() throws Exception {
        wiki.configure("$wgRawHtml = true; $wgParserCacheType = CACHE_NONE;");
        try (HttpWikiDataSource source = wiki.api().build()) {
            assertThat(source.render("Trap").html()).contains("<script>", "<iframe");
        }
        String server = Machine.serveGame("--api", api);
        assertThat(article(server, "Trap").path("html").asText())
                .contains("<span>Bait</span>", "<b>Hook</b>", "id=\"article-goal\"")
                .doesNotContain("ran'", "<script", "<iframe", "<form", "<input", "<img", "style");
        assertThat(get(server).headers().firstValue("Content-Security-Policy")).contains(POLICY);
    }

    @Test
    void rawHtmlRunsNothingInTheBrowser() throws IOException {
        wiki.configure("$wgRawHtml = true; $wgParserCacheType = CACHE_NONE;");
        try (Browser browser = new Browser()) {
            browser.open(Machine.serveGame("--api", api) + "?mode=play&from=Trap&to=River");
            browser.await("article", "Bait");
            browser.click("#article span");
            browser.click("#article b");
            browser.click("#article mi");
            browser.click("#article details span");
            assertThat(browser.texts("#article a[href]")).containsExactly("River");
            // The policy would stop a script that got this far, and report it here.
            assertThat(browser.errors()).isEmpty();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"en", "he"})
    void boxesAndTablesFitAPhone(String language) throws IOException {
        wiki.configure("$wgParserCacheType = CACHE_NONE; $wgLanguageCode = '" + language + "';");
        try (Browser browser = new Browser()) {
            browser.open(Machine.serveGame("--api", api) + "?mode=play&from=Otter&to=River");
            browser.await("article", "Crustaceans");
            browser.look("article-boxes-" + language);
        }
    }

    @Test
    void allowingImagesWidensOnlyTheirPartOfThePolicy() throws Exception {
        wiki.configure("$wgRawHtml = true; $wgParserCacheType = CACHE_NONE; $wgLanguageCode = 'he';");
        String server = Machine.serveGame("--api", api, "--allow-images");
        JsonNode article = article(server, "Trap");
        assertThat(article.path("html").asText())
                .contains("<img src=\"http://127.0.0.1:")
                .doesNotContain("ran'");
        assertThat(article.path("lang").asText() + " " + article.path("dir").asText())
                .isEqualTo("he rtl");
        assertThat(get(server).headers().firstValue("Content-Security-Policy"))
                .contains(POLICY + "; img-src 'self' http: https:");
    }

    @Test
    void aServerWithoutTheApiRefuses() throws Exception {
        String server = Machine.serveGame();
        assertThat(json(server + "api/wiki").path("articleText").toString()).isEqualTo("false");
        HttpResponse<String> reply = get(server + "api/article?title=Otter");
        assertThat(reply.statusCode()).isEqualTo(422);
        assertThat(reply.body()).contains("--api");
    }

    @Test
    void aPrivateWikiRendersForItsLoginAlone() throws IOException {
        String password = wiki.createBotPassword();
        wiki.configure("$wgGroupPermissions['*']['read'] = false;");
        try (HttpWikiDataSource member =
                        wiki.api().botPassword("Admin@game", password).build();
                HttpWikiDataSource stranger = wiki.api().build()) {
            assertThat(member.render("Stream").html()).contains("Water.");
            assertThat(wiki.requestsOf(() -> member.render("Otter"))).isEqualTo(3);
            assertThatThrownBy(() -> stranger.render("River")).hasMessageContaining("private");
        }
    }

    @Test
    void aMissingOrOverlongPageIsAClearError() {
        try (HttpWikiDataSource source = wiki.api().maxReplyBytes(20_000).build()) {
            assertThatThrownBy(() -> source.render("Red")).isInstanceOf(PageNotFoundException.class);
            assertThatThrownBy(() -> source.render("List"))
                    .isInstanceOf(WikiSourceException.class)
                    .hasMessageContaining("maxReplyBytes");
        }
    }

    private static JsonNode article(String server, String title) throws Exception {
        return json(server + "api/article?title=" + URLEncoder.encode(title, UTF_8));
    }

    private static JsonNode json(String address) throws Exception {
        return new ObjectMapper().readTree(get(address).body());
    }

    private static HttpResponse<String> get(String address) throws Exception {
        return HttpClient.newHttpClient()
                .send(HttpRequest.newBuilder(URI.create(address)).build(), HttpResponse.BodyHandlers.ofString());
    }
}
