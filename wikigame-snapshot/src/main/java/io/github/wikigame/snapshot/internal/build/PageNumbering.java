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
    private int[] nameByPage = new int[0];

    /** For each title, the page that a link to it reaches, or -1. */
    private int[] pageByTitle = new int[0];

    /** Numbers the names. The pages follow in {@link #numberPages}. */
    PageNumbering(GraphBuilder graph) {
        this.graph = graph;
        int titles = graph.titles().size();
        int old = graph.kept().map(kept -> kept.old().titles().names()).orElse(0);
        IntPredicate isName = title -> graph.articleFor(title) >= 0;
        this.sortedTitles = graph.titles()
                .merged(
                        IntStream.range(0, old).filter(isName).toArray(),
                        graph.titles().sorted(IntStream.range(old, titles).filter(isName)));
    }

    void numberPages() {
        int[] backlinks = new int[graph.titles().size()];
        for (int title : sortedTitles) {
            int rows = graph.count(Direction.BACKWARD, title);
            if (rows > 0) {
                backlinks[graph.articleFor(title)] += rows;
            }
        }
        graph.kept().ifPresent(kept -> kept.countBacklinks(backlinks));
        long[] ranked = IntStream.range(0, sortedTitles.length)
                .filter(name -> graph.role(sortedTitles[name]) == GraphBuilder.ARTICLE)
                .mapToLong(name -> IntPairs.of(-backlinks[sortedTitles[name]], name))
                .toArray();
        Arrays.sort(ranked);
        nameByPage = Arrays.stream(ranked).mapToInt(IntPairs::to).toArray();

        pageByTitle = new int[graph.titles().size()];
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
