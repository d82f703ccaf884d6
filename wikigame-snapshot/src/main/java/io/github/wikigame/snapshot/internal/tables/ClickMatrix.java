package io.github.wikigame.snapshot.internal.tables;

import io.github.wikigame.internal.question.Direction;
import io.github.wikigame.snapshot.internal.format.Graph;
import java.util.Arrays;
import java.util.BitSet;

/**
 * Measures the clicks between starts and goals. The fewer of the two are the roots, 64 at a time, and the others are the
 * targets. Beside the answer it takes 36 bytes a page, however many there are of either.
 */
public final class ClickMatrix {
    private static final int NONE = -1;

    private final Graph graph;
    private final boolean forward;
    private final int[] roots;
    private final int[][] clicks;

    /** For each page, its first place among the targets. */
    private final int[] firstPlace;

    /** For each place among the targets, the next that holds the same page. */
    private final int[] nextPlace;

    /** Takes pages of a graph, which must be read while it measures. */
    public ClickMatrix(Graph graph, int[] starts, int[] goals) {
        this.graph = graph;
        this.forward = starts.length <= goals.length;
        this.roots = forward ? starts : goals;
        this.clicks = new int[starts.length][goals.length];
        Arrays.stream(clicks).forEach(row -> Arrays.fill(row, NONE));
        int[] targets = forward ? goals : starts;
        this.firstPlace = new int[graph.pages()];
        this.nextPlace = new int[targets.length];
        Arrays.fill(firstPlace, NONE);
        for (int place = targets.length - 1; place >= 0; place--) {
            nextPlace[place] = firstPlace[targets[place]];
            firstPlace[targets[place]] = place;
        }
    }

    /** Returns the clicks from each start to each goal, or -1, by paths that pass through no impassable page. */
    public int[][] measure(BitSet impassable) {
        MultiSourceSearch search =
                new MultiSourceSearch(graph, forward ? Direction.FORWARD : Direction.BACKWARD, impassable);
        for (int first = 0; first < roots.length; first += MultiSourceSearch.MAX_ROOTS) {
            int firstRoot = first;
            int[] reached = new int[MultiSourceSearch.MAX_ROOTS];
            search.run(
                    MultiSourceSearch.batch(roots, first), Integer.MAX_VALUE, level -> read(level, firstRoot, reached));
        }
        return clicks;
    }

    /** Notes the targets in a level, counts them for each root of the run, and stops a root that has reached them all. */
    private void read(MultiSourceSearch.Level level, int firstRoot, int[] reached) {
        for (int i = 0; i < level.size(); i++) {
            int page = level.page(i);
            for (int place = firstPlace[page]; place != NONE; place = nextPlace[place]) {
                for (long bits = level.rootsAt(page); bits != 0; bits &= bits - 1) {
                    int bit = Long.numberOfTrailingZeros(bits);
                    int root = firstRoot + bit;
                    clicks[forward ? root : place][forward ? place : root] = level.clicks();
                    if (++reached[bit] == nextPlace.length) {
                        level.stop(1L << bit);
                    }
                }
            }
        }
    }
}
