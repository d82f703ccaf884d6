package io.github.wikigame.snapshot;

import io.github.wikigame.Rules;
import io.github.wikigame.snapshot.internal.build.GraphBuilder;

/** Reads a user's own graph into a {@link GraphBuilder}. */
final class ListImport implements SnapshotImporter.LinkList {
    private final GraphBuilder graph;

    ListImport(GraphBuilder graph) {
        this.graph = graph;
    }

    @Override
    public void page(String title) {
        pageNumber(title);
    }

    @Override
    public void link(String from, String to) {
        graph.addLink(pageNumber(from), pageNumber(to));
    }

    @Override
    public void redirect(String from, String to) {
        int title = graph.titles().add(from);
        int role = graph.titles().add(to) + 1;
        if (graph.role(title) <= 0) {
            graph.setRole(title, role);
        } else if (graph.role(title) != role) {
            graph.skip("further targets of one redirect", 1);
        }
    }

    @Override
    public void category(String page, String name) {
        // A name is stored as rules hold it, or none could ban it.
        graph.classes()
                .addMember(Rules.none().avoidingCategory(name).categories().get(0), pageNumber(page));
    }

    @Override
    public void disambiguation(String page) {
        graph.classes().addDisambiguation(pageNumber(page));
    }

    private int pageNumber(String title) {
        int number = graph.titles().add(title);
        if (graph.role(number) == GraphBuilder.NOTHING) {
            graph.setRole(number, GraphBuilder.ARTICLE);
        }
        return number;
    }
}
