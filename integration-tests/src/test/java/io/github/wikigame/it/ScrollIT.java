package io.github.wikigame.it;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.wikigame.Hop;
import io.github.wikigame.WikiGame;
import io.github.wikigame.core.WikiGames;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Opens the address of each hop in Chromium, on a real MediaWiki's page. Each link lies screens below its heading. */
class ScrollIT {
    private static final String FILLER = "\n\n<div style=\"height: 3000px\">Filler</div>\n\n";
    private static final Map<String, String> FORMS = new TreeMap<>(Map.ofEntries(
            Map.entry("Eau", "Il boit de l'[[eau]] fraîche."),
            Map.entry("Cat", "Two [[cat]]<nowiki/>s sleep."),
            Map.entry("Dog", "The [[dog]]'s bone."),
            Map.entry("Moss", "On [[Moss|soft<br>moss]] it lies."),
            Map.entry("Rock", "A [[Rock|<nowiki>rock</nowiki>]] stands."),
            Map.entry("Fern", "Green<ref>A note.</ref> [[fern]].<ref>Another.</ref>Then more."),
            Map.entry("ירושלים", "הוא גר ב[[ירושלים]] היום."),
            Map.entry("서울", "수도는 [[서울]]이다."),
            Map.entry("東京", "首都は[[東京]]である。")));

    private static WikiGame game;
    private static Browser browser;

    @BeforeAll
    static void start() throws IOException {
        Map<String, String> texts = new HashMap<>(Map.of("Diet", "Text.", "Plus", "Text."));
        FORMS.keySet().forEach(title -> texts.put(title, "Text."));
        texts.put(
                "Start",
                "== Diet ==" + FILLER + String.join(FILLER, FORMS.values()) + FILLER + "== Diet ==" + FILLER
                        + "[[Diet|food]]" + FILLER + "== In <nowiki>C++</nowiki> ==" + FILLER + "[[plus]]" + FILLER);
        LocalWiki wiki = LocalWiki.ofTexts(texts);
        wiki.configure("wfLoadExtension( 'Cite' );");
        game = WikiGames.twoWay(wiki.api().build());
        browser = new Browser();
    }

    @AfterAll
    static void stop() {
        browser.close();
    }

    static Stream<String> targets() {
        return Stream.concat(FORMS.keySet().stream(), Stream.of("Diet", "Plus"));
    }

    @ParameterizedTest
    @MethodSource("targets")
    void theAddressScrollsToTheLink(String target) {
        browser.open("about:blank");
        browser.open(hopTo(target).url().orElseThrow().toString());

        browser.awaitInView("#mw-content-text a[title='" + target + "']");
    }

    @ParameterizedTest
    @CsvSource({"Diet, Diet, Diet_2", "Plus, In C++, In_C++"})
    void withoutTheTextItScrollsToTheSection(String target, String heading, String anchor) {
        Hop hop = hopTo(target);
        browser.open("about:blank");
        browser.open(hop.url().orElseThrow().toString().replaceFirst(":~:.*", ""));

        assertThat(hop.section()).contains(heading);
        browser.awaitInView("[id='" + anchor + "']");
        assertThat(browser.isInView("#mw-content-text a[title='" + target + "']"))
                .isFalse();
    }

    @Test
    void aLabelIsWhatAReaderSees() {
        assertThat(Stream.of("Moss", "Rock", "Cat")
                        .map(target -> hopTo(target).label().orElseThrow()))
                .containsExactly("soft moss", "rock", "cat");
    }

    private static Hop hopTo(String target) {
        return game.explain(List.of("Start", target)).get(0);
    }
}
