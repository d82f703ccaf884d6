package io.github.wikigame.it;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.wikigame.Hop;
import io.github.wikigame.WikiDataSource;
import io.github.wikigame.WikiGame;
import io.github.wikigame.WikiGameException;
import io.github.wikigame.WikiRepository;
import io.github.wikigame.WikiSourceException;
import io.github.wikigame.core.WikiGames;
import io.github.wikigame.jdbc.JdbcWikiDataSource;
import io.github.wikigame.snapshot.WikiSnapshot;
import io.github.wikigame.testkit.TestWiki;
import java.io.IOException;
import java.nio.file.Files;
import java.sql.SQLException;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.mariadb.jdbc.MariaDbDataSource;

/** Explains paths on a real MediaWiki, whose parser has recorded the links. */
class ExplainIT {
    private static final String START = "Mona & Lisa?";
    private static final List<String> CHAIN =
            IntStream.range(0, 50).mapToObj(i -> "Step " + i).toList();

    private static LocalWiki wiki;

    @BeforeAll
    static void start() throws IOException {
        TestWiki pages = new TestWiki();
        IntStream.range(100, 620).forEach(i -> pages.redirect("Hub " + i, "Hub"));
        wiki = new LocalWiki(pages.redirect("Oils", "Oil painting")
                .redirect("Gaul", "France")
                .redirect("Gioconda", START)
                .page("No text"));
        StringBuilder dump = new StringBuilder("<mediawiki version=\"0.10\">");
        List.of("Oil painting", "Otter", "Louvre", "Paris", "France", "Vasari", "Dropped", "C++", "Hub")
                .forEach(title -> dump.append(page(title, "Text.")));
        IntStream.range(0, CHAIN.size()).forEach(i -> dump.append(page(CHAIN.get(i), "[[Step " + (i + 1) + "]]")));
        wiki.maintain("importDump.php", Files.writeString(wiki.folder.resolve("pages.xml"), dump + "</mediawiki>"));
        wiki.edit("Template:Box", "{{{home}}} [[Paris]] [[Gaul]]");
        wiki.edit(START, """
                {{Box|home=[[Louvre|the museum]]|unused=[[Dropped]]}}
                Two '''[[otter]]s''' swim by. <!-- [[Step 1]] --> <nowiki>[[Step 2]]</nowiki>
                == Early history ==
                It was done in [[oils|oil on canvas]] at first.<ref>See [[Vasari|''Lives'']].</ref>
                == Q & A ==
                [[C++|a-b, "c" &amp; 100% &lt;i&gt; #é]]

                [[Hub 619|far]], [[Gioconda|itself]], [[No text|empty]]
                """);
    }

