package io.github.wikigame.snapshot.internal.lookup;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.CompletableFuture.completedFuture;

import io.github.wikigame.InvalidTitleException;
import io.github.wikigame.PageNotFoundException;
import io.github.wikigame.internal.Futures;
import io.github.wikigame.internal.title.Capitals;
import io.github.wikigame.internal.title.CloseTitles;
import io.github.wikigame.internal.title.Titles;
import io.github.wikigame.snapshot.internal.format.Graph;
import io.github.wikigame.snapshot.internal.format.Section;
import io.github.wikigame.snapshot.internal.format.TitleIndex;
import java.net.URI;
import java.text.Normalizer;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds the page that a typed title stands for. */
public final class TitleFinder {
    /** The wiki's capitals of {@link Capitals#SAMPLES}, with a space between them. */
    public static final Section CAPITALS = new Section("CAPITALS");

    /** The title of the wiki's main page, which need not be a name in the file. */
    public static final Section MAIN_PAGE = new Section("MAIN_PAGE");

    /** What a title is added to, to link to its page. */
    public static final Section ARTICLE_BASE = new Section("ARTICLE_BASE");

    private final Graph graph;
    private final PrefixSearch prefixes;

    /** Takes the graph whose titles are meant. */
    public TitleFinder(Graph graph) {
        this.graph = graph;
        this.prefixes = new PrefixSearch(graph);
    }

    /** Returns the wiki's rule for first letters, if the file has it. */
    public Optional<Capitals> storedCapitals() {
        return textOf(CAPITALS)
                .map(text -> List.of(text.split(" ", -1)))
                .filter(capitals -> capitals.size() == Capitals.SAMPLES.size())
                .map(Capitals::new);
    }

    /** Returns the title of the wiki's main page, if the file has it. */
    public Optional<String> mainPage() {
        return textOf(MAIN_PAGE);
    }

    /** Returns what a title is added to, to link to its page, if the file records an HTTP or HTTPS address. */
    public Optional<URI> articleBase() {
        try {
            return textOf(ARTICLE_BASE)
                    .filter(text -> text.matches("(?i)https?://[^/].*"))
                    .map(URI::create);
        } catch (IllegalArgumentException e) {
            // A dump may hold any text, and games need no address.
            return Optional.empty();
        }
    }

    private Optional<String> textOf(Section section) {
        return graph.file()
                .optional(section)
                .map(text -> new String(text.bytes(0, text.count(), TitleIndex.MAX_BYTES), UTF_8));
    }

    /** Lists what a text may be with a capital: by the wiki's rule, or else as its titles suggest. */
    List<String> capitalised(String text) {
        return storedCapitals()
                .map(capitals -> List.of(capitals.apply(text)))
                .orElseGet(() -> Capitals.guesses(
                        text, text.startsWith("i") && Capitals.seemsDotted(prefixes.count("İ"), prefixes.count("I"))));
    }

    /** Returns the titles that equal a typed beginning, and then the best linked that go on from it. */
    public List<String> suggest(String typed, int limit) {
        String tidy = Normalizer.normalize(typed.stripLeading(), Normalizer.Form.NFC);
        String spaced = tidy.replace('_', ' ');
        List<String> found = List.of();
        for (Iterator<String> capitals = capitalised(spaced).iterator(); found.isEmpty() && capitals.hasNext(); ) {
            found = prefixes.startingWith(
                    Stream.of(tidy, spaced, capitals.next()).distinct().toList(), limit);
        }
        return EqualTitles.before(
                found,
                graph,
                typed.stripLeading(),
                name -> new String(graph.titles().bytesOf(name), UTF_8),
                limit);
    }

    /** Says whether an article's own title starts with exactly this text. */
    public boolean anyArticleStartsWith(String prefix) {
        return prefixes.anyArticleStartsWith(prefix);
    }

    /** Returns the page whose own title this is, or -1, which a redirect gives too. */
    public int article(String title) {
        int page = graph.titles().pageOf(title);
        return page >= 0 && graph.titles().titleOf(page).equals(title) ? page : -1;
    }

    /** Returns the page, or -1. The exact title is tried first: that is quicker, and a user's own graph may have titles such as "C#". */
    public int find(String typed) {
        int exact = graph.titles().pageOf(typed);
        if (exact < 0 && typed.contains("_")) {
            // A wiki reads two underscores as one space, but a link list may have a title with two spaces.
            exact = graph.titles().pageOf(typed.replace('_', ' '));
        }
        if (exact < 0 && typed.contains("%")) {
            exact = graph.titles().pageOf(Titles.unescaped(typed).replace('_', ' '));
        }
        return exact >= 0
                ? exact
                : Titles.candidates(typed, this::capitalised).stream()
                        .mapToInt(graph.titles()::pageOf)
                        .filter(page -> page >= 0)
                        .findFirst()
                        .orElse(-1);
    }

    /** Does the same, and gives -1 too for a text that no article can have as its title. */
    public int findLeniently(String typed) {
        try {
            return find(typed);
        } catch (InvalidTitleException e) {
            return -1;
        }
    }

    /** Returns the page, or throws {@link PageNotFoundException} with close titles. */
    public int pageOf(String typed) {
        int page = find(typed);
        if (page < 0) {
            throw new PageNotFoundException(
                    typed,
                    graph.toString(),
                    Futures.await(CloseTitles.to(
                            typed,
                            prefix ->
                                    completedFuture(prefixes.startingWith(List.of(prefix), CloseTitles.PER_PREFIX)))));
        }
        return page;
    }
}
