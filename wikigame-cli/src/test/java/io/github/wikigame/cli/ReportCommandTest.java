package io.github.wikigame.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.github.wikigame.snapshot.SnapshotImporter;
import io.github.wikigame.testkit.TestWiki;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReportCommandTest {
    private static final ObjectMapper JSON = new ObjectMapper();

    @TempDir
    Path folder;

    @Test
    void equalsAPlainSearchOnRandomWikis() throws IOException {
        Set<String> filled = new HashSet<>();
        for (int seed = 0; seed < 25 * Integer.getInteger("games", 2); seed++) {
            Random random = new Random(seed);
            TestWiki wiki = randomWiki(random);
            String from = wiki.articles().get(random.nextInt(wiki.articles().size()));
            Map<String, List<?>> expected = PlainReport.of(wiki, from);

            JsonNode report =
                    JSON.readTree(report(wiki, "--json", "--from", from).out());

            PlainReport.checkFixes(wiki, from, report.get("fixes"));
            for (String field : expected.keySet()) {
                assertThat(report.get(field))
                        .as("%s of seed %d", field, seed)
                        .isEqualTo(JSON.valueToTree(expected.get(field)));
                if (expected.get(field).size() > 1) {
                    filled.add(field);
                }
            }
        }
        assertThat(filled).contains("unreachable", "deadEnds", "orphans", "islands", "traps");
    }

    @Test
    void printsEachListCutWithHowToSeeTheRest() {
        TestWiki wiki = new TestWiki()
                .chain("Home", "A", "Home", "B", "C", "B")
                .chain("A", "Narcissus", "Narcissus")
                .chain("X", "Y", "Z")
                .redirect("Start", "Home");

        assertThat(report(wiki, "--from", "start", "--limit", 2)).isEqualTo(new Ran(0, """
                test of 2026-12-25
                Articles: 8. Links: 8.
                Reachable from Home: 5 (62.5%).

                Links to add: 1 (link to each from a reachable article, to reconnect so many)
                          3  X

                Articles by clicks from Home
                   0          1  ####################
                   1          2  ########################################
                   2          2  ########################################

                Unreachable: 3 (no path leads there from Home)
                  X
                  Y
                  ... and 1 more. Raise --limit to see more, or add --json for all.

                Dead ends: 2 (they link to no other article)
                  Narcissus
                  Z

                Orphans: 1 (no other article links to them)
                  X

                Islands: 1 (groups with no link in or out)
                  3 articles: X | Y | ... (raise --limit, or add --json)

                Traps: 1 (groups with links in but none out)
                  2 articles: B | C

                Most linked, by the number of articles that link to them
                          2  B
                          1  A
                """, ""));
    }

    @Test
    void theMainBodyIsNoIslandThoughTheStartLiesOutsideIt() {
        TestWiki wiki = new TestWiki()
                .page("Home")
                .chain("A", "B", "C", "A")
                .chain("X", "Y")
                .page("P")
                .page("Q");

        assertThat(report(wiki, "--from", "Home", "--json").out()).contains("\"islands\":[[\"X\",\"Y\"]]");
    }

    @Test
    void titlesComeWithTheirAddressesWhereTheWikisIsKnown() throws IOException {
        Path file = importXml("Etusivu");

        assertThat(Ran.command("report", "--snapshot", file).out())
                .contains("1  Main Page  https://example.org/wiki/Main_Page");
        assertThat(Ran.command("report", "--snapshot", file, "--json").out())
                .contains("\"reconnects\":1,\"url\":\"https://example.org/wiki/Main_Page\"");
    }

    @Test
    void aLongChainNeedsNoDeepStackAndItsDepthsAreCut() {
        TestWiki wiki = new TestWiki()
                .chain(IntStream.range(0, 20_000).mapToObj(i -> "P" + i).toArray(String[]::new));

        assertThat(report(wiki, "--from", "P0").out()).contains("... and 19,980 more", "Traps: 0");
    }

    @Test
    void titlesStayText() throws IOException {
        String odd = "100%s \"$1\" \\ \u001b[2J";
        TestWiki wiki = new TestWiki().link("2024", odd);

        assertThat(report(wiki, "--from", odd).out())
                .contains("100%s \"$1\" \\ \\u001B[2J links to no article")
                .doesNotContain("\u001b");
        JsonNode report = JSON.readTree(report(wiki, "--from", odd, "--json").out());
        assertThat(report.get("from").textValue()).isEqualTo(odd);
        assertThat(report.get("unreachable")).hasToString("[\"2024\"]");
    }

    @Test
    void anEmptyWikiHasAnEmptyReport() {
        assertThat(report(new TestWiki())).isEqualTo(new Ran(0, "test of 2026-12-25\nArticles: 0. Links: 0.\n", ""));
        assertThat(report(new TestWiki(), "--json").out()).contains("\"from\":null", "\"unreachable\":[]");
    }

    @Test
    void startsAtTheRecordedMainPageThroughItsRedirect() throws IOException {
        Ran ran = Ran.command("report", "--snapshot", importXml("Etusivu"));

        assertThat(ran.out()).contains("Reachable from Koti: 1 ");
        assertThat(ran.err()).isEmpty();
    }

    @Test
    void aMainPageOutsideTheArticlesIsNamed() throws IOException {
        Ran ran = Ran.command("report", "--snapshot", importXml("Project:Etusivu"));

        assertThat(ran.exit()).isEqualTo(2);
        assertThat(ran.err()).contains("Project:Etusivu", "--namespaces", "--from TITLE", "Koti");
    }

    @Test
    void anUnknownMainPageIsAssumedOnlyByItsEnglishName() {
        Ran english = report(new TestWiki().link("Main Page", "A"));
        Ran german = report(new TestWiki().link("Hauptseite", "A"));

        assertThat(english.out()).contains("Reachable from Main Page: 2 (100.0%)");
        assertThat(english.err()).contains("starts at Main Page", "--from");
        assertThat(german.exit()).isEqualTo(2);
        assertThat(german.err()).contains("--from TITLE, such as: Hauptseite | A");
    }

    @Test
    void refusesAMissingStartAndALimitOfZero() {
        assertThat(Ran.command("report", "--from", "Sciense").err()).contains("Sciense", "Science");
        assertThat(Ran.command("report", "--from", "Science", "--limit", 0))
                .isEqualTo(new Ran(2, "", "--limit must be 1 or more." + System.lineSeparator()));
    }

    /** Most links are short and many are returned, which makes small groups. */
    private static TestWiki randomWiki(Random random) {
        TestWiki wiki = new TestWiki();
        int pages = 1 + random.nextInt(50);
        IntStream.range(0, pages).forEach(i -> wiki.page("P" + i).redirect("R" + i, "P" + i));
        for (int links = random.nextInt(2 * pages); links > 0; links--) {
            int from = random.nextInt(pages);
            int to = (from + random.nextInt(random.nextInt(5) == 0 ? pages : 3)) % pages;
            wiki.link("P" + from, (random.nextInt(4) == 0 ? "R" : "P") + to);
            if (random.nextBoolean()) {
                wiki.link("P" + to, "P" + from);
            }
        }
        return wiki;
    }

    private Ran report(TestWiki wiki, Object... options) {
        Path file = folder.resolve("wiki.snapshot");
        SnapshotImporter.to(file).importLinks("test", LocalDate.of(2026, 12, 25), list -> {
            wiki.articles().forEach(list::page);
            wiki.redirects().forEach(list::redirect);
            wiki.links().forEach((from, targets) -> targets.forEach(to -> list.link(from, to)));
        });
        return Ran.command(Stream.concat(Stream.of("report", "--snapshot", file), Stream.of(options))
                .toArray());
    }

    private Path importXml(String mainPage) throws IOException {
        Path dump = Files.writeString(folder.resolve("dump.xml"), """
                <mediawiki><siteinfo><base>https://example.org/wiki/%s</base></siteinfo>
                <page><title>Etusivu</title><ns>0</ns><redirect title="Koti"/></page>
                <page><title>Koti</title><ns>0</ns></page>
                <page><title>Main Page</title><ns>0</ns></page>
                </mediawiki>""".formatted(mainPage));
        Path file = folder.resolve("xml.snapshot");
        assertThat(Ran.command("import", dump, "--out", file).exit()).isZero();
        return file;
    }
}
