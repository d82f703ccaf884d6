package io.github.wikigame.snapshot.internal.lookup;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.CompletableFuture.completedFuture;

import io.github.wikigame.PageNotFoundException;
import io.github.wikigame.internal.Futures;
import io.github.wikigame.internal.title.CloseTitles;
import io.github.wikigame.internal.title.Titles;
import io.github.wikigame.snapshot.internal.format.Graph;
import java.util.List;

/** Finds the page that a typed title stands for. */
public final class TitleFinder {
    private final Graph graph;
    private final PrefixSearch prefixes;

    /** Takes the graph whose titles are meant. */
    public TitleFinder(Graph graph) {
        this.graph = graph;
        this.prefixes = new PrefixSearch(graph);
    }

    /** Returns the titles that equal a typed beginning, and then the best linked that go on from it. */
    public List<String> suggest(String typed, int limit) {
        return EqualTitles.before(
                prefixes.suggest(typed, limit),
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
        return exact >= 0
                ? exact
                : Titles.candidates(typed).stream()
                        .mapToInt(graph.titles()::pageOf)
                        .filter(page -> page >= 0)
                        .findFirst()
                        .orElse(-1);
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
