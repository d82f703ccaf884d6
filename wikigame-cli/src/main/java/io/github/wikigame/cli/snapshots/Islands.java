package io.github.wikigame.cli.snapshots;

import io.github.wikigame.snapshot.WikiSnapshot;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Finds the groups of two or more articles that no link joins to the start's group, in either direction. They are the other
 * weakly connected components, found by union-find.
 */
final class Islands {
    /** Following these leads to the root of an article's group, which is its own parent. */
    private final int[] parents;

    /** The articles whose links need not be read. */
    private final BitSet joined = new BitSet();

    private Islands(int articles) {
        this.parents = IntStream.range(0, articles).toArray();
    }

    /** Takes the start's number, the distances from it, and any article, which saves time if it reaches many. */
    static List<int[]> of(WikiSnapshot snapshot, int start, WikiSnapshot.Distances fromStart, String hub) {
        Islands islands = new Islands(snapshot.articleCount());
        islands.joinReached(fromStart);
        if (fromStart.clicks(hub).isEmpty()) {
            try (WikiSnapshot.Distances fromHub = snapshot.distancesFrom(hub)) {
                islands.joinReached(fromHub);
            }
        }
        IntStream.range(0, snapshot.articleCount())
                .filter(article -> !islands.joined.get(article))
                .forEach(article -> islands.join(article, snapshot.linksOf(article)));
        return islands.apartFrom(start);
    }

    /** The articles that one article reaches are in one group, and link to no others. */
    private void joinReached(WikiSnapshot.Distances from) {
        int[] reached = IntStream.range(0, parents.length)
                .filter(article -> from.clicks(article).isPresent())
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
            if (root != article && root != rootOf(start)) {
                groups.computeIfAbsent(root, first -> IntStream.builder().add(first))
                        .add(article);
            }
        }
        return groups.values().stream().map(group -> group.build().toArray()).toList();
    }
}
