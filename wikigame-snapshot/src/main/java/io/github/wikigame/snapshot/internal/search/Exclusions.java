package io.github.wikigame.snapshot.internal.search;

import io.github.wikigame.snapshot.internal.format.IntPairs;
import java.util.Set;

/** The pages, and the links as {@link IntPairs}, that a search must not use. */
public record Exclusions(Set<Integer> pages, Set<Long> links) {

    /** Excludes nothing. */
    public static final Exclusions NONE = new Exclusions(Set.of(), Set.of());

    boolean isEmpty() {
        return pages.isEmpty() && links.isEmpty();
    }

    boolean block(long link) {
        return pages.contains(IntPairs.from(link)) || pages.contains(IntPairs.to(link)) || links.contains(link);
    }
}
