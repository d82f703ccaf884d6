package io.github.wikigame.http.internal.client;

import static java.util.stream.Collectors.joining;

import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** The namespaces that hold articles. */
public record ArticleSpaces(List<Integer> numbers) {
    /** Puts them in order. */
    public static ArticleSpaces of(Set<Integer> numbers) {
        return new ArticleSpaces(List.copyOf(new TreeSet<>(numbers)));
    }

    /** Returns them as a parameter's value. */
    String parameter() {
        return numbers.stream().map(String::valueOf).collect(joining("|"));
    }

    /** Lists the titles of those pages that are articles. */
    public List<String> articlesAmong(Collection<ApiReply.Item> pages) {
        return pages.stream()
                .filter(this::holdsArticle)
                .map(ApiReply.Item::title)
                .toList();
    }

    /** Follows one redirect. The API follows them all, and so has no page for the middle of a chain. */
    public ApiReply.@Nullable Item articleFor(ApiReply reply, String title) {
        ApiReply.Item page = reply.page(reply.redirects().getOrDefault(title, title));
        return page != null && holdsArticle(page) && !reply.redirects().containsKey(page.title()) ? page : null;
    }

    /** Says whether a page is an article, as far as its reply tells. */
    public boolean holdsArticle(ApiReply.Item page) {
        return page.exists() && !page.isRedirect() && numbers.contains(page.namespace());
    }
}
