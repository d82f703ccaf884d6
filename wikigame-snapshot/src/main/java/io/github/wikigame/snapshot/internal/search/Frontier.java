package io.github.wikigame.snapshot.internal.search;

import io.github.wikigame.snapshot.internal.format.Adjacency;
import io.github.wikigame.snapshot.internal.format.IntPairs;
import io.github.wikigame.snapshot.internal.format.ListBlock;
import io.github.wikigame.snapshot.internal.format.PageList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** One side of the search by number: a queue of the pages reached, level after level, that is used again and again. */
final class Frontier {
    private static final int FIRST_CAPACITY = 1 << 12;
    private static final int KEPT_CAPACITY = 1 << 20;

    /** Fetching a list from memory takes about as long as scanning so many links. */
    private static final long LINKS_PER_FETCH = 200;

    private static final int PAGES_PER_CHECKPOINT = 256;

    private final Adjacency lists;
    private final ListBlock block;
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

    Frontier(Adjacency lists, boolean forward) {
        this.lists = lists;
        this.block = lists.newBlock();
        this.forward = forward;
        this.usualDegree = lists.links() / Math.max(1, lists.pages());
        this.seen = new PageSet(lists.pages());
    }

    void start(int root, Exclusions exclusions) {
        this.exclusions = exclusions;
        queue[0] = root;
        // Both sides start before either is read, so that their first cache misses overlap.
        block.fetch(queue, 0, 1);
        seen.add(root);
        size = 1;
        frontierEnd = 0;
        levelStarts.clear();
        finishLevel();
    }

    /** Fetches the lists of the next few roots together, so that their cache misses overlap. */
    void fetchLists(int[] roots, int from) {
        block.fetch(roots, from, Math.min(roots.length, from + ListBlock.SIZE));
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
        int end = Math.min(frontierEnd, summedTo + ListBlock.SIZE);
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
        return linksInto(other.seen, frontierStart, frontierEnd, all, checkpoint);
    }

    /** Says whether the other side has reached a page of the frontier. */
    boolean hasReached(Frontier other) {
        for (int i = frontierStart; i < frontierEnd; i++) {
            if (other.seen.contains(queue[i])) {
                return true;
            }
        }
        return false;
    }

    /** Makes the new pages that the frontier links to the next frontier. */
    void advance(Runnable checkpoint) {
        for (int from = frontierStart; from < frontierEnd; from += ListBlock.SIZE) {
            int to = fetchBlock(from, frontierEnd, checkpoint);
            for (int index = from; index < to; index++) {
                enqueueList(queue[index]);
                childrenEnd[index] = size;
            }
        }
        finishLevel();
    }

    /** Fetches a block's lists, and returns its end. */
    private int fetchBlock(int from, int end, Runnable checkpoint) {
        if ((from - frontierStart) % PAGES_PER_CHECKPOINT == 0) {
            checkpoint.run();
        }
        int to = Math.min(end, from + ListBlock.SIZE);
        block.fetch(queue, from, to);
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
            List<Long> into = linksInto(marks, levelStarts.get(level), levelStarts.get(level + 1), true, checkpoint);
            links.addAll(into);
            marks.clear(pages, pages.length);
            pages = into.stream()
                    .mapToInt(forward ? IntPairs::from : IntPairs::to)
                    .toArray();
            checkpoint.run();
        }
    }

    /** Returns the links into a set from a range of the queue, or the first of them. */
    private List<Long> linksInto(PageSet targets, int first, int end, boolean all, Runnable checkpoint) {
        List<Long> links = new ArrayList<>();
        for (int from = first; from < end; from += ListBlock.SIZE) {
            int size = fetchBlock(from, end, checkpoint) - from;
            for (int i = 0; (i = targets.nextListIn(block, i)) < size; i++) {
                addLinksInto(targets, queue[from + i], all, links);
                if (!all && !links.isEmpty()) {
                    return links;
                }
            }
        }
        return links;
    }

    private void addLinksInto(PageSet targets, int page, boolean all, List<Long> links) {
        PageList list = lists.of(page);
        for (int i = 0; i < list.size() && (all || links.isEmpty()); i++) {
            if (targets.contains(list.get(i)) && !exclusions.hasLink(link(page, list.get(i)))) {
                links.add(link(page, list.get(i)));
            }
        }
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
