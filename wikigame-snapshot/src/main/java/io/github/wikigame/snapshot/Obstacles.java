package io.github.wikigame.snapshot;

import java.util.Set;

/** The pages, and the links as {@link Pairs}, that a search must not use. */
record Obstacles(Set<Integer> pages, Set<Long> links) {
    static final Obstacles NONE = new Obstacles(Set.of(), Set.of());

    boolean isEmpty() {
        return pages.isEmpty() && links.isEmpty();
    }

    boolean block(long link) {
        return pages.contains(Pairs.from(link)) || pages.contains(Pairs.to(link)) || links.contains(link);
    }
}
