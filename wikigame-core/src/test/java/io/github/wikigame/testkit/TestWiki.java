package io.github.wikigame.testkit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.wikigame.PageNotFoundException;
import io.github.wikigame.WikiDataSource;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Supplier;

/**
 * A wiki for tests. It has two views: the pages, links and redirects as an editor wrote them, to load into a source; and
 * the articles and clicks that the rules of the game make of those, to compare the source with.
 *
 * <p>Titles that start with {@code Talk:} or {@code Help:} are in those namespaces, and {@code wiktionary:} is another wiki.
 */
public final class TestWiki {
    private final Set<String> pages = new LinkedHashSet<>();
    private final Map<String, Set<String>> links = new LinkedHashMap<>();
    private final Map<String, String> redirects = new LinkedHashMap<>();

    /** Creates an empty wiki. */
    public TestWiki() {}

    /** Returns the invented wiki of hard cases that {@link Puzzle#awkward()} is played on. */
    public static TestWiki awkward() {
        return new TestWiki().add(resource("pages.txt"), resource("links.tsv"), resource("redirects.tsv"));
    }

    /** Reads {@code pages.txt} and the tab-separated {@code links.tsv} of a folder, with single spaces as MediaWiki does. */
    public static TestWiki read(Path folder) throws IOException {
        return new TestWiki()
                .add(singleSpaced(folder.resolve("pages.txt")), singleSpaced(folder.resolve("links.tsv")), List.of());
    }

    /** Adds pages {@code Random 0} and up, with random links and some redirects, double redirects and red links. */
    public TestWiki withRandomPages(int count, double linksPerPage, long seed) {
        Random random = new Random(seed);
        Supplier<String> anyTitle =
                () -> (random.nextInt(4) == 0 ? "Random alias " : "Random ") + random.nextInt(count);
        for (int i = 0; i < count; i++) {
            page("Random " + i);
            if (random.nextInt(5) > 0) {
                redirect("Random alias " + i, anyTitle.get());
            }
        }
        for (int i = 0; i < count * linksPerPage; i++) {
            link("Random " + random.nextInt(count), anyTitle.get());
        }
        return this;
    }

    /** Adds a page. */
    public TestWiki page(String title) {
        pages.add(title);
        return this;
    }

    /** Adds a link, and the page that it is on. Its target is a red link unless that is added too. */
    public TestWiki link(String from, String to) {
        links.computeIfAbsent(from, none -> new LinkedHashSet<>()).add(to);
        return page(from);
    }

    /** Adds the pages, and a link from each to the next. */
    public TestWiki chain(String... titles) {
        for (int i = 1; i < titles.length; i++) {
            link(titles[i - 1], titles[i]).page(titles[i]);
        }
        return this;
    }

    /** Adds a redirect, whose target may end in a {@code #section}. */
    public TestWiki redirect(String from, String to) {
        redirects.put(from, to);
        return page(from);
    }

    /** Lists every page, redirects and other namespaces included. */
    public Set<String> pages() {
        return Collections.unmodifiableSet(pages);
    }

    /** Lists the link targets as written on each page. */
    public Map<String, Set<String>> links() {
        return Collections.unmodifiableMap(links);
    }

    /** Lists the target as written of each redirect. */
    public Map<String, String> redirects() {
        return Collections.unmodifiableMap(redirects);
    }

    /** Lists the articles. */
    public List<String> articles() {
        return pages.stream().filter(this::isArticle).toList();
    }

    /** Says whether a title is exactly an article's. */
    public boolean isArticle(String title) {
        return isInMainNamespace(title) && pages.contains(title) && !redirects.containsKey(title);
    }

    /** Follows at most one redirect to an article. */
    public Optional<String> articleFor(String title) {
        return Optional.of(redirects.getOrDefault(title, title).replaceFirst("#.*", ""))
                .filter(target -> isInMainNamespace(title) && isArticle(target));
    }

    /** Lists the articles that one click on an article leads to. */
    public List<String> clicksFrom(String article) {
        return links.getOrDefault(article, Set.of()).stream()
                .flatMap(target -> articleFor(target).stream())
                .filter(target -> !target.equals(article))
                .distinct()
                .toList();
    }

    /** Counts the shortest paths between two articles with a plain breadth-first search. */
    public Puzzle solve(String start, String end, Set<String> avoided) {
        Set<String> seen = new HashSet<>(avoided);
        seen.remove(end);
        Map<String, BigInteger> level = Map.of(start, BigInteger.ONE);
        for (int clicks = 0; !level.isEmpty(); clicks++) {
            if (level.containsKey(end)) {
                return new Puzzle(
                        start, end, String.valueOf(clicks), level.get(end).toString());
            }
            seen.addAll(level.keySet());
            Map<String, BigInteger> next = new HashMap<>();
            level.forEach((page, ways) -> clicksFrom(page).stream()
                    .filter(to -> !seen.contains(to))
                    .forEach(to -> next.merge(to, ways, BigInteger::add)));
            level = next;
        }
        return new Puzzle(start, end, "no-path", "0");
    }

    /** Asserts that each hop of a path is a click. */
    public void assertClickable(List<String> path) {
        assertThat(path).allMatch(this::isArticle, "is an article");
        for (int i = 1; i < path.size(); i++) {
            assertThat(clicksFrom(path.get(i - 1)))
                    .as("the links of %s", path.get(i - 1))
                    .contains(path.get(i));
        }
    }

    /** Returns the articles and clicks as they are now, as a source with the three plain methods. */
    public WikiDataSource asSource() {
        Map<String, List<String>> forward = new HashMap<>();
        Map<String, List<String>> backward = new HashMap<>();
        articles().forEach(article -> backward.put(article, new ArrayList<>()));
        for (String article : articles()) {
            forward.put(article, clicksFrom(article));
            forward.get(article).forEach(target -> backward.get(target).add(article));
        }
        return new WikiDataSource() {
            @Override
            public List<String> getLinksByTitle(String title) {
                return listOf(forward, title);
            }

            @Override
            public List<String> getBacklinksByTitle(String title) {
                return listOf(backward, title);
            }

            @Override
            public Optional<String> resolve(String title) {
                return articleFor(title);
            }
        };
    }

    static List<String> resource(String name) {
        try (InputStream in = TestWiki.class.getResourceAsStream("awkward/" + name)) {
            return new String(in.readAllBytes(), UTF_8).lines().toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private TestWiki add(List<String> pageLines, List<String> linkLines, List<String> redirectLines) {
        pageLines.forEach(this::page);
        linkLines.stream().map(line -> line.split("\t", -1)).forEach(cells -> link(cells[0], cells[1]));
        redirectLines.stream().map(line -> line.split("\t", -1)).forEach(cells -> redirect(cells[0], cells[1]));
        return this;
    }

    private static List<String> singleSpaced(Path file) throws IOException {
        return Files.readString(file).replaceAll("  +", " ").lines().toList();
    }

    private static boolean isInMainNamespace(String title) {
        return !title.startsWith("Talk:") && !title.startsWith("Help:") && !title.startsWith("wiktionary:");
    }

    private static List<String> listOf(Map<String, List<String>> lists, String title) {
        if (!lists.containsKey(title)) {
            throw new PageNotFoundException(title);
        }
        return lists.get(title);
    }
}
