package io.github.wikigame.cli.snapshots;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.wikigame.cli.console.Exit;
import io.github.wikigame.snapshot.LinkReport;
import io.github.wikigame.snapshot.WikiSnapshot;
import io.github.wikigame.snapshot.WikiSnapshot.Article;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code wikigame report}. */
@Command(
        name = "report",
        description = "Shows how well a wiki is linked: unreachable articles, dead ends, orphans, islands and more.",
        sortOptions = false)
public final class ReportCommand extends SnapshotCommand {
    private static final String ENGLISH_MAIN_PAGE = "Main Page";

    /** What main pages are called in some widely used languages. They are only suggested, since some are common words. */
    private static final List<String> USUAL_MAIN_PAGES = List.of(
            ENGLISH_MAIN_PAGE,
            "Hauptseite",
            "Accueil",
            "Página principal",
            "Pagina principale",
            "Hoofdpagina",
            "Strona główna",
            "Заглавная страница",
            "メインページ",
            "首页");

    @Option(names = "--from", paramLabel = "TITLE", description = "Where readers start (default: the main page).")
    private @Nullable String from;

    @Option(
            names = "--limit",
            paramLabel = "N",
            description = "How many entries of each list to show (default: 10). With --json, only of the most linked.")
    private int limit = 10;

    @Option(names = "--json", description = "Print one JSON object, with the lists whole.")
    private boolean json;

    @Override
    int run(WikiSnapshot snapshot) {
        require(limit > 0, "--limit must be 1 or more.");
        boolean isEmpty = from == null && snapshot.articleCount() == 0;
        LinkReport report = isEmpty ? null : snapshot.report(from != null ? from : mainPage(snapshot), limit);
        if (json) {
            printJson(report != null ? report : emptyReport(snapshot));
        } else {
            new ReportText(terminal().out(), limit).print(snapshot, report);
        }
        return Exit.DONE;
    }

    private String mainPage(WikiSnapshot snapshot) {
        Optional<String> recorded = snapshot.mainPage();
        String title = recorded.orElse(ENGLISH_MAIN_PAGE);
        if (snapshot.resolve(title).isEmpty()) {
            String cause = recorded.isEmpty()
                    ? "This snapshot does not record its wiki's main page."
                    : "The main page, " + ReportText.printable(title) + ", is not an article of this snapshot."
                            + " If it is in another namespace, import again with that one in --namespaces.";
            throw new IllegalArgumentException(
                    cause + " Say where readers start with --from TITLE, such as: " + likelyStarts(snapshot));
        }
        if (recorded.isEmpty()) {
            terminal()
                    .say("This snapshot does not record its wiki's main page, so the report starts at " + title
                            + ". To start elsewhere, add --from TITLE.");
        }
        return title;
    }

    private static String likelyStarts(WikiSnapshot snapshot) {
        Stream<String> usual = USUAL_MAIN_PAGES.stream()
                .filter(title -> snapshot.resolve(title).isPresent());
        Stream<String> withMostLinks = snapshot.articles().max(Comparator.comparingInt(Article::linkCount)).stream()
                .map(Article::title);
        Stream<String> mostLinked = snapshot.mostLinked(2).stream().map(Article::title);
        return Stream.of(usual, withMostLinks, mostLinked)
                .flatMap(titles -> titles)
                .distinct()
                .map(ReportText::printable)
                .collect(joining(ReportText.BETWEEN_TITLES));
    }

    /** A wiki without articles has no start, and so no report, but a program that reads the JSON needs its fields. */
    private static JsonNode emptyReport(WikiSnapshot snapshot) {
        ObjectNode json = JsonNodeFactory.instance
                .objectNode()
                .put("wiki", snapshot.wiki())
                .put("date", dateOf(snapshot))
                .putNull("from")
                .put("articles", 0)
                .put("links", 0);
        List.of("fixes", "depths", "unreachable", "deadEnds", "orphans", "islands", "traps", "mostLinked")
                .forEach(json::putArray);
        return json;
    }

    private void printJson(Object report) {
        try {
            new ObjectMapper()
                    .disable(JsonGenerator.Feature.AUTO_CLOSE_TARGET)
                    .writeValue(terminal().out(), report);
            terminal().out().println();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
