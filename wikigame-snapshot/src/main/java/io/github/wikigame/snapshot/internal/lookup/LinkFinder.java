package io.github.wikigame.snapshot.internal.lookup;

import io.github.wikigame.internal.question.Links;
import io.github.wikigame.internal.question.Question;
import io.github.wikigame.snapshot.internal.format.Graph;
import io.github.wikigame.snapshot.internal.format.MappedArray;
import io.github.wikigame.snapshot.internal.format.Range;
import io.github.wikigame.snapshot.internal.format.Section;

/** Tests single links by bisection, so that the length of a page's list hardly matters. */
public final class LinkFinder {
    /** The pages that link to themselves, directly or through a redirect, ascending. The lists leave those links out. */
    public static final Section SELF_LINKS = new Section("SELF_LINKS");

    private final Graph graph;

    /** Takes the graph whose links are meant, and reads nothing. */
    public LinkFinder(Graph graph) {
        this.graph = graph;
    }

    /** Says whether the file records the links from a page to itself. */
    public boolean knowsSelfLinks() {
        return graph.file().optional(SELF_LINKS).isPresent();
    }

    /** Returns those of the links that can be clicked. */
    public Links confirm(Question.Confirm question) {
        TitleFinder finder = new TitleFinder(graph);
        return new Links(question.links().stream()
                .filter(link -> exists(finder.article(link.from()), finder.article(link.to())))
                .toList());
    }

    /** Says whether one page links to another. Either may be -1, for none. */
    public boolean exists(int from, int to) {
        if (from < 0 || to < 0) {
            return false;
        }
        return from == to
                ? knowsSelfLinks() && linksToItself(from)
                : graph.links().of(from).contains(to);
    }

    private boolean linksToItself(int page) {
        MappedArray pages = graph.file().section(SELF_LINKS);
        int first = new Range(0, (int) pages.count()).first(index -> pages.get(index) >= page);
        return first < pages.count() && pages.get(first) == page;
    }
}
