package io.github.wikigame.snapshot.internal.build;

import io.github.wikigame.internal.question.Direction;
import io.github.wikigame.snapshot.internal.format.IntPairs;
import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * Gives a graph's titles their places in the file. Names are sorted by their bytes. Pages are numbered by falling
 * backlinks, so that the pages which most searches touch lie together; ties go by title, so the order of the rows that
 * were read does not show in the file.
 */
final class PageNumbering {
    private final GraphBuilder graph;
    private final int[] sortedTitles;
    private final int[] nameByPage;

    /** For each title, the page that a link to it reaches, or -1. */
    private final int[] pageByTitle;

    PageNumbering(GraphBuilder graph) {
        this.graph = graph;
        int titles = graph.titles().size();
        int old = graph.kept().map(kept -> kept.old().titles().names()).orElse(0);
        IntPredicate isName = title -> graph.articleFor(title) >= 0;
        this.sortedTitles = graph.titles()
                .merged(
                        IntStream.range(0, old).filter(isName).toArray(),
                        graph.titles().sorted(IntStream.range(old, titles).filter(isName)));

        int[] backlinks = new int[titles];
        for (int title : sortedTitles) {
            backlinks[graph.articleFor(title)] += graph.count(Direction.BACKWARD, title);
        }
        graph.kept().ifPresent(kept -> kept.allowForRepeats(backlinks));
        long[] ranked = IntStream.range(0, sortedTitles.length)
                .filter(name -> graph.role(sortedTitles[name]) == GraphBuilder.ARTICLE)
                .mapToLong(name -> IntPairs.of(-backlinks[sortedTitles[name]], name))
                .toArray();
        Arrays.sort(ranked);
        this.nameByPage = Arrays.stream(ranked).mapToInt(IntPairs::to).toArray();

        this.pageByTitle = new int[titles];
        Arrays.fill(pageByTitle, -1);
        for (int page = 0; page < nameByPage.length; page++) {
            pageByTitle[sortedTitles[nameByPage[page]]] = page;
        }
        for (int title : sortedTitles) {
            pageByTitle[title] = pageByTitle[graph.articleFor(title)];
        }
    }

    int pages() {
        return nameByPage.length;
    }

    /** For each name, its title's number. */
    int[] sortedTitles() {
        return sortedTitles;
    }

    int nameOf(int page) {
        return nameByPage[page];
    }

    /** For each title, the page that a link to it reaches, or -1. */
    int[] targets() {
        return pageByTitle;
    }

    /** For each title, the page that a link from it leaves, or -1: a redirect has no links of its own. */
    int[] sources() {
        return IntStream.range(0, pageByTitle.length)
                .map(title -> graph.role(title) == GraphBuilder.ARTICLE ? pageByTitle[title] : -1)
                .toArray();
    }
}
