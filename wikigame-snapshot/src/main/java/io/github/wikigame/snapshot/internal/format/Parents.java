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

    /** Returns the union of the bits of a page's parents, but only those wanted, and stops once it has all. */
    public long gather(int page, long[] bits, long wanted) {
        long missing = wanted;
        for (long i = starts.get(page), end = starts.get(page + 1L); i < end && missing != 0; i++) {
            missing &= ~bits[(int) targets.get(i)];
        }
        return wanted & ~missing;
    }
}
