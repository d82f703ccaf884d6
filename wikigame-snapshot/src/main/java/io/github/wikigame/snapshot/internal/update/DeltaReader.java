package io.github.wikigame.snapshot.internal.update;

import io.github.wikigame.internal.crawl.Page;
import io.github.wikigame.internal.crawl.PageQuery;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Reads some titles again, and then all else that their change touches. A snapshot holds no red links and does not say by
 * which name a link goes, so when a name stands for something new, the wiki must tell who links to it.
 */
record DeltaReader(PageFetcher fetcher, boolean prose) {
    /** Returns a delta with those titles too, from which a consistent graph can be made. The given one is untouched. */
    Delta with(Delta before, Collection<String> titles) {
        Delta delta = before.copy();
        Set<String> asked = new HashSet<>();
        for (Set<String> wanted = new HashSet<>(titles); !wanted.isEmpty(); ) {
            asked.addAll(wanted);
            wanted.removeAll(delta.pages.keySet());
            readPages(wanted, delta);
            wanted = readLinkers(delta);
            wanted.removeAll(asked);
        }
        return delta;
    }

    private void readPages(Set<String> titles, Delta delta) {
        List<Page> pages = fetcher.fetch(titles, PageQuery.Contents::new);
        Set<String> redirects = new HashSet<>();
        for (Page page : pages) {
            boolean isRedirect = page.kind() == Page.Kind.REDIRECT;
            delta.pages.put(
                    page.title(),
                    page.kind() == Page.Kind.ARTICLE ? page : new Page(page.title(), page.kind(), List.of()));
            if (isRedirect) {
                redirects.add(page.title());
            }
        }
        for (Page redirect : fetcher.fetch(redirects, PageQuery.Targets::new)) {
            if (redirects.contains(redirect.title())) {
                delta.pages.put(redirect.title(), redirect);
            }
        }
        pages.stream().filter(page -> page.kind() == Page.Kind.ARTICLE).forEach(page -> addRedirectsTo(page, delta));
    }

    /** A redirect that led nowhere comes alive, without a change of its own, when its target becomes an article. */
    private static void addRedirectsTo(Page article, Delta delta) {
        for (String name : article.redirects()) {
            if (!article.title().equals(delta.before(name))) {
                delta.pages.putIfAbsent(name, new Page(name, Page.Kind.REDIRECT, List.of(article.title())));
            }
        }
    }

    /** Lists who links to each name that needs it, and returns those of them that must be read in full. */
    private Set<String> readLinkers(Delta delta) {
        List<String> names = delta.changedNames().stream()
                .filter(name -> !delta.linkers.containsKey(name))
                .filter(name -> delta.after(name) != null || delta.hasLeftAnArticle(name))
                .toList();
        names.forEach(name -> delta.linkers.put(name, new ArrayList<>()));
        Set<String> toRead = new HashSet<>();
        for (Page linker : fetcher.fetch(names, PageQuery.Linkers::new)) {
            for (String name : linker.links()) {
                delta.linkers.computeIfAbsent(name, first -> new ArrayList<>()).add(linker.title());
                // A recorded link may be outside the prose, and the article that a name has left may be linked by
                // another.
                if (prose || delta.hasLeftAnArticle(name)) {
                    toRead.add(linker.title());
                }
            }
        }
        return toRead;
    }
}
