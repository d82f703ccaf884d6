package io.github.wikigame.snapshot.internal.update;

import static java.util.Objects.requireNonNull;

import io.github.wikigame.internal.crawl.Scope;
import io.github.wikigame.internal.crawl.WikiPage;
import io.github.wikigame.snapshot.internal.build.GraphBuilder;
import io.github.wikigame.snapshot.internal.build.KeptLinks;
import io.github.wikigame.snapshot.internal.format.Graph;
import io.github.wikigame.snapshot.internal.format.TitleIndex;
import io.github.wikigame.snapshot.internal.lookup.LinkFinder;
import io.github.wikigame.snapshot.internal.lookup.PageClasses;
import io.github.wikigame.snapshot.internal.lookup.TitleFinder;
import java.net.URI;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A snapshot and a {@link Delta}: how they differ, and the graph that they make together. */
final class Patch {
    private final Graph old;
    private final Delta delta;
    private final Scope scope;
    private final PageClasses classes;
    private final Optional<int[]> selfLinked;
    private final Optional<int[]> disambiguation;

    /** The old pages that were read again, and of which nothing is kept. */
    private final BitSet reread = new BitSet();

    Patch(Graph old, Delta delta, Scope scope) {
        this.old = old;
        this.delta = delta;
        this.scope = scope;
        this.classes = new PageClasses(old);
        this.selfLinked = classes.pagesIn(LinkFinder.SELF_LINKS);
        this.disambiguation = classes.pagesIn(PageClasses.DISAMBIGUATION);
        delta.pages().keySet().stream().filter(delta::wasArticle).forEach(title -> reread.set(pageOf(title)));
    }

    /** Compares what was read with the file. */
    Difference difference() {
        Difference difference = new Difference();
        for (String name : delta.changedNames()) {
            if (delta.isArticle(name)) {
                difference.added.add(name);
            } else if (delta.wasArticle(name)) {
                difference.removed.add(name);
            }
            if (delta.hasLeftAnArticle(name) || (delta.after(name) != null && !delta.isArticle(name))) {
                difference.redirects.add(name);
            }
        }
        Map<Integer, Set<String>> categories = new HashMap<>();
        classes.forEachCategory((name, pages) -> Arrays.stream(pages)
                .filter(reread::get)
                .forEach(page -> categories
                        .computeIfAbsent(page, first -> new HashSet<>())
                        .add(name)));
        reread.stream().forEach(number -> {
            WikiPage page = requireNonNull(delta.pages().get(old.titles().titleOf(number)));
            if (page.kind() == WikiPage.Kind.ARTICLE
                    && (linksDiffer(number, page)
                            || !Set.copyOf(page.categories()).equals(categories.getOrDefault(number, Set.of()))
                            || page.disambiguation() != holds(disambiguation, number))) {
                difference.changed.add(page.title());
            }
        });
        forEachGainedLink((linker, article) -> {
            if (!hadLink(pageOf(linker), article)) {
                difference.changed.add(linker);
            }
        });
        return difference;
    }

    /** Fills an empty graph. Its first titles are the old file's names, under the same numbers. */
    void fill(GraphBuilder graph) {
        TitleIndex names = old.titles();
        graph.titles().addAll(old);
        // From the end, so that the roles grow only once.
        for (int name = names.names() - 1; name >= 0; name--) {
            graph.setName(name, names.nameOfPage(names.pageOfName(name)));
        }
        delta.pages().keySet().forEach(title -> {
            String article = delta.after(title);
            if (article == null) {
                graph.setRole(graph.titles().add(title), GraphBuilder.NOTHING);
            } else {
                graph.setName(graph.titles().add(title), graph.titles().add(article));
            }
        });
        BitSet keptSelfLinks = new BitSet();
        selfLinked.ifPresentOrElse(pages -> Arrays.stream(pages).forEach(keptSelfLinks::set), graph::forgetSelfLinks);
        keptSelfLinks.andNot(reread);
        graph.keep(new KeptLinks(old, reread, keptSelfLinks));
        keepClasses(graph);
        graph.expect(scope);
        TitleFinder finder = new TitleFinder(old);
        graph.setCapitals(finder.storedCapitals().orElse(null));
        graph.setMainPage(finder.mainPage().orElse(null));
        graph.setArticleBase(finder.articleBase().map(URI::toString).orElse(null));
        delta.pages().values().forEach(graph::addContents);
        forEachGainedLink((linker, article) ->
                graph.addLink(graph.titles().find(linker), graph.titles().find(article)));
    }

    private void keepClasses(GraphBuilder graph) {
        classes.forEachCategory((name, pages) -> {
            int category = graph.classes().names().add(name);
            kept(pages).forEach(title -> graph.classes().addMember(category, title));
        });
        disambiguation.ifPresent(pages -> {
            graph.classes().addDisambiguation(-1);
            kept(pages).forEach(graph.classes()::addDisambiguation);
        });
    }

    /** Goes through the links to names that have come to stand for an article, from articles that were not read again. */
    private void forEachGainedLink(BiConsumer<String, String> action) {
        delta.linkers().forEach((name, linkers) -> {
            String article = delta.after(name);
            for (String linker : linkers) {
                if (article != null && !delta.pages().containsKey(linker) && delta.wasArticle(linker)) {
                    action.accept(linker, article);
                }
            }
        });
    }

    /** Losing a link to an article that is gone does not count. */
    private boolean linksDiffer(int number, WikiPage page) {
        Set<String> now = page.links().stream()
                .map(delta::after)
                .filter(Objects::nonNull)
                .collect(Collectors.toCollection(HashSet::new));
        boolean toItself = now.remove(page.title());
        Set<String> before = Stream.of(old.titles().titlesOf(old.links().list(number)))
                .filter(delta::staysArticle)
                .collect(Collectors.toSet());
        return !now.equals(before) || (selfLinked.isPresent() && toItself != holds(selfLinked, number));
    }

    private boolean hadLink(int from, String article) {
        if (!delta.wasArticle(article)) {
            return false;
        }
        int to = pageOf(article);
        return from == to
                ? selfLinked.isEmpty() || holds(selfLinked, from)
                : old.links().of(from).contains(to);
    }

    private int pageOf(String title) {
        return old.titles().pageOf(title);
    }

    private static boolean holds(Optional<int[]> pages, int page) {
        return pages.isPresent() && Arrays.binarySearch(pages.get(), page) >= 0;
    }

    /** Returns the titles of those old pages that were not read again. */
    private IntStream kept(int[] pages) {
        return Arrays.stream(pages).filter(page -> !reread.get(page)).map(old.titles()::nameOfPage);
    }
}
