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
        for (long at = starts.get(page) * width, end = starts.get(page + 1L) * width; at < end && missing != 0; ) {
            ByteBuffer segment = targets.segmentAt(at);
            int from = targets.offsetOf(at);
            int i = from;
            for (int to = targets.endInSegment(at, end); i < to && missing != 0; i += width) {
                missing &= ~bits[segment.getInt(i) & mask];
            }
            at += i - from;
        }
        return wanted & ~missing;
    }

    private boolean hasParentIn(long[] set, int page) {
        for (long at = starts.get(page) * width, end = starts.get(page + 1L) * width; at < end; ) {
            ByteBuffer segment = targets.segmentAt(at);
            int from = targets.offsetOf(at);
            int i = from;
            for (int to = targets.endInSegment(at, end); i < to; i += width) {
                if (bitOf(set, segment.getInt(i) & mask) != 0) {
                    return true;
                }
            }
            at += i - from;
        }
        return false;
    }

    private static long bitOf(long[] set, int page) {
        return (set[page >>> 6] >>> page) & 1;
    }
}
