package io.github.wikigame.snapshot.internal.format;

import io.github.wikigame.internal.question.Direction;
import java.nio.ByteBuffer;

/** Reads pages' parents in place, for bottom-up levels, which visit every page and leave most lists after a few entries. */
public final class Parents {
    private final MappedArray starts;
    private final MappedArray targets;
    private final int width;
    private final int mask;

    /** Reads each page's parents in a search in a direction: going forward, its backlinks. */
    public Parents(Graph graph, Direction direction) {
        boolean forward = direction == Direction.FORWARD;
        this.starts = graph.file().section(forward ? Section.BACKLINK_STARTS : Section.LINK_STARTS);
        this.targets = graph.file().section(forward ? Section.BACKLINKS : Section.LINKS);
        this.width = targets.width();
        this.mask = (int) MappedArray.maskOf(width);
    }

    /** Takes some of the 64 pages from {@code first} on, a bit each, and returns those with a parent in a set of such words. */
    public long withParentIn(long[] set, int first, long pages) {
        // The first parent is the best linked, and settles most pages. With no branch on it, the cache misses overlap.
        long found = 0;
        for (long left = pages; left != 0; left &= left - 1) {
            int bit = Long.numberOfTrailingZeros(left);
            long start = starts.get(first + bit);
            if (start < starts.get(first + bit + 1L)) {
                found |= bitOf(set, (int) targets.get(start)) << bit;
            }
        }
        for (long left = pages & ~found; left != 0; left &= left - 1) {
            if (hasParentIn(set, first + Long.numberOfTrailingZeros(left))) {
                found |= Long.lowestOneBit(left);
            }
        }
        return found;
    }

    /** Returns the union of the bits of a page's parents, but only those wanted, and stops once it has all. */
    public long gather(int page, long[] bits, long wanted) {
        long missing = wanted;
        long start = starts.get(page) * width;
        ByteBuffer segment = targets.segmentAt(start);
        for (int i = targets.offsetOf(start), end = i + (int) (starts.get(page + 1L) * width - start);
                i < end && missing != 0;
                i += width) {
            missing &= ~bits[segment.getInt(i) & mask];
        }
        return wanted & ~missing;
    }

    private boolean hasParentIn(long[] set, int page) {
        long start = starts.get(page) * width;
        ByteBuffer segment = targets.segmentAt(start);
        for (int i = targets.offsetOf(start), end = i + (int) (starts.get(page + 1L) * width - start);
                i < end;
                i += width) {
            if (bitOf(set, segment.getInt(i) & mask) != 0) {
                return true;
            }
        }
        return false;
    }

    private static long bitOf(long[] set, int page) {
        return (set[page >>> 6] >>> page) & 1;
    }
}
