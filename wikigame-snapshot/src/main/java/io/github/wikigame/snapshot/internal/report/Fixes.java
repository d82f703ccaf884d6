package io.github.wikigame.snapshot.internal.report;

import io.github.wikigame.snapshot.internal.format.Graph;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Finds the fewest articles that need a link so that all can be reached: one in each strongly connected component of the
 * unreachable articles that no other links to. Walks that share their marks find those without the components themselves.
 */
final class Fixes {

    /** Sorting changes the counts of fixes that overlap, so they are counted again. This bounds the cost. */
    private static final int MOST_RECOUNTS = 4;

    private static final Comparator<Fix> LARGEST_FIRST = Comparator.comparingInt(fix -> -fix.reconnects());

    private final Graph graph;
    private final int[] unreachable;
    private final int[] queue;

    private Fixes(Graph graph, int[] unreachable) {
        this.graph = graph;
        this.unreachable = unreachable;
        this.queue = new int[unreachable.length];
    }

    /** Takes the unreachable articles. Of a component, the one that comes first among them is chosen. */
    static List<Fix> of(Graph graph, int[] unreachable) {
        Fixes walks = new Fixes(graph, unreachable);
        List<Fix> roots = walks.walk(IntStream.of(unreachable));
        // Only a later root can lead to an earlier one. So backwards, each that another leads to is passed over.
        BitSet needed = new BitSet();
        walks.walk(IntStream.range(0, roots.size())
                        .map(i -> roots.get(roots.size() - 1 - i).article()))
                .forEach(fix -> needed.set(fix.article()));
        List<Fix> fixes = walks.walk(IntStream.of(unreachable).filter(needed::get));
        for (int recount = 0; recount < MOST_RECOUNTS; recount++) {
            List<Fix> sorted = fixes.stream().sorted(LARGEST_FIRST).toList();
            if (sorted.equals(fixes)) {
                break;
            }
            fixes = walks.walk(sorted.stream().mapToInt(Fix::article));
        }
        return fixes;
    }

    /** Links to each article in turn, and lists those that were still unreachable, with what they reconnect. */
    private List<Fix> walk(IntStream articles) {
        boolean[] open = new boolean[graph.pages()];
        IntStream.of(unreachable).forEach(article -> open[article] = true);
        List<Fix> fixes = new ArrayList<>();
        articles.forEachOrdered(article -> {
            if (open[article]) {
                fixes.add(new Fix(article, reach(article, open)));
            }
        });
        return fixes;
    }

    private int reach(int root, boolean[] open) {
        int reached = 0;
        queue[reached++] = root;
        open[root] = false;
        for (int next = 0; next < reached; next++) {
            for (int target : graph.links().list(queue[next])) {
                if (open[target]) {
                    open[target] = false;
                    queue[reached++] = target;
                }
            }
        }
        return reached;
    }

    record Fix(int article, int reconnects) {}
}
