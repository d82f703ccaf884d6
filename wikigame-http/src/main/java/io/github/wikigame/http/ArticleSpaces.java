package io.github.wikigame.http;

import static java.util.stream.Collectors.joining;

import java.util.List;

/** The namespaces that hold articles. */
record ArticleSpaces(List<Integer> numbers) {
    /** Returns them as a parameter's value. */
    String parameter() {
        return numbers.stream().map(String::valueOf).collect(joining("|"));
    }

    boolean holdsArticle(ApiReply.Page page) {
        return page.exists() && !page.isRedirect() && numbers.contains(page.namespace());
    }
}
