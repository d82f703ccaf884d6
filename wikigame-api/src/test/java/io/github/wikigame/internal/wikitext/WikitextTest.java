package io.github.wikigame.internal.wikitext;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.wikigame.Hop;
import io.github.wikigame.internal.title.Capitals;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WikitextTest {
    private static final SiteTitles SITE = WikitextFuzzer.SITE;

    @ParameterizedTest
    @CsvSource(delimiter = '→', quoteCharacter = '`', textBlock = """
            [[a]] [[b_c|d]] [[ :e  f #g]] [[a]]                      → A;B c;E f
            [[A<!-- -->B]] [[C%23D]] [[E|{{T}}]]                     → AB;C;E
            [[A|]] [[[A]]] [[A{{T}}]] [[A{{!}}b]] [[A<nowiki/>B]]    → ``
            [[A|x [[B]] y]] [[File:X|thumb|[[C]]]]                   → B;C
            [[Category:A]] [[:category : b]] [[help:c]] [[#D]]       → Category:B;Help:C
            {{T|[[A]]|{{U|[[B]]}}}} {{{1|[[C]]}}} [[D]]              → D
            {{T|[[A}} [[B]]                                          → B
            {{T [[A]]                                                → A
            <ref name=a/>[[A]]<REF>[[B]]</ref >[[C]]<ref>[[D]]       → A;C;D
            <noinclude>[[A]]</noinclude><poem>[[B]]</poem><includeonly>[[C]] → A;B
            [[A]]<!-- [[B]]                                          → A
            [[A&amp;B]] [[C&#x26;D&ndash;&eacute;]] [[E+F%20G]] [[H&lt;]] → A&B;C&D–é;E+F G
            [[//A]] [[://B]] [[https://C]]                           → //B
            """)
    void findsTheProseLinks(String text, String titles) {
        assertThat(String.join(";", new Wikitext(text, SITE).proseLinks())).isEqualTo(titles);
    }

    @Test
    void anAliasNamesItsNamespace() {
        SiteTitles site = new SiteTitles(
                List.of(new SiteTitles.Namespace(4, "Wiki", true), new SiteTitles.Namespace(6, "File", true)),
                Map.of("Project", 4, "Image", 6),
                Capitals.SIMPLE);
        Wikitext text = new Wikitext("[[project:about]] [[Image:X]] [[Star Wars: A]]", site);

        assertThat(text.proseLinks()).containsExactly("Wiki:About", "Star Wars: A");
        assertThat(text.proseLinks(List.of(0))).containsExactly("Star Wars: A");
    }

    @Test
    void bracesDoNotCloseOnTheLineOfAHeading() {
        assertThat(new Wikitext("{{T|\n== }} ==\n[[A]]}} [[B]]", SITE).proseLinks())
                .containsExactly("B");
    }

    @Test
    void aMentionHasWhatAReaderSees() {
        String text =
                "Lead [[Other]].\n\n== ''Early'' [[work]] ==\n* He used {{T}}[[Paint|paints]] in '''[[oil painting|oil on canvas]]'''<ref>x</ref> and [[otter]]s&nbsp;too.\nNext";

        Wikitext.Mention mention = mention(text, "Oil painting");

        assertThat(List.of(
                        mention.title(),
                        mention.place(),
                        mention.label(),
                        mention.section().heading(),
                        mention.context()))
                .containsExactly(
                        "Oil painting",
                        Hop.Place.PROSE,
                        "oil on canvas",
                        "Early work",
                        "He used paints in oil on canvas and otters too.");
        assertThat(mention(text, "Otter").label()).isEqualTo("otters");
        assertThat(mention(text, "Other").section()).isEqualTo(Wikitext.Section.LEAD);
    }

    @Test
    void aLabelOrHeadingKeepsTheTextOfNowikiAndItsLineBreaks() {
        String text =
                "== In <nowiki>C++</nowiki> ==\n[[Moss|soft <BR/>moss]] [[Rock|<nowiki>''[r]ock''</nowiki>]] {{T|[[Fern|<nowiki>a|b</nowiki>]]}}";

        assertThat(Stream.of("Moss", "Rock", "Fern")
                        .map(title -> mention(text, title).label()))
                .containsExactly("soft\nmoss", "''[r]ock''", "a|b");
        assertThat(mention(text, "Rock").context()).isEqualTo("soft moss ''[r]ock''");
        assertThat(mention(text, "Moss").section()).isEqualTo(new Wikitext.Section("In C++", "In_C++"));
    }

    @Test
    void aHeadingThatComesAgainGetsTheNextFreeNumber() {
        String text =
                "== Diet ==\n[[A]]\n=== diet ===\n[[B]]\n== Diet 3 ==\n[[C]]\n== Diet ==\n[[D]]\n== Diet_2 ==\n[[E]]";

        assertThat(Stream.of("A", "B", "C", "D", "E")
                        .map(title -> mention(text, title).section().anchor()))
                .containsExactly("Diet", "diet_2", "Diet_3", "Diet_4", "Diet_2_2");
    }

    @Test
    void aLinkOutsideTheProseSaysWhereItIsUnlessItIsInTheProseToo() {
        String text =
                "{{Box|a=[[A|first]]|b=[[B]]<ref>[[C]]</ref>}}<nowiki>[[E]]</nowiki>\n== H ==\n[[B]]<ref>{{Cite|[[D]]}}</ref>";

        assertThat(Stream.of("A", "B", "C", "D")
                        .map(title -> mention(text, title))
                        .map(found -> found.place() + " " + found.label() + " "
                                + found.section().heading()))
                .containsExactly("TEMPLATE first ", "PROSE B H", "REFERENCE C ", "REFERENCE D H");
        assertThat(new Wikitext(text, SITE).mention("E"::equals, WikitextFuzzer.TRAIL))
                .isEmpty();
    }

    /** In quadratic time, each of these would take minutes. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "{{",
                "{",
                "}}",
                "[[",
                "[[A|",
                "[[A|]",
                "<ref>",
                "<ref ",
                "<ref></ref ",
                "<!--",
                "{{[[",
                "\n=",
                "{{<ref/>",
                "[[%41",
                "{{A}}"
            })
    void aLongRunOfAnythingIsScannedAtOnce(String unit) {
        for (String text : List.of(unit.repeat(200_000), unit.repeat(100_000) + "}}]]>".repeat(100_000))) {
            assertThat(new Wikitext(text, SITE).mention("Absent"::equals, WikitextFuzzer.TRAIL))
                    .isEmpty();
        }
    }

    @Property(seed = "9", tries = 500)
    void linksAreFoundExactlyOutsideWhatHidesThem(@ForAll long seed) {
        Set<String> expected = new LinkedHashSet<>();

        String text = generate(new Random(seed), 4, expected);

        assertThat(new Wikitext(text, SITE).proseLinks()).as(text).containsExactlyElementsOf(expected);
    }

    @Property(seed = "10", tries = 1000)
    void anyJumbleOfMarkupIsScannedAndEachProseLinkHasAMention(@ForAll long seed) {
        List<String> tokens = List.of(
                "[[",
                "]]",
                "[",
                "]",
                "{{",
                "}}",
                "{",
                "}",
                "|",
                "\n",
                "=",
                "==",
                "<ref>",
                "</ref>",
                "<!--",
                "-->",
                "<nowiki/>",
                "A",
                "b c",
                "%",
                "&#",
                ";",
                ":",
                "#",
                "''",
                "😀",
                "[[A]]");

        WikitextFuzzer.check(new Random(seed)
                .ints(40, 0, tokens.size())
                .mapToObj(tokens::get)
                .collect(joining()));
    }

    /** Writes well-formed text, and notes the links that are not inside anything that hides them. */
    private static String generate(Random random, int depth, Set<String> visible) {
        StringBuilder text = new StringBuilder();
        for (int parts = random.nextInt(5); parts > 0; parts--) {
            String title = "Page " + random.nextInt(1000);
            switch (random.nextInt(depth == 0 ? 2 : 7)) {
                case 0 -> text.append(" words\n");
                case 1 -> {
                    visible.add(title);
                    text.append("[[").append(title).append(random.nextBoolean() ? "|a label]]" : "]]");
                }
                case 2 ->
                    text.append("{{T|")
                            .append(generate(random, depth - 1, new HashSet<>()))
                            .append("|}}");
                case 3 ->
                    text.append("<ref>")
                            .append(generate(random, 0, new HashSet<>()))
                            .append("}}</ref>");
                case 4 ->
                    text.append("<!--{{")
                            .append(generate(random, 0, new HashSet<>()))
                            .append("-->");
                case 5 ->
                    text.append("[[File:X|thumb|")
                            .append(generate(random, depth - 1, visible))
                            .append("]]");
                default ->
                    text.append("<noinclude>")
                            .append(generate(random, depth - 1, visible))
                            .append("</noinclude>");
            }
        }
        return text.toString();
    }

    private static Wikitext.Mention mention(String text, String title) {
        return new Wikitext(text, SITE)
                .mention(title::equals, WikitextFuzzer.TRAIL)
                .orElseThrow();
    }
}
