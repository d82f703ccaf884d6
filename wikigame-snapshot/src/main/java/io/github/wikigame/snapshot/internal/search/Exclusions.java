package io.github.wikigame.snapshot.internal.search;

import io.github.wikigame.snapshot.internal.format.IntPairs;
import java.util.BitSet;
import java.util.Set;

/**
 * What a search must not use. Nobody changes either set, so any number of searches may share them.
 *
 * @param pages the pages that a path may start or end at, but not pass through
 * @param links as {@link IntPairs}
 */
public record Exclusions(BitSet pages, Set<Long> links) {

    /** Excludes nothing. */
    public static final Exclusions NONE = new Exclusions(new BitSet(), Set.of());

    boolean isEmpty() {
        return pages.isEmpty() && links.isEmpty();
    }

    boolean hasPage(int page) {
        return pages.get(page);
    }

    boolean hasLink(long link) {
        return !links.isEmpty() && links.contains(link);
    }
}
