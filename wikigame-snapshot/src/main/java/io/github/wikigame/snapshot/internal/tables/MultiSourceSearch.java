package io.github.wikigame.snapshot.internal.tables;

import io.github.wikigame.internal.Checks;
import io.github.wikigame.internal.question.Direction;
import io.github.wikigame.internal.source.Call;
import io.github.wikigame.snapshot.internal.format.Adjacency;
import io.github.wikigame.snapshot.internal.format.Graph;
import io.github.wikigame.snapshot.internal.format.PageList;
import io.github.wikigame.snapshot.internal.format.Parents;
import io.github.wikigame.snapshot.internal.format.Workers;
import java.util.Arrays;
import java.util.BitSet;
import java.util.function.Consumer;

/**
 * Searches breadth first from up to 64 roots at once. Root {@code i} is bit {@code i} of a long for each page, so one read
 * of a list serves them all. It takes 32 bytes a page, which every run uses again. For one caller at a time,
 * and not to be used again after a run has thrown.
 */
public final class MultiSourceSearch {
    /** The most roots of one run. */
    public static final int MAX_ROOTS = Long.SIZE;

    /** A level goes bottom-up, on all cores, once the frontier has more than one in so many of the links. */
    private static final int BOTTOM_UP_SHARE = 8;

    /** A level of more than one in so many pages is put in order, which spares each pass over it the cache misses. */
    private static final int IN_ORDER_SHARE = 16;

    private static final int PAGES_PER_JOB = 1 << 13;

    private final Graph graph;
    private final Adjacency children;
    private final Parents parents;
    private final BitSet impassable;

    /** For each page, the roots that have reached it. */
    private final long[] seen;

    private Frontier frontier;
    private Frontier next;
    private long searching;
    private int clicks;

    /** Prepares searches that may pass through any page. */
    public MultiSourceSearch(Graph graph, Direction direction) {
        this(graph, direction, new BitSet());
    }

    /** Prepares searches whose paths may start or end at the impassable pages, but not pass through them. */
    public MultiSourceSearch(Graph graph, Direction direction, BitSet impassable) {
        this.graph = graph;
        this.children = graph.lists(direction);
        this.parents = new Parents(graph, direction);
        this.impassable = impassable;
        this.seen = new long[graph.pages()];
        this.frontier = new Frontier(graph.pages());
        this.next = new Frontier(graph.pages());
    }

    /** Returns as many roots as one run takes, from an index on. */
    public static int[] batch(int[] roots, int first) {
        return Arrays.copyOfRange(roots, first, first + Math.min(MAX_ROOTS, roots.length - first));
    }

    /**
     * Searches no further than so many clicks. Call it while reading the file. An interrupt cancels.
     *
     * @param listener gets, on this thread, each level that has a page, from the roots' own at zero clicks
     */
    public void run(int[] roots, int maxClicks, Consumer<Level> listener) {
        start(roots);
        Level level = new Level();
        for (clicks = 0; frontier.size > 0; clicks++) {
            Call.blocking().checkCancelled();
            markSeen();
            listener.accept(level);
            if (clicks == maxClicks) {
                return;
            }
            if (narrowFrontier() * BOTTOM_UP_SHARE > children.links() + graph.pages()) {
                bottomUp();
            } else {
                topDown();
            }
            Frontier spent = frontier;
            frontier = next;
            next = spent;
            next.clear();
        }
    }

    private void start(int[] roots) {
        Checks.that(roots.length <= MAX_ROOTS, roots.length + " roots do not fit in a long");
        Arrays.fill(seen, 0);
        frontier.clear();
        for (int i = 0; i < roots.length; i++) {
            frontier.add(roots[i], 1L << i);
        }
    }

    /** A root with no page in the level is done, and bottom-up levels must not go on looking for it. */
    private void markSeen() {
        searching = 0;
        for (int i = 0; i < frontier.size; i++) {
            int page = frontier.pages[i];
            seen[page] |= frontier.roots[page];
            searching |= frontier.roots[page];
        }
    }

    /** Takes out the impassable pages and the roots that were stopped, and returns the number of links left to follow. */
    private long narrowFrontier() {
        long links = 0;
        for (int i = 0; i < frontier.size; i++) {
            int page = frontier.pages[i];
            frontier.roots[page] &= clicks > 0 && impassable.get(page) ? 0 : searching;
            links += frontier.roots[page] == 0 ? 0 : children.degree(page);
        }
        return links;
    }

    /** Each page of the frontier hands its roots to its children. */
    private void topDown() {
        for (int i = 0; i < frontier.size; i++) {
            long roots = frontier.roots[frontier.pages[i]];
            if (roots != 0) {
                Call.blocking().checkCancelled();
                handOver(roots, children.of(frontier.pages[i]));
            }
        }
        if (next.size > seen.length / IN_ORDER_SHARE) {
            next.listPages();
        }
    }

    private void handOver(long roots, PageList pages) {
        for (int i = 0; i < pages.size(); i++) {
            int page = pages.get(i);
            next.add(page, roots & ~seen[page]);
        }
    }

    /** Each page asks its parents for the roots that it lacks. It writes only its own long, so threads need no lock. */
    private void bottomUp() {
        Workers.run(graph.file(), seen.length, PAGES_PER_JOB, this::askParents);
        next.listPages();
    }

    private void askParents(int from, int to) {
        for (int page = from; page < to; page++) {
            long lacking = searching & ~seen[page];
            if (lacking != 0) {
                next.roots[page] = parents.gather(page, frontier.roots, lacking);
            }
        }
    }

    /** The level that has just been finished. It is valid only during the listener's call. */
    public final class Level {
        private Level() {}

        /** Returns its distance from the roots. */
        public int clicks() {
            return clicks;
        }

        /** Counts the pages that are at this distance from some root. */
        public int size() {
            return frontier.size;
        }

        /** Returns one of those pages, which are in no set order. */
        public int page(int index) {
            return frontier.pages[index];
        }

        /** Returns the roots that any page is exactly this far from. */
        public long rootsAt(int page) {
            return frontier.roots[page];
        }

        /** Returns the roots that any page is at most this far from. */
        public long rootsWithin(int page) {
            return seen[page];
        }

        /** Goes through as many pages from an index on as an array holds, copies one root's to it, and counts them. */
        int select(int root, int first, int[] into) {
            int count = 0;
            for (int i = first, end = first + Math.min(into.length, size() - first); i < end; i++) {
                int page = page(i);
                into[count] = page;
                count += (int) (rootsAt(page) >>> root) & 1;
            }
            return count;
        }

        /** Searches no further from some roots. */
        public void stop(long roots) {
            searching &= ~roots;
        }
    }

    /** Each page's roots, and a list of the pages that have any, so that a small level costs little in a large wiki. */
    private static final class Frontier {
        final long[] roots;
        final int[] pages;
        int size;

        Frontier(int pageCount) {
            this.roots = new long[pageCount];
            this.pages = new int[pageCount];
        }

        void add(int page, long more) {
            if (roots[page] == 0 && more != 0) {
                pages[size++] = page;
            }
            roots[page] |= more;
        }

        void listPages() {
            size = 0;
            for (int page = 0; page < roots.length; page++) {
                if (roots[page] != 0) {
                    pages[size++] = page;
                }
            }
        }

        void clear() {
            for (int i = 0; i < size; i++) {
                roots[pages[i]] = 0;
            }
            size = 0;
        }
    }
}
