package io.github.wikigame.snapshot.internal.update;

import io.github.wikigame.internal.crawl.ChangeBatch;
import io.github.wikigame.internal.crawl.Scope;
import io.github.wikigame.internal.crawl.Survey;
import io.github.wikigame.internal.title.Titles;
import io.github.wikigame.snapshot.internal.format.Graph;
import io.github.wikigame.snapshot.internal.format.Section;
import io.github.wikigame.snapshot.internal.format.UpdateState;
import io.github.wikigame.snapshot.internal.format.WikiVersion;
import io.github.wikigame.snapshot.internal.lookup.PageClasses;
import io.github.wikigame.snapshot.internal.lookup.TitleFinder;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Checks that a source is the wiki that a file is of, and finds what the file holds of it. */
record WikiMatch(Path path, Graph graph, UpdateState state) {
    private static final int SAMPLE = 20;

    /** Returns some well-linked titles, most of which any later state of the wiki will have. */
    List<String> sample() {
        return IntStream.range(0, Math.min(SAMPLE, graph.pages()))
                .mapToObj(graph.titles()::titleOf)
                .toList();
    }

    /** Returns what to read. The file decides that, and not the source's settings. */
    Scope scopeOn(Survey survey) {
        String name = graph.file().version().wiki();
        if (!name.equals(WikiVersion.UNNAMED)
                && !extendsName(name, survey.wiki())
                && !extendsName(survey.wiki(), name)) {
            throw another("It is of " + Titles.quote(name) + ", and the source is " + Titles.quote(survey.wiki()));
        }
        return scopeIn(namespacesOn(survey));
    }

    boolean dependsOnTemplates() {
        return scopeIn(Map.of()).dependsOnTemplates();
    }

    private Scope scopeIn(Map<Integer, String> namespaces) {
        return new Scope(
                namespaces,
                graph.file().optional(Section.PROSE).isPresent(),
                new PageClasses(graph).hasCategories(),
                state.basis() == UpdateState.Basis.CRAWL_WITH_DISAMBIGUATION
                        || graph.file().optional(PageClasses.DISAMBIGUATION).isPresent());
    }

    /**
     * Many wikis have the same name, such as {@code my_wiki}, so most of the sample must be there or have changed. Reads on
     * through the changes only while that is not so, which on the right wiki is rare.
     */
    void checkVanished(List<String> missing, ChangeBatch first, Function<String, ChangeBatch> later) {
        Set<String> left = new TreeSet<>(missing);
        for (ChangeBatch part = first; ; part = later.apply(part.cursor())) {
            part.changes().forEach(change -> left.remove(change.title()));
            if (left.isEmpty() || 2 * left.size() < sample().size()) {
                return;
            }
            if (part.cursor().isEmpty()) {
                throw another("The source lacks its best linked articles, such as "
                        + Titles.quote(left.iterator().next()) + ", and has no record of deleting them");
            }
        }
    }

    /** The API adds a schema and a prefix of tables to the database's name, and Toolforge adds {@code _p}. */
    private static boolean extendsName(String name, String database) {
        return (name + "-").startsWith(database + "-") || name.equals(database + "_p");
    }

    /** A file of format 1 does not list its namespaces, but its titles show them. */
    private Map<Integer, String> namespacesOn(Survey survey) {
        Map<Integer, String> namespaces = new TreeMap<>(state.namespaces());
        if (namespaces.isEmpty()) {
            TitleFinder titles = new TitleFinder(graph);
            namespaces.putAll(survey.namespaces());
            namespaces.values().removeIf(name -> !name.isEmpty() && !titles.anyArticleStartsWith(name + ":"));
        }
        namespaces.forEach((number, name) -> {
            if (!name.equals(survey.namespaces().get(number))) {
                throw new IllegalArgumentException(
                        path + " calls namespace " + number + " " + Titles.quote(name)
                                + ", and the source does not, so their titles differ. Import it again with the wiki's own name.");
            }
        });
        return namespaces;
    }

    private IllegalArgumentException another(String sign) {
        return new IllegalArgumentException(
                path + " is a snapshot of another wiki. " + sign + ". Give that wiki, or make a new snapshot.");
    }
}
