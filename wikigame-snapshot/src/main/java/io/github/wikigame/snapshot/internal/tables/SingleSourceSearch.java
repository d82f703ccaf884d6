package io.github.wikigame.snapshot.internal.tables;

import io.github.wikigame.internal.question.Direction;
import io.github.wikigame.internal.source.Call;
import io.github.wikigame.snapshot.internal.format.Adjacency;
import io.github.wikigame.snapshot.internal.format.Graph;
import io.github.wikigame.snapshot.internal.format.PageList;
import io.github.wikigame.snapshot.internal.format.Parents;
import java.util.BitSet;

/**
 * Makes one table on one thread, breadth first. A small level is top-down: the frontier's lists are read. A large one is
 * bottom-up: each page that is left looks for a parent in the frontier and stops at the first, so most links are never read.
 */
final class SingleSourceSearch {
    /** A level goes bottom-up once the frontier's links are more than one in so many of what that might read. */
    private static final int BOTTOM_UP_SHARE = 14;

    private final Call call = Call.blocking();
    private final Adjacency children;
    private final Parents parents;
    private final BitSet impassable;

    /** A bit for each page that has not been reached. */
    private final long[] unseen;

    /** A bit for each page that is or was in the frontier. An earlier one has no child left, so it does no harm. */
    private final long[] frontier;

    /** The pages that have been reached, level by level, and one spare place. */
    private final int[] queue;

    private int size;

    SingleSourceSearch(Graph graph, Direction direction, BitSet impassable) {
        this.children = graph.lists(direction);
        this.parents = new Parents(graph, direction);
        this.impassable = impassable;
        BitSet all = new BitSet();
        all.set(0, graph.pages());
        this.unseen = all.toLongArray();
        this.frontier = new long[unseen.length];
        this.queue = new int[graph.pages() + 1];
    }

    /** Searches, once. */
    ClickTable run(int root) {
        ClickTable table = new ClickTable(children.pages());
        unseen[root >>> 6] &= ~(1L << root);
        queue[size++] = root;
        long linksLeft = children.links();
        for (int clicks = 0, from = 0; from < size; clicks++) {
            int to = size;
            table.put(queue, from, to, clicks);
            long links = markFrontier(from, to);
            linksLeft -= links;
            if (links * BOTTOM_UP_SHARE > linksLeft + (children.pages() - size) + unseen.length) {
                bottomUp();
            } else {
                topDown(from, to);
            }
            from = to;
        }
        return table;
    }

    /** Returns the number of the frontier's links. */
    private long markFrontier(int from, int to) {
        long links = 0;
        for (int i = from; i < to; i++) {
            if (isPassable(i)) {
                frontier[queue[i] >>> 6] |= 1L << queue[i];
                links += children.degree(queue[i]);
            }
        }
        return links;
    }

    private boolean isPassable(int index) {
        return !impassable.get(queue[index]) || index == 0;
    }

    private void topDown(int from, int to) {

        for (int i = from; i < to; i++) {
            call.checkCancelled();
            if (isPassable(i)) {
                enqueueNew(children.of(queue[i]));
            }
        }
    }

    /** Writes every page and keeps only the new ones, since a branch on that could not be predicted. */
    private void enqueueNew(PageList pages) {
        int end = size;
        for (int i = 0; i < pages.size(); i++) {
            int page = pages.get(i);
            long word = unseen[page >>> 6];
            unseen[page >>> 6] = word & ~(1L << page);
            queue[end] = page;
            end += (int) (word >>> page) & 1;
        }
        size = end;
    }

    private void bottomUp() {
        for (int word = 0; word < unseen.length; word++) {
            call.checkCancelled();
            int first = word * Long.SIZE;
            long found = parents.withParentIn(frontier, first, unseen[word]);
            unseen[word] &= ~found;
            for (; found != 0; found &= found - 1) {
                queue[size++] = first + Long.numberOfTrailingZeros(found);
            }
        }
    }
}
