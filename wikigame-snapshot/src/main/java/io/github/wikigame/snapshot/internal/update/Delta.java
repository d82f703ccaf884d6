package io.github.wikigame.snapshot.internal.update;

import io.github.wikigame.internal.crawl.WikiPage;
import io.github.wikigame.snapshot.internal.format.TitleIndex;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What has been read of a wiki since its snapshot, laid over that snapshot's titles.
 *
 * @param pages the titles that were read again
 * @param linkers for each name whose meaning has changed, the articles that link to it
 */
record Delta(TitleIndex old, Map<String, WikiPage> pages, Map<String, List<String>> linkers) {
    Delta copy() {
        return new Delta(old, new HashMap<>(pages), new HashMap<>(linkers));
    }

    /** Counts the titles in it. */
    long weight() {
        return pages.values().stream()
                        .mapToLong(page -> 1 + page.links().size())
                        .sum()
                + linkers.values().stream().mapToLong(List::size).sum();
    }

    /** Returns the article that a name stands for in the snapshot. */
    @Nullable
    String before(String name) {
        int page = old.pageOf(name);
        return page < 0 ? null : old.titleOf(page);
    }

    /** Returns the article that a name stands for now. */
    @Nullable
    String after(String name) {
        WikiPage page = pages.get(name);
        if (page == null) {
            String article = before(name);
            return article != null && staysArticle(article) ? article : null;
        }
        String target = page.kind() == WikiPage.Kind.REDIRECT && !page.links().isEmpty()
                ? page.links().get(0)
                : name;
        return isArticle(target) ? target : null;
    }

    boolean wasArticle(String title) {
        return title.equals(before(title));
    }

    boolean isArticle(String title) {
        WikiPage page = pages.get(title);
        return page == null ? wasArticle(title) : page.kind() == WikiPage.Kind.ARTICLE;
    }

    /** Does the same, without a look-up in the file, for a title that was an article. */
    boolean staysArticle(String title) {
        return !pages.containsKey(title) || isArticle(title);
    }

    /** Says whether a changed name stood for an article that is still there. If that is gone, so are all links to it. */
    boolean hasLeftAnArticle(String name) {
        String article = before(name);
        return article != null && staysArticle(article);
    }

    /** Lists the names that were read and stand for something else now. */
    List<String> changedNames() {
        return pages.keySet().stream()
                .filter(name -> !Objects.equals(before(name), after(name)))
                .sorted()
                .toList();
    }
}
