package io.github.wikigame.snapshot.internal.search;

import io.github.wikigame.snapshot.internal.format.Adjacency;
import io.github.wikigame.snapshot.internal.format.IntPairs;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** One side of the search by number: a queue of the pages reached, level after level, that is used again and again. */
final class Side {
    private static final int FIRST_CAPACITY = 1 << 12;
    private static final int KEPT_CAPACITY = 1 << 20;

    /** How many pages are read at a time, so that their cache misses overlap. */
    private static final int BLOCK = 16;

    private final Adjacency lists;
    private final boolean forward;
    private final PageSet seen;
    private final Adjacency.Cursor cursor;
    private final List<Integer> levelStarts = new ArrayList<>();
    private Exclusions exclusions = Exclusions.NONE;
    private int[] queue = new int[FIRST_CAPACITY];

    /** For each page expanded, where in the queue the pages that it added end. This stands in for a parent a page. */
    private int[] childrenEnd = new int[FIRST_CAPACITY];

    private int size;
    private int frontierStart;
    private int frontierEnd;
    private int summedTo;
    private long degreeSum;

    @SuppressWarnings("UnusedVariable") // see Adjacency.prefetch
    private long prefetched;

    Side(Adjacency lists, boolean forward) {
        this.lists = lists;
        this.forward = forward;
        this.cursor = lists.new Cursor();
        this.seen = new PageSet(lists.pages());
    }

    void start(int root, Exclusions exclusions) {
        this.exclusions = exclusions;
        queue[0] = root;
        seen.add(root);
        size = 1;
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

    PageSet seen() {
        return seen;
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
    static Side cheaper(Side a, Side b) {
        while (true) {
            Side behind = a.degreeSum <= b.degreeSum ? a : b;
            if (behind.summedTo == behind.frontierEnd) {
                return behind;
            }
            behind.sumMoreDegrees();
        }
    }

    private void sumMoreDegrees() {
        int end = Math.min(frontierEnd, summedTo + BLOCK);
        long sum = 0;
        for (int i = summedTo; i < end; i++) {
            sum += lists.degree(queue[i]);
        }
        degreeSum += sum;
        summedTo = end;
    }

    /**
     * Reads one list of the frontier. Its links to pages that the other side has reached are meetings. Until there is
     * one, its new pages join the next level; after that the level is the last, and its pages are not needed.
     *
     * @param all whether to read on after the first meeting
     */
    void expand(int index, PageSet otherSide, List<Long> meetings, boolean all) {
        if ((index - frontierStart) % BLOCK == 0) {
            prefetched += lists.prefetch(queue, index, Math.min(frontierEnd, index + BLOCK));
        }
        int page = queue[index];
        cursor.open(page);
        for (int count = cursor.next(); count > 0; count = cursor.next()) {
            addLinksInto(otherSide, page, count, meetings);
            if (meetings.isEmpty()) {
                enqueue(exclusions.isEmpty() ? count : dropBlocked(page, count));
            } else if (!all) {
                return;
            }
        }
        childrenEnd[index] = size;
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
        int before = links.size();
        cursor.open(queue[index]);
        for (int count = cursor.next(); count > 0; count = cursor.next()) {
            addLinksInto(targets, queue[index], count, links);
        }
        return links.size() > before;
    }

    private void addLinksInto(PageSet targets, int page, int count, List<Long> links) {
        int[] part = cursor.part;
        for (int i = targets.firstIn(part, 0, count); i < count; i = targets.firstIn(part, i + 1, count)) {
            addIfFree(link(page, part[i]), links);
        }
    }

    private void enqueue(int count) {
        if (size + count >= queue.length) {
            queue = Arrays.copyOf(queue, 2 * queue.length);
            childrenEnd = Arrays.copyOf(childrenEnd, queue.length);
        }
        size = seen.addNew(cursor.part, count, queue, size);
    }

    private int dropBlocked(int page, int count) {
        int kept = 0;
        for (int i = 0; i < count; i++) {
            if (!exclusions.block(link(page, cursor.part[i]))) {
                cursor.part[kept++] = cursor.part[i];
            }
        }
        return kept;
    }

    private void addIfFree(long link, List<Long> links) {
        if (exclusions.isEmpty() || !exclusions.block(link)) {
            links.add(link);
        }
    }

    private long link(int known, int reached) {
        return forward ? IntPairs.of(known, reached) : IntPairs.of(reached, known);
    }
}
