package io.github.wikigame.snapshot.internal.update;

import io.github.wikigame.internal.crawl.CrawlQuestion.Listing;
import io.github.wikigame.internal.crawl.WikiPage;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Reads some titles again, and then all else that their change touches. A snapshot holds no red links and does not say by
 * which name a link goes, so when a name stands for something new, the wiki must tell who links to it.
 */
record DeltaReader(PageFetcher fetcher) {
    /** Returns a delta with those titles too, from which a consistent graph can be made. The given one is untouched. */
    Delta with(Delta before, Collection<String> titles) {
        Delta delta = before.copy();
        Set<String> asked = new HashSet<>();
        for (Set<String> wanted = new HashSet<>(titles); !wanted.isEmpty(); ) {
            asked.addAll(wanted);
            wanted.removeAll(delta.pages().keySet());
            readPages(wanted, delta);
            wanted = readLinkers(delta);
            wanted.removeAll(asked);
        }
        return delta;
    }

    private void readPages(Set<String> titles, Delta delta) {
        List<WikiPage> pages = fetcher.fetch(Listing.CONTENTS, titles);
        pages.forEach(page -> delta.pages()
                .put(
                        page.title(),
                        page.kind() == WikiPage.Kind.ARTICLE
                                ? page
                                : new WikiPage(page.title(), page.kind(), List.of())));
        Set<String> redirects = pages.stream()
                .filter(page -> page.kind() == WikiPage.Kind.REDIRECT)
                .map(WikiPage::title)
                .collect(Collectors.toSet());
        for (WikiPage redirect : fetcher.fetch(Listing.TARGETS, redirects)) {
            if (redirects.contains(redirect.title())) {
                delta.pages().put(redirect.title(), redirect);
            }
        }
        pages.stream()
                .filter(page -> page.kind() == WikiPage.Kind.ARTICLE)
                .forEach(page -> addRedirectsTo(page, delta));
    }

    /** A redirect that led nowhere comes alive, without a change of its own, when its target becomes an article. */
    private static void addRedirectsTo(WikiPage article, Delta delta) {
        for (String name : article.redirects()) {
            if (!article.title().equals(delta.before(name))) {
                delta.pages().putIfAbsent(name, new WikiPage(name, WikiPage.Kind.REDIRECT, List.of(article.title())));
            }
        }
    }

    /** Lists who links to each name that needs it, and returns those of them that must be read in full. */
    private Set<String> readLinkers(Delta delta) {
        List<String> names = delta.changedNames().stream()
                .filter(name -> !delta.linkers().containsKey(name))
                .filter(name -> delta.after(name) != null || delta.hasLeftAnArticle(name))
                .toList();
        names.forEach(name -> delta.linkers().put(name, new ArrayList<>()));
        Set<String> toRead = new HashSet<>();
        for (WikiPage linker : fetcher.fetch(Listing.LINKERS, names)) {
            for (String name : linker.links()) {
                delta.linkers()
                        .computeIfAbsent(name, first -> new ArrayList<>())
                        .add(linker.title());
                // A recorded link may be outside the prose, or one of two to the article that a name has left.
                if (fetcher.scope().prose() || delta.hasLeftAnArticle(name)) {
                    toRead.add(linker.title());
                }
            }
        }
        return toRead;
    }
}
