package io.github.wikigame.core.internal.search;

import io.github.wikigame.internal.question.Link;
import io.github.wikigame.internal.question.Redirects;
import io.github.wikigame.internal.question.Texts;
import io.github.wikigame.internal.source.StaleAnswerException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/**
 * What a search has learnt from the pages' text. A text names pages, perhaps by a redirect, so a link is known once either its
 * name has been read or its article's redirects have been.
 */
final class ProseLinks {
    /** A title that has been asked for and has no text of its own has no names. */
    private final Map<String, List<String>> namesByPage = new HashMap<>();

    private final Map<String, List<String>> pagesByName = new HashMap<>();
    private final Map<String, String> articles = new HashMap<>();
    private final Map<String, List<String>> namesByArticle = new HashMap<>();
    private final Set<String> withAllRedirects = new HashSet<>();
    private final Consumer<Link> onLink;

    /** Takes what is told of each link when it becomes known. */
    ProseLinks(Consumer<Link> onLink) {
        this.onLink = onLink;
    }

    void learn(List<String> asked, Texts texts) {
        texts.articles().forEach((name, article) -> {
            if (name.equals(articles.get(name)) && !name.equals(article)) {
                throw StaleAnswerException.renamed(name);
            }
            addName(name, article);
        });
        asked.stream()
                .filter(name -> !name.equals(texts.articles().get(name)))
                .forEach(name -> addText(name, List.of()));
        texts.links().forEach(this::addText);
        learn(texts.articles().values(), texts.redirects());
    }

    /** Takes some articles, and what a reply told of their redirects. */
    void learn(Collection<String> titles, Redirects told) {
        titles.forEach(article -> addName(article, article));
        told.names().forEach(this::addName);
        if (told.complete()) {
            withAllRedirects.addAll(titles);
        }
    }

    /** Returns the title to ask for, to have the text behind a name. */
    String titleOf(String name) {
        return articles.getOrDefault(name, name);
    }

    boolean isRead(String name) {
        return namesByPage.containsKey(titleOf(name));
    }

    /** Says whether it is known which article a name stands for, or that it stands for none. */
    boolean isResolved(String name) {
        return articles.containsKey(name) || isRead(name);
    }

    /** Lists those of some articles whose redirects are not all known. */
    List<String> withoutRedirects(Collection<String> titles) {
        return titles.stream()
                .filter(article -> !withAllRedirects.contains(article))
                .toList();
    }

    /** Lists the names in a page's text, if that has been read. */
    List<String> namesIn(String page) {
        return namesByPage.getOrDefault(page, List.of());
    }

    /** Lists an article's title and its known redirects. */
    List<String> namesOf(String article) {
        return namesByArticle.getOrDefault(article, List.of());
    }

    /** Counts the texts that have a name. */
    int mentionsOf(String name) {
        return pagesByName.getOrDefault(name, List.of()).size();
    }

    /** Lists a page's known links. */
    List<Link> from(String page) {
        return namesIn(page).stream()
                .filter(articles::containsKey)
                .map(name -> new Link(page, titleOf(name)))
                .toList();
    }

    /** Lists the known links to an article. */
    List<Link> to(String article) {
        return namesOf(article).stream()
                .flatMap(name -> pagesByName.getOrDefault(name, List.of()).stream())
                .map(page -> new Link(page, article))
                .toList();
    }

    /** On a wiki that changes, the first answer stands for the rest of the game. */
    private void addName(String name, String article) {
        if (articles.putIfAbsent(name, article) == null) {
            namesByArticle.computeIfAbsent(article, first -> new ArrayList<>()).add(name);
            pagesByName.getOrDefault(name, List.of()).forEach(page -> onLink.accept(new Link(page, article)));
        }
    }

    private void addText(String page, List<String> names) {
        if (namesByPage.putIfAbsent(page, names) == null) {
            names.forEach(name -> pagesByName
                    .computeIfAbsent(name, first -> new ArrayList<>())
                    .add(page));
            from(page).forEach(onLink);
        }
    }
}
