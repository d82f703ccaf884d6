package io.github.wikigame.internal.title;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import io.github.wikigame.InvalidTitleException;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TitlesTest {
    private static final List<String> PIECES = List.of(
            "https://",
            "//",
            "wiki.example",
            "/wiki/",
            "/w/index.php",
            "?title=",
            "&",
            "#",
            "%",
            "%25",
            "%D0",
            "%99",
            "%20",
            "%7C",
            "%00",
            "+",
            "_",
            " ",
            "\u00A0",
            "\u200E",
            ":",
            "../",
            "~",
            "e",
            "\u0301",
            "ß",
            "Я",
            "🗽",
            "\uD83D",
            "|",
            "\n");

    @ParameterizedTest
    @CsvSource(
            delimiter = '>',
            quoteCharacter = '`',
            value = {
                "`  F/A-18__Hornet ` > F/A-18 Hornet",
                "100%\u00A0renewable > 100% renewable",
                "AT&T#History > AT&T",
                "E\u0301clair > Éclair",
                ":Otter\u200E > Otter",
                "C++ > C++",
                "%D0%99%D0%BE%D0%B4 > Йод",
                "100%25_renewable > 100% renewable",
                "https://en.wikipedia.org/wiki/L%27Or%C3%A9al > L'Oréal",
                "HTTPS://en.m.wikipedia.org/wiki/C++?useskin=vector#Syntax > C++",
                "https://en.wikipedia.org/w/index.php?oldid=5&title=What%3F+now > What? now",
                "http://intranet:8080/mediawiki/index.php/AC/DC > AC/DC",
                "https://wiki.example/Main_Page > Main Page",
                "https://zh.wikipedia.org/zh-cn/Moon > Moon",
                "https://sr.wikipedia.org/sr-el/AC/DC > AC/DC",
                "https://wiki.example/title/Moon > Moon",
                "https://wiki.example/AC/DC > AC/DC",
                "en.wikipedia.org/wiki/Moon > Moon",
                "localhost:8080/index.php?title=Moon > Moon",
                "//en.wikipedia.org/wiki/Moon > Moon",
                "//Karas Region > //Karas Region",
                "//Karas_Region > //Karas Region",
                "https://en.wikipedia.org/wiki///Karas_Region > //Karas Region",
                "Amazon.com/Books > Amazon.com/Books",
                "Mission: Impossible > Mission: Impossible"
            })
    void keepsOnlyTheTitle(String typed, String title) {
        assertThat(Titles.clean(typed)).isEqualTo(title);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                " _ ",
                "#History",
                "A|B",
                "[[A]]",
                "A\nB",
                "A\tB",
                "%FF",
                "%2541",
                "../A",
                "~~~",
                "::A",
                "\uD83D",
                "https://en.wikipedia.org/",
                "https://en.wikipedia.org/wiki?oldid=5",
                "https://zh.wikipedia.org/zh-cn/",
                "https://en.wikipedia.org/w/index.php?curid=5"
            })
    void refusesWhatNoArticleCanBeCalled(String typed) {
        assertThatThrownBy(() -> Titles.clean(typed)).isInstanceOf(InvalidTitleException.class);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "https://en.wikipedia.org/wiki/?curid=3",
                "https://en.wikipedia.org/wiki?curid=3",
                "https://en.wikipedia.org/wiki/Moon?curid=3",
                "en.wikipedia.org/?curid=3",
                "https://en.wikipedia.org/w/index.php?title=Moon&curid=3"
            })
    void refusesAPageIdByName(String typed) {
        assertThatThrownBy(() -> Titles.candidates(typed)).hasMessageContaining("page ids");
    }

    @ParameterizedTest
    @ValueSource(strings = {"//Karas Region", "Https://example.org", "Example.org/wiki/Moon", "Zero\uFEFFwidth"})
    void triesAnExactTitleBeforeAnyGuess(String title) {
        assertThat(Titles.candidates(title)).first().isEqualTo(title);
    }

    @Test
    void measuresLengthInBytes() {
        assertThat(Titles.clean("Я".repeat(127))).hasSize(127);
        assertThatThrownBy(() -> Titles.clean("Я".repeat(128))).hasMessageContaining("255 bytes");
    }

    @Test
    void refusesHugeInputWithAShortMessage() {
        assertThat(catchThrowable(() -> Titles.clean("a".repeat(10_000_000))).getMessage())
                .hasSizeLessThan(300);
    }

    @Test
    void triesTheCapitalSecondAndLeavesScriptsWithoutOneAlone() {
        assertThat(Titles.candidates("éclair au café")).containsExactly("éclair au café", "Éclair au café");
        assertThat(Titles.candidates("ß")).containsExactly("ß");
        assertThat(Titles.candidates("აბ")).containsExactly("აბ");
    }

    @Property(seed = "1", tries = 20_000)
    void anyTextGivesALegalTitleOrIsRefused(@ForAll long seed) {
        Random random = new Random(seed);
        String typed = random.ints(random.nextInt(8), 0, PIECES.size())
                .mapToObj(PIECES::get)
                .collect(joining());
        TitlesFuzzer.check(typed);
    }
}
