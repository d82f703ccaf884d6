package io.github.wikigame.snapshot.internal.update;

import io.github.wikigame.internal.crawl.Page;
import io.github.wikigame.internal.crawl.Scope;
import io.github.wikigame.snapshot.internal.build.GraphBuilder;

/** Puts what was read of articles into a graph. Every page's title must be there first, so that red links take no room. */
final class PageWriter {
    private final GraphBuilder graph;

    PageWriter(GraphBuilder graph, Scope scope) {
        this.graph = graph;
        if (scope.prose()) {
            graph.markProse();
        }
        if (scope.categories()) {
            graph.classes().expectCategories();
        }
    }

    /** Adds an article's title and its redirects. Of a title that was seen as both, the next update reads the truth. */
    void addTitles(Page page) {
        if (page.kind() == Page.Kind.ARTICLE) {
            int article = graph.titles().add(page.title());
            graph.setRole(article, GraphBuilder.ARTICLE);
            page.redirects().stream()
                    .mapToInt(graph.titles()::add)
                    .filter(redirect -> graph.role(redirect) != GraphBuilder.ARTICLE)
                    .forEach(redirect -> graph.setRole(redirect, article + 1));
        }
    }

    /** Adds an article's links and classes. */
    void addContents(Page page) {
        if (page.kind() == Page.Kind.ARTICLE) {
            int article = graph.titles().find(page.title());
            page.links().stream()
                    .mapToInt(graph.titles()::find)
                    .filter(target -> target >= 0)
                    .forEach(target -> graph.addLink(article, target));
            page.categories().forEach(name -> graph.classes().addMember(name, article));
            if (page.disambiguation()) {
                graph.classes().addDisambiguation(article);
            }
        }
    }
}
