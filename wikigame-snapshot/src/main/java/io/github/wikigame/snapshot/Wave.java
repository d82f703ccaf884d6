package io.github.wikigame.snapshot;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** One side of the search by number: a queue of the pages reached, level after level, that is used again and again. */
final class Wave {
    private static final int FIRST_CAPACITY = 1 << 12;
    private static final int KEPT_CAPACITY = 1 << 20;

    private final Adjacency lists;
    private final boolean forward;
    private final PageSet seen;
    private final Adjacency.Buffer buffer = new Adjacency.Buffer();
    private final List<Integer> levelStarts = new ArrayList<>();
    private Obstacles obstacles = Obstacles.NONE;
    private int[] queue = new int[FIRST_CAPACITY];

    /** For each page expanded, where in the queue the pages that it added end. This stands in for a parent a page. */
    private int[] childrenEnd = new int[FIRST_CAPACITY];

    private int size;
    private int frontierStart;
    private int frontierEnd;
    private int summedTo;
    private long degreeSum;

    Wave(Adjacency lists, boolean forward) {
        this.lists = lists;
        this.forward = forward;
        this.seen = new PageSet(lists.pages());
    }

    void start(int root, Obstacles obstacles) {
        this.obstacles = obstacles;
        queue[0] = root;
        size = seen.add(root);
        frontierEnd = 0;
        levelStarts.clear();
        finishLevel();
    }

    void clear() {
        seen.clear(queue, size);
        if (queue.length > KEPT_CAPACITY) {
            queue = new int[FIRST_CAPACITY];
            childrenEnd = new int[FIRST_CAPACITY];
        }
    }

    int page(int index) {
        return queue[index];
    }

    int size() {
        return size;
    }

    int frontierStart() {
        return frontierStart;
    }

    int frontierEnd() {
        return frontierEnd;
    }

    int frontierSize() {
        return frontierEnd - frontierStart;
    }

    /** Returns the side whose frontier has fewer links, adding up only until it is clear which that is. */
    static Wave cheaper(Wave a, Wave b) {
        while (true) {
            Wave behind = a.degreeSum <= b.degreeSum ? a : b;
            if (behind.summedTo == behind.frontierEnd) {
                return behind;
            }
            behind.degreeSum += behind.lists.degree(behind.queue[behind.summedTo++]);
        }
    }

    /** Adds the links from a page of the queue to pages that the other side has reached, and says whether there are any. */
    boolean touches(int index, Wave other, List<Long> links) {
        return linksInto(index, other.seen, links);
    }

    /** Adds the new pages of one list to the next level. */
    void expand(int index) {
        int page = queue[index];
        int length = lists.read(page, buffer);
        if (size + length >= queue.length) {
            queue = Arrays.copyOf(queue, Math.max(2 * queue.length, size + length + 1));
            childrenEnd = Arrays.copyOf(childrenEnd, queue.length);
        }
        int[] list = buffer.pages;
        int[] pages = queue;
        int end = size;
        boolean free = obstacles.isEmpty();
        for (int i = 0; i < length; i++) {
            if (free || !obstacles.block(link(page, list[i]))) {
                pages[end] = list[i];
                end += seen.add(list[i]);
            }
        }
        size = end;
        childrenEnd[index] = end;
    }

    void finishLevel() {
        frontierStart = frontierEnd;
        frontierEnd = size;
        levelStarts.add(frontierStart);
        summedTo = frontierStart;
        degreeSum = 0;
    }

    /** Lists the links of one way between a page of the frontier and the root, from the page on. */
    List<Long> wayToRoot(int page) {
        int index = frontierStart;
        while (queue[index] != page) {
            index++;
        }
        List<Long> way = new ArrayList<>();
        for (int level = levelStarts.size() - 2; level >= 0; level--) {
            int parent = levelStarts.get(level);
            while (childrenEnd[parent] <= index) {
                parent++;
            }
            way.add(link(queue[parent], queue[index]));
            index = parent;
        }
        return way;
    }

    /**
     * Adds the links of all ways between some pages of the frontier and the root. It reads again the lists that the
     * search read, and not the pages' lists in the other direction, which for a hub are far longer.
     *
     * @param marks an empty set, which is left empty
     */
    void allWaysToRoot(int[] frontierPages, PageSet marks, List<Long> links, Runnable checkpoint) {
        int[] pages = frontierPages;
        for (int level = levelStarts.size() - 2; level >= 0; level--) {
            for (int page : pages) {
                marks.add(page);
            }
            int from = levelStarts.get(level);
            int to = levelStarts.get(level + 1);
            int[] parents = new int[to - from];
            int count = 0;
            for (int index = from; index < to; index++) {
                if (linksInto(index, marks, links)) {
                    parents[count++] = queue[index];
                }
            }
            marks.clear(pages, pages.length);
            pages = Arrays.copyOf(parents, count);
            checkpoint.run();
        }
    }

    private boolean linksInto(int index, PageSet targets, List<Long> links) {
        int page = queue[index];
        int length = lists.read(page, buffer);
        int[] list = buffer.pages;
        int before = links.size();
        for (int i = 0; i < length; i++) {
            if (targets.contains(list[i])) {
                addIfFree(link(page, list[i]), links);
            }
        }
        return links.size() > before;
    }

    private void addIfFree(long link, List<Long> links) {
        if (obstacles.isEmpty() || !obstacles.block(link)) {
            links.add(link);
        }
    }

    private long link(int known, int reached) {
        return forward ? Pairs.of(known, reached) : Pairs.of(reached, known);
    }
}