    /** The pages that a {@link TestWiki} loads have no text. */
    private static String page(String title, String text) {
        return "<page><title>" + title + "</title><ns>0</ns><revision><timestamp>2026-01-01T00:00:00Z</timestamp><text>"
                + text + "</text></revision></page>";
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Oil painting | Oils     | PROSE     | oil on canvas | Early history | Early_history:~:text=in-,oil%20on%20canvas,-at | 2
            Otter        | Otter    | PROSE     | otters        |               | :~:text=Two-,otters,-swim | 2
            Louvre       | Louvre   | TEMPLATE  | the museum    |               | :~:text=the%20museum | 2
            Paris        | Paris    | TEMPLATE  | Paris         |               | :~:text=Paris | 4
            Vasari       | Vasari   | REFERENCE | Lives         | Early history | Early_history:~:text=Lives | 2
            Mona & Lisa? | Gioconda | PROSE     | itself        | Q & A         | Q_%26_A:~:text=itself | 2
            C++          | C++      | PROSE     | a-b, "c" & 100% <i> #é | Q & A | Q_%26_A:~:text=a%2Db%2C%20%22c%22%20%26%20100%25%20%3Ci%3E%20%23%C3%A9 | 2
            France       | Gaul     | TEMPLATE  | Gaul          |               | :~:text=Gaul | 5
            Hub          | Hub 619  | PROSE     | far           | Q & A         | Q_%26_A:~:text=far | 4
            No text      | No text  | PROSE     | empty         | Q & A         | Q_%26_A:~:text=empty | 2
            """)
    void saysWhereEachKindOfLinkIs(
            String to, String linkedAs, Hop.Place place, String label, String section, String fragment, int requests)
            throws IOException {
        long before = wiki.requests();

        Hop hop = WikiGames.twoWay(wiki.api().build())
                .explain(List.of("gioconda", to))
                .get(0);

        assertThat(wiki.requests() - before).isEqualTo(requests);
        assertThat(List.of(hop.from(), hop.to())).containsExactly(START, to);
        assertThat(hop.linkedAs()).contains(linkedAs);
        assertThat(hop.place()).contains(place);
        assertThat(hop.label().orElse(null)).isEqualTo(label);
        assertThat(hop.section().orElse(null)).isEqualTo(section);
        assertThat(hop.url().orElseThrow().getRawFragment()).isEqualTo(fragment);
        assertThat(hop.url().orElseThrow().toString()).contains(":" + wiki.port + "/", "Mona_%26_Lisa%3F");
    }

    @ParameterizedTest
    @CsvSource({"Dropped", "Step 1", "Step 2"})
    void whatThePageDoesNotShowAsALinkIsNone(String to) {
        assertThatThrownBy(() -> WikiGames.twoWay(wiki.api().build()).explain(List.of(START, to)))
                .isInstanceOf(WikiGameException.class)
                .hasMessageContaining("has no link to \"" + to);
    }

    @Test
    void fiftyPagesTakeTwoRequestsAndThenNoneFromACache() throws IOException {
        try (WikiRepository cache = WikiGames.repository(wiki.api().build()).build()) {
            WikiGame game = WikiGames.twoWay(cache);

            assertThat(wiki.requestsOf(() -> assertThat(game.explain(CHAIN)).hasSize(49)))
                    .isEqualTo(2);
            assertThat(wiki.requestsOf(() -> assertThat(game.explain(CHAIN)).hasSize(49)))
                    .isZero();
        }
    }

    @Test
    void everyWrapperPassesTheExplanationOn() {
        WikiDataSource api = wiki.api().build();
        WikiDataSource down = new WikiDataSource() {
            @Override
            public List<String> getLinksByTitle(String title) {
                throw new WikiSourceException("Down");
            }

            @Override
            public List<String> getBacklinksByTitle(String title) {
                throw new WikiSourceException("Down");
            }
        };
        try (WikiRepository swapping =
                        WikiGames.repository(() -> wiki.api().build()).build();
                WikiSnapshot snapshot = WikiSnapshot.inMemory(
                        "old", LocalDate.of(2026, 1, 1), list -> list.link(START, "Oil painting"))) {
            assertThat(List.of(
                            WikiGames.twoWay(WikiGames.rateLimited(api, 60_000)),
                            WikiGames.twoWay(WikiGames.withFallback(down, api)),
                            WikiGames.twoWay(swapping),
                            WikiGames.oneWay(api),
                            WikiGames.twoWay(wiki.api().prose().build()),
                            WikiGames.builder(snapshot).confirmWith(api).build()))
                    .allSatisfy(game -> assertThat(game.explain(List.of(START, "Oil painting"))
                                    .get(0)
                                    .context())
                            .contains("It was done in oil on canvas at first."));
        }
    }

    @ParameterizedTest
    @CsvSource({"false", "true"})
    void theDatabaseGivesTheTitleAsLinked(boolean linkTargets) throws SQLException {
        WikiGame game = WikiGames.twoWay(JdbcWikiDataSource.of(new MariaDbDataSource(wiki.jdbcUrl(linkTargets))));

        assertThat(game.explain(List.of(START, "Oil painting")).get(0).linkedAs())
                .contains("Oils");
    }
}
