package io.github.wikigame.it;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.wikigame.Hop;
import io.github.wikigame.core.WikiGames;
import io.github.wikigame.http.HttpWikiDataSource;
import io.github.wikigame.web.Article;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.imageio.ImageIO;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Reads formulas, image maps, collapsed parts and infoboxes from both parsers of a real MediaWiki. The pages are model-written. */
@Timeout(300)
class RichArticleIT {
    private static final String POND = """
            <div class="portable-infobox"><h2>Pond</h2><div class="pi-data"><h3>Visitor</h3><div>[[Heron|grey heron]]</div></div></div>
            A pond holds <math>\\frac{1}{2} \\times 10^{3}</math> litres, is <strike>deep</strike> shallow, and feeds a [[heron]].<ref>So does a [[pike]].</ref>
            <ol type="a"><li>Thaw</li><li>Bloom</li></ol>
            <div style="text-align:center">[[File:Dot.png|20px|link=Reed]]</div>
            <imagemap>
            File:Dot.png|20px
            rect 0 0 1 1 [[Marsh]]
            </imagemap>
            <div class="mw-collapsible mw-collapsed">Fish<div class="mw-collapsible-content" style="display:none">[[Eel]]</div></div>
            == Nearby waters ==
            {{Waters}}
            <references/>
            """;

    private static LocalWiki wiki;
    private static String settings;

    @BeforeAll
    static void start() throws IOException {
        Map<String, String> texts = new HashMap<>(Map.of(
                "Pond", POND, "Template:Waters", "<div class=navbar>The [[Lake|great lake]] [[Heron|bird]]</div>"));
        List.of("Heron", "Pike", "Reed", "Marsh", "Eel", "Lake").forEach(title -> texts.put(title, "It is wet."));
        wiki = LocalWiki.ofTexts(texts);
        settings =
                "richArticles( '%s' ); $wgParserCacheType = CACHE_NONE; $wgRightsText = 'CC BY-SA 4.0'; $wgRightsUrl = '//licences.example/by-sa';"
                        .formatted(Machine.newFolder());
        wiki.configure(settings);
        Path pictures = Machine.newFolder();
        ImageIO.write(
                new BufferedImage(20, 20, BufferedImage.TYPE_INT_RGB),
                "png",
                pictures.resolve("Dot.png").toFile());
        wiki.maintain("importImages.php", pictures);
        wiki.maintain("refreshLinks.php");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "parsoidByDefault();"})
    void thePageMeansWhatTheWikiShowsAndEveryClickCanBeSeen(String parser) throws IOException {
        wiki.configure(settings + parser);
        try (Browser browser = new Browser()) {
            browser.open(Machine.serveGame("--api", "http://127.0.0.1:" + wiki.port + "/api.php")
                    + "?mode=play&from=Pond&to=Lake");
            browser.await("credit", "Source: Pond · Licence: CC BY-SA 4.0");
            assertThat(browser.texts("#article a[href][data-title]"))
                    .containsExactly("grey heron", "heron", "Reed", "Marsh", "Eel", "great lake", "bird", "pike");
            browser.awaitThat("""
                    [...document.querySelectorAll('mfrac mn')].map(part => part.getBoundingClientRect().top).reduce((above, below) => below > above)
                    && getComputedStyle(document.querySelector('#article strike')).textDecorationLine === 'line-through'
                    && getComputedStyle(document.querySelector('#article ol')).listStyleType === 'lower-alpha'
                    && getComputedStyle(document.querySelector('[data-title=Reed]')).textAlign === 'center'
                    && [...document.querySelectorAll('#credit a')].map(link => link.host).join() === '127.0.0.1:%d,licences.example'
                    """.formatted(wiki.port));
            browser.look("rich-article" + parser.length());
            assertThat(browser.errors()).isEmpty();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "parsoidByDefault();"})
    void byProseLinksOnlyTheProsesOwnLeadAnywhere(String parser) throws IOException {
        wiki.configure(settings + parser);
        try (HttpWikiDataSource source = wiki.api().prose().build()) {
            String html = Article.of(source.render("Pond"), false).html();
            assertThat(Jsoup.parse(html).select("a[data-title]").eachText())
                    .containsExactly("grey heron", "heron", "Eel");
            assertThat(html).contains("great lake", "data-anchor");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "parsoidByDefault();"})
    void aTemplatesOwnLinkIsExplainedFromTheRenderedPage(String parser) throws IOException {
        wiki.configure(settings + parser);
        Hop hop = WikiGames.twoWay(wiki.api().build())
                .explain(List.of("Pond", "Lake"))
                .get(0);
        assertThat(hop.label()).contains("great lake");
        assertThat(hop.section()).contains("Nearby waters");
        assertThat(hop.url().orElseThrow().getRawFragment()).isEqualTo("Nearby_waters:~:text=The-,great%20lake");
    }

    @Test
    void aWikiThatRefusesToRenderStillExplainsTheHop() throws IOException {
        wiki.configure("if ( ( $_REQUEST['action'] ?? '' ) === 'parse' ) { http_response_code( 403 ); exit; }");
        Hop hop = WikiGames.twoWay(wiki.api().build())
                .explain(List.of("Pond", "Lake"))
                .get(0);
        assertThat(hop.place()).contains(Hop.Place.TEMPLATE);
        assertThat(hop.label()).isEmpty();
    }
}
