package io.github.wikigame.cli;

import static java.util.Comparator.comparing;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.wikigame.testkit.TestWiki;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** What {@code wikigame report --json} must say, worked out from the definitions with a plain search from every article. */
final class PlainReport {
    private final TestWiki wiki;

    private PlainReport(TestWiki wiki) {
        this.wiki = wiki;
    }

    /** Returns each list by the name of its field. */
    static Map<String, List<?>> of(TestWiki wiki, String from) {
        return new PlainReport(wiki).from(from);
    }

    /** Asserts that the fixes reconnect all, each as many as it says and the large ones first, and that none can be spared. */
    static void checkFixes(TestWiki wiki, String from, JsonNode fixes) {
        PlainReport plain = new PlainReport(wiki);
        Set<String> reached = new HashSet<>(closure(from, plain::links));
        for (String title : fixes.findValuesAsText("title")) {
            List<String> group = closure(title, plain::links);
            assertThat(closure(title, plain::backlinks))
                    .as("what leads to %s", title)
                    .isSubsetOf(group);
        }
        for (JsonNode fix : fixes) {
            assertThat(closure(fix.get("title").asText(), plain::links).stream()
                            .filter(reached::add)
                            .count())
                    .isPositive()
                    .isEqualTo(fix.get("reconnects").asInt());
        }
        assertThat(reached).hasSameElementsAs(wiki.articles());
        assertThat(fixes.findValues("reconnects")).isSortedAccordingTo(comparing(count -> -count.asInt()));
    }

    private Map<String, List<?>> from(String start) {
        List<String> reached = closure(start, this::links);
        List<List<String>> islands = groups(article -> closure(article, this::neighbours), start)
                .filter(group -> !articles(
                                other -> closure(other, this::neighbours).size() >= group.size())
                        .equals(group))
                .toList();
        List<List<String>> traps = groups(article -> closure(article, this::links), start)
                .filter(group -> group.stream()
                        .allMatch(article -> closure(article, this::links).equals(group)))
                .filter(group -> 2 * group.size() <= wiki.articles().size())
                .filter(group -> islands.stream().noneMatch(island -> island.containsAll(group)))
                .toList();
        return Map.of(
                "depths", levels(start, this::links).stream().map(List::size).toList(),
                "unreachable", articles(article -> !reached.contains(article)),
                "deadEnds", articles(article -> links(article).isEmpty()),
                "orphans", articles(article -> backlinks(article).isEmpty()),
                "islands", islands,
                "traps", traps,
                "mostLinked", mostLinked());
    }

    private List<?> mostLinked() {
        return articles(article -> !backlinks(article).isEmpty()).stream()
                .sorted(comparing(article -> -backlinks(article).size()))
                .limit(10)
                .map(article ->
                        Map.of("title", article, "backlinks", backlinks(article).size()))
                .toList();
    }

    private Stream<List<String>> groups(Function<String, List<String>> groupOf, String start) {
        return wiki.articles().stream()
                .map(groupOf)
                .distinct()
                .filter(group -> group.size() >= 2 && !group.contains(start))
                .sorted(comparing((List<String> group) -> -group.size()).thenComparing(group -> group.get(0)));
    }

    private List<String> articles(Predicate<String> wanted) {
        return wiki.articles().stream().filter(wanted).sorted().toList();
    }

    private List<String> links(String article) {
        return wiki.clicksFrom(article);
    }

    private List<String> backlinks(String article) {
        return articles(other -> links(other).contains(article));
    }

    private List<String> neighbours(String article) {
        return Stream.concat(links(article).stream(), backlinks(article).stream())
                .toList();
    }

    private static List<String> closure(String start, Function<String, List<String>> next) {
        return levels(start, next).stream().flatMap(List::stream).sorted().toList();
    }

    private static List<List<String>> levels(String start, Function<String, List<String>> next) {
        Set<String> seen = new HashSet<>(Set.of(start));
        List<List<String>> levels = new ArrayList<>();
        for (List<String> level = List.of(start); !level.isEmpty(); ) {
            levels.add(level);
            level = level.stream()
                    .map(next)
                    .flatMap(List::stream)
                    .filter(seen::add)
                    .toList();
        }
        return levels;
    }
}
