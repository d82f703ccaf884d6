package io.github.wikigame.core.internal.paths;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.wikigame.GameRequest;
import io.github.wikigame.ShortestPaths;
import io.github.wikigame.core.WikiGames;
import io.github.wikigame.testkit.TestWiki;
import java.io.ByteArrayInputStream;
import java.net.URI;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;

class PictureTest {
    private static final String MARKUP = "<script>\"&amp;\\N";
    private static final URI BASE = URI.create("https://wiki.example/index.php?title=");

    @Test
    void titlesStayTextInSvgAndInItsLinks() throws Exception {
        Document svg = parse(paths(new TestWiki().chain("A", MARKUP, "AT&T / Йод?\u0001", "Z"))
                .toSvg(BASE));

        assertThat(svg.getElementsByTagName("script").getLength()).isZero();
        assertThat(svg.getElementsByTagName("title").item(2).getTextContent()).isEqualTo(MARKUP);
        assertThat(((Element) svg.getElementsByTagName("a").item(2)).getAttribute("href"))
                .isEqualTo(BASE + "AT%26T_/_%D0%99%D0%BE%D0%B4%3F%01");
    }

    @Test
    void titlesStayTextInDot() {
        assertThat(paths(new TestWiki().chain("A", MARKUP, "Z")).toDot())
                .contains("label=\"<script>\\\"&amp;amp;\\\\N\"", "p0_0 -> p1_0", "p1_0 -> p2_0");
    }

    @Test
    void aLargeGraphShowsItsBusiestPagesAndCountsTheRest() throws Exception {
        TestWiki wiki = new TestWiki();
        for (int i = 0; i < 100; i++) {
            wiki.chain("A", "Left " + i, "Right " + i, "Z").link("Left " + i, "Right 77");
        }

        Document svg = parse(paths(wiki).toSvg(BASE));

        NodeList pages = svg.getElementsByTagName("a");
        assertThat(pages.getLength()).isEqualTo(2 + 2 * Excerpt.PAGES_PER_LAYER);
        assertThat(svg.getDocumentElement().getTextContent())
                .contains("Right 77", "199 shortest paths of 3 clicks; 188 of their 202 pages left out", "+ 94 more");
    }

    @Test
    void theFirstPathIsShownHoweverFewPathsShareItsPages() {
        TestWiki wiki = new TestWiki().chain("A", "Byway", "Footpath", "Z");
        for (int i = 0; i < 100; i++) {
            wiki.chain("A", "Left " + i / 10, "Right " + i % 10, "Z");
        }

        assertThat(paths(wiki).toSvg()).contains("Byway", "Footpath");
        assertThat(paths(wiki).toDot()).contains("Byway", "Footpath");
    }

    @Test
    void longTitlesAreWrappedAndThenCut() {
        assertThat(Labels.lines("List of countries by population"))
                .containsExactly("List of countries by", "population");
        assertThat(Labels.lines("東".repeat(40))).containsExactly("東".repeat(10), "東".repeat(10), "東".repeat(9) + "…");
    }

    @Test
    void noPathIsDrawnAsSuchAndOnlyWebAddressesAreLinked() throws Exception {
        ShortestPaths none = paths(new TestWiki().page("A").page("Z"));

        assertThat(parse(none.toSvg()).getDocumentElement().getTextContent()).contains("No path");
        assertThat(none.stream()).isEmpty();
        assertThatIllegalArgumentException().isThrownBy(() -> none.toSvg(URI.create("javascript:x")));
    }

    @Test
    void pathsAreListedOnceEachInTitleOrder() {
        assertThat(paths(new TestWiki()
                                .chain("A", "C", "E", "Z")
                                .chain("A", "B", "D", "Z")
                                .link("B", "E"))
                        .stream()
                        .map(path -> String.join("", path)))
                .containsExactly("ABDZ", "ABEZ", "ACEZ");
    }

    private static ShortestPaths paths(TestWiki wiki) {
        return WikiGames.twoWay(wiki.asSource()).shortestPaths(GameRequest.of("A", "Z"));
    }

    private static Document parse(String svg) throws Exception {
        return DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(new ByteArrayInputStream(svg.getBytes(UTF_8)));
    }
}
