package io.github.wikigame.snapshot.internal.report;

import io.github.wikigame.internal.question.Direction;
import io.github.wikigame.snapshot.internal.format.Graph;
import io.github.wikigame.snapshot.internal.tables.ClickTable;
import io.github.wikigame.snapshot.internal.tables.ClickTables;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Finds the groups of two or more articles that no link joins to the rest, in either direction. They are the weakly connected
 * components, found by union-find, apart from the start's and the wiki's main body.
 */
final class Islands {
    /** Following these leads to the root of an article's group, which is its own parent. */
    private final int[] parents;

    /** The articles whose links need not be read. */
    private final BitSet joined = new BitSet();

    private Islands(int articles) {
        this.parents = IntStream.range(0, articles).toArray();
    }

    /** Article 0 is well linked, so a table from it usually spares reading most links. */
    static List<int[]> of(Graph graph, int start, ClickTable fromStart) {
        Islands islands = new Islands(graph.pages());
        islands.joinReached(fromStart);
        if (fromStart.clicks(0) < 0) {
            islands.joinReached(
                    ClickTables.of(graph, Direction.FORWARD, new int[] {0}).get(0));
        }
        IntStream.range(0, graph.pages())
                .filter(article -> !islands.joined.get(article))
                .forEach(article -> islands.join(article, graph.links().list(article)));
        return islands.apartFrom(start);
    }

    /** The articles that one article reaches are in one group, and link to no others. */
    private void joinReached(ClickTable from) {
        int[] reached = IntStream.range(0, parents.length)
                .filter(article -> from.clicks(article) >= 0)
                .toArray();
        join(reached[0], reached);
        Arrays.stream(reached).forEach(joined::set);
    }

    /** The lower number becomes the root. That is the better linked article, which keeps the ways to it short. */
    private void join(int article, int[] others) {
        int root = rootOf(article);
        for (int other : others) {
            if (parents[other] != root) {
                int otherRoot = rootOf(other);
                parents[Math.max(root, otherRoot)] = Math.min(root, otherRoot);
                root = Math.min(root, otherRoot);
            }
        }
    }

    private int rootOf(int article) {
        int at = article;
        while (parents[at] != at) {
            parents[at] = parents[parents[at]];
            at = parents[at];
        }
        return at;
    }

    private List<int[]> apartFrom(int start) {
        Map<Integer, IntStream.Builder> groups = new HashMap<>();
        for (int article = 0; article < parents.length; article++) {
            int root = rootOf(article);
            if (root != article) {
                groups.computeIfAbsent(root, first -> IntStream.builder().add(first))
                        .add(article);
            }
        }
        List<int[]> bySize = groups.values().stream()
                .map(group -> group.build().toArray())
                .sorted(Comparator.comparingInt(group -> -group.length))
                .toList();
        boolean hasMainBody = bySize.size() < 2 || bySize.get(0).length > bySize.get(1).length;
        return bySize.stream()
                .skip(hasMainBody ? 1 : 0)
                .filter(group -> group[0] != rootOf(start))
                .toList();
    }
}
