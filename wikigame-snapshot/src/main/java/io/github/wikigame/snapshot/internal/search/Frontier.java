package io.github.wikigame.snapshot.internal.search;

import io.github.wikigame.snapshot.internal.format.Adjacency;
import io.github.wikigame.snapshot.internal.format.IntPairs;
import io.github.wikigame.snapshot.internal.format.PageList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** One side of the search by number: a queue of the pages reached, level after level, that is used again and again. */
final class Frontier {
    private static final int FIRST_CAPACITY = 1 << 12;
    private static final int KEPT_CAPACITY = 1 << 20;

    /** How many pages are read at a time, so that their cache misses overlap. */
    private static final int BLOCK = 16;

    /** Fetching a list from memory takes about as long as scanning so many links. */
    private static final long LINKS_PER_FETCH = 200;

    private static final int PAGES_PER_CHECKPOINT = 256;

    private final Adjacency lists;
    private final boolean forward;

    /** What a list is taken to hold until its length has been read, which is a cache miss. */
    private final long usualDegree;

    private final PageSet seen;
    private final List<Integer> levelStarts = new ArrayList<>();
    private Exclusions exclusions = Exclusions.NONE;
    private int[] queue = new int[FIRST_CAPACITY];

    /** For each page expanded, where in the queue the pages that it added end. This stands in for a parent a page. */
    private int[] childrenEnd = new int[FIRST_CAPACITY];

    private int size;
    private int frontierStart;
    private int frontierEnd;
    private int summedTo;
    private long cost;

    @SuppressWarnings("UnusedVariable") // see Adjacency.prefetch
    private long prefetched;

    Frontier(Adjacency lists, boolean forward) {
        this.lists = lists;
        this.forward = forward;
        this.usualDegree = lists.links() / Math.max(1, lists.pages());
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

    int size() {
        return size;
    }

    int frontierSize() {
        return frontierEnd - frontierStart;
    }

    int depth() {
        return levelStarts.size() - 1;
    }

    /** Returns the level of a page, or -1 if it has not been reached. */
    int depthOf(int page) {
        if (!seen.contains(page)) {
            return -1;
        }
        int index = 0;
        int level = 0;
        // A page that is in no earlier level is in the last, which is by far the largest.
        while (index < frontierStart && queue[index] != page) {
            index++;
        }
        while (level < depth() && levelStarts.get(level + 1) <= index) {
            level++;
        }
        return level;
    }

    /** Returns the side whose frontier is quicker to read, adding up only until it is clear which that is. */
    static Frontier cheaper(Frontier a, Frontier b) {
        while (true) {
            Frontier behind = a.cost <= b.cost ? a : b;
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
        cost += sum - usualDegree * (end - summedTo);
        summedTo = end;
    }

    /**
     * Returns the frontier's links to pages that the other side has reached. It writes nothing, so the last and largest
     * level of a search is only read.
     *
     * @param all whether to read on after the first
     */
    List<Long> meetings(Frontier other, boolean all, Runnable checkpoint) {
        List<Long> meetings = new ArrayList<>();

        for (int from = frontierStart; from < frontierEnd && (all || meetings.isEmpty()); from += BLOCK) {
            int to = startBlock(from, checkpoint);
            for (int index = from; index < to && (all || meetings.isEmpty()); index++) {
                addLinksInto(other.seen, queue[index], all, meetings);
            }
        }

        return meetings;
    }

    /** Makes the new pages that the frontier links to the next frontier. */
    void advance(Runnable checkpoint) {
        for (int from = frontierStart; from < frontierEnd; from += BLOCK) {
            int to = startBlock(from, checkpoint);
            for (int index = from; index < to; index++) {
                enqueueList(queue[index]);
                childrenEnd[index] = size;
            }
        }
        finishLevel();
    }

    /** Fetches a block's lists, and returns its end. */
    private int startBlock(int from, Runnable checkpoint) {
        if ((from - frontierStart) % PAGES_PER_CHECKPOINT == 0) {
            checkpoint.run();
        }
        int to = Math.min(frontierEnd, from + BLOCK);
        prefetched += lists.prefetch(queue, from, to);
        return to;
    }

    private void finishLevel() {
        frontierStart = frontierEnd;
        frontierEnd = size;
        levelStarts.add(frontierStart);
        summedTo = frontierStart;
        cost = (LINKS_PER_FETCH + usualDegree) * frontierSize();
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
                if (addLinksInto(marks, queue[index], true, links)) {
                    parents[count++] = queue[index];
                }
            }
            marks.clear(pages, pages.length);
            pages = Arrays.copyOf(parents, count);
            checkpoint.run();
        }
    }

    /** Adds a page's links into a set, or the first of them, and says whether there was any. */
    private boolean addLinksInto(PageSet targets, int page, boolean all, List<Long> links) {
        PageList list = lists.of(page);
        boolean any = false;
        for (int i = 0; (all || !any) && (i = targets.firstIn(list, i)) < list.size(); i++) {
            long link = link(page, list.get(i));
            if (!exclusions.hasLink(link)) {
                links.add(link);
                any = true;
            }
        }
        return any;
    }

    private void enqueueList(int page) {
        PageList list = lists.of(page);
        int first = size;
        if (first + list.size() >= queue.length) {
            queue = Arrays.copyOf(queue, Math.max(2 * queue.length, first + list.size() + 1));
            childrenEnd = Arrays.copyOf(childrenEnd, queue.length);
        }
        size = seen.addNew(list, queue, first);
        if (!exclusions.isEmpty()) {
            dropExcluded(page, first);
        }
    }

    /** No side keeps an excluded page but its root, so a meeting needs no check of its pages. */
    private void dropExcluded(int parent, int first) {
        int kept = first;
        for (int i = first; i < size; i++) {
            int page = queue[i];
            if (exclusions.hasPage(page) || exclusions.hasLink(link(parent, page))) {
                seen.remove(page);
            } else {
                queue[kept++] = page;
            }
        }
        size = kept;
    }

    private long link(int known, int reached) {
        return forward ? IntPairs.of(known, reached) : IntPairs.of(reached, known);
    }
}
