package io.github.wikigame.it;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.github.wikigame.testkit.TestWiki;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Goes from a running German wiki to its report with the command's jar. The pages are model-written. */
@Timeout(300)
class ReportIT {
    private static final ObjectMapper JSON = new ObjectMapper();

    /** The installer's "Main Page" stays behind, and is not this wiki's main page. */
    private final TestWiki pages = new TestWiki()
            .page("Main Page")
            .redirect("Hauptseite", "Übersicht")
            .chain("Übersicht", "Fluss", "See", "Hauptseite")
            .chain("See", "Quelle")
            .chain("Fluss", "Echo", "Widerhall")
            .redirect("Widerhall", "Echo")
            .chain("See", "Ebbe", "Flut", "Ebbe")
            .chain("Rügen", "Hiddensee", "Usedom", "Rügen")
            .chain("Sylt", "Eiland")
            .redirect("Eiland", "Amrum")
            .page("Amrum")
            .chain("Entwurf", "Notiz", "Entwurf", "Fluss");

    @TempDir
    Path folder;

    @Test
    void twoCommandsGiveWhatAPlainSearchFinds() throws IOException {
        LocalWiki wiki = LocalWiki.ofTexts(texts());
        wiki.configure("$wgLanguageCode = 'de';");
        wiki.edit("Main Page", "Leer.");
        wiki.maintain("refreshLinks.php");
        Path crawled = folder.resolve("crawled.snapshot");

        Machine.command("import", "--api", "http://127.0.0.1:" + wiki.port + "/api.php", "--out", crawled);
        JsonNode report = assertReportIsPlain(crawled);

        assertThat(report.get("islands")).hasToString("[[\"Hiddensee\",\"Rügen\",\"Usedom\"],[\"Amrum\",\"Sylt\"]]");
        assertThat(report.get("deadEnds")).hasToString("[\"Amrum\",\"Echo\",\"Main Page\",\"Quelle\"]");
        assertThat(report.get("traps")).hasToString("[[\"Ebbe\",\"Flut\"]]");

        wiki.maintain("dumpBackup.php", "--current", "--output=file:" + folder.resolve("wiki.xml"));
        Machine.command("import", folder.resolve("wiki.xml"), "--out", folder.resolve("dumped.snapshot"));
        assertReportIsPlain(folder.resolve("dumped.snapshot"));

        List<String> fixes = report.get("fixes").findValuesAsText("title");
        assertThat(fixes).containsExactly("Hiddensee", "Entwurf", "Sylt", "Main Page");
        for (JsonNode fix : report.get("fixes")) {
            int before = articles(to -> clicks(pages, "Übersicht", to) < 0).size();
            pages.link("Quelle", fix.get("title").asText());
            assertThat(articles(to -> clicks(pages, "Übersicht", to) < 0))
                    .hasSize(before - fix.get("reconnects").asInt());
            assertThat(fix.get("url").asText()).contains(":" + wiki.port + "/");
        }
        wiki.edit("Quelle", texts().get("Quelle"));
        Machine.command("import", "--api", "http://127.0.0.1:" + wiki.port + "/api.php", "--out", crawled);
        assertThat(assertReportIsPlain(crawled).get("unreachable")).isEmpty();
    }

    private JsonNode assertReportIsPlain(Path snapshot) throws IOException {
        JsonNode report = JSON.readTree(Machine.command("report", "--snapshot", snapshot, "--json"));
        assertThat(report.get("from").textValue()).isEqualTo("Übersicht");
        TestWiki bothWays = new TestWiki();
        pages.articles().forEach(from -> pages.clicksFrom(from).forEach(to -> bothWays.chain(from, to, from)));
        Map<String, List<?>> plain = Map.of(
                "depths",
                        IntStream.range(0, pages.articles().size())
                                .map(depth -> articles(to -> clicks(pages, "Übersicht", to) == depth)
                                        .size())
                                .filter(count -> count > 0)
                                .boxed()
                                .toList(),
                "unreachable", articles(to -> clicks(pages, "Übersicht", to) < 0),
                "deadEnds", articles(from -> pages.clicksFrom(from).isEmpty()),
                "orphans",
                        articles(to -> articles(from -> pages.clicksFrom(from).contains(to))
                                .isEmpty()),
                "islands",
                        bothWays.articles().stream()
                                .map(from -> articles(to -> clicks(bothWays, from, to) >= 0))
                                .distinct()
                                .filter(group -> !group.contains("Übersicht"))
                                .sorted(Comparator.comparingInt(group -> -group.size()))
                                .toList());
        plain.forEach((field, list) -> assertThat(report.get(field)).as(field).isEqualTo(JSON.valueToTree(list)));
        return report;
    }

    private List<String> articles(Predicate<String> wanted) {
        return pages.articles().stream().filter(wanted).sorted().toList();
    }

    private static int clicks(TestWiki wiki, String from, String to) {
        String answer = wiki.solve(from, to, Set.of()).answer();
        return answer.equals("no-path") ? -1 : Integer.parseInt(answer);
    }

    /** Each article also has a link to a page that does not exist. */
    private Map<String, String> texts() {
        Map<String, String> texts = new HashMap<>();
        for (String article : pages.articles()) {
            texts.put(
                    article,
                    pages.links().getOrDefault(article, Set.of()).stream()
                            .map(link -> "[[" + link + "]]")
                            .collect(Collectors.joining(" ", "[[Fehlt]] ", "")));
        }
        pages.redirects().forEach((title, target) -> texts.put(title, "#REDIRECT [[" + target + "]]"));
        return texts;
    }
}
