package io.github.wikigame.snapshot.internal.format;

import io.github.wikigame.internal.source.Direction;

/** Reads pages' parents in place, for bottom-up levels, which visit every page and leave most lists after a few entries. */
public final class Parents {
    private final MappedArray starts;
    private final MappedArray targets;

    /** Reads each page's parents in a search in a direction: going forward, its backlinks. */
    public Parents(Graph graph, Direction direction) {
        boolean forward = direction == Direction.FORWARD;
        this.starts = graph.file().section(forward ? Section.BACKLINK_STARTS : Section.LINK_STARTS);
        this.targets = graph.file().section(forward ? Section.BACKLINKS : Section.LINKS);
    }

    /** Takes some of the 64 pages from {@code first} on, a bit each, and returns those with a parent in a set of such words. */
    public long withParentIn(long[] set, int first, long pages) {
        long found = 0;
        for (long left = pages; left != 0; left &= left - 1) {
            if (hasParentIn(set, first + Long.numberOfTrailingZeros(left))) {
                found |= Long.lowestOneBit(left);
            }
        }
        return found;
    }

    private boolean hasParentIn(long[] set, int page) {
        for (long i = starts.get(page), end = starts.get(page + 1L); i < end; i++) {
            int parent = (int) targets.get(i);
            if ((set[parent >>> 6] & 1L << parent) != 0) {
                return true;
            }
        }
        return false;
    }

    /** Returns the union of the bits of a page's parents, but only those wanted, and stops once it has all. */
    public long gather(int page, long[] bits, long wanted) {
        long missing = wanted;
        for (long i = starts.get(page), end = starts.get(page + 1L); i < end && missing != 0; i++) {
            missing &= ~bits[(int) targets.get(i)];
        }
        return wanted & ~missing;
    }
}
