package io.github.wikigame.http;

import io.github.wikigame.internal.Answer;
import io.github.wikigame.internal.Link;
import io.github.wikigame.internal.Question;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;

/** One request about links, and how to read its reply. It is also how a follow-up is named to the search. */
interface ApiRequest<A extends Answer> extends Question<A> {
    Parameters parameters(ArticleSpaces spaces);

    A read(ApiReply reply, ArticleSpaces spaces);

    /** Returns each article as its own name. */
    static Map<String, String> asNames(Collection<String> articles) {
        return articles.stream().collect(Collectors.toUnmodifiableMap(title -> title, title -> title));
    }

    /** Lists the pages' links to the names, as clicks. */
    static List<Link> linksTo(Map<String, String> names, List<ApiReply.Page> pages) {
        return pages.stream()
                .flatMap(page -> page.titles("links").stream()
                        .map(names::get)
                        .filter(Objects::nonNull)
                        .map(to -> new Link(page.title(), to)))
                .toList();
    }
}
