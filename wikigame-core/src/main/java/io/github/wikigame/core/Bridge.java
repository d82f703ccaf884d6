package io.github.wikigame.core;

import io.github.wikigame.internal.LinkReader;
import io.github.wikigame.internal.Query;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Asks the source whether pages of the forward side link to pages of the backward side. Where a source can tell, that is
 * cheaper than reading either side's lists.
 *
 * @param examines the length of which every path is seen by the end of the sweep; zero for a sample, which may find a
 *     path but rules none out
 */
record Bridge(Sweep sweep, int examines) {
    private static final int SAMPLES_PER_FULL_SIZE = 5;

    /** Tests one whole frontier against the other, or returns null if they are too large or that length is examined. */
    static @Nullable Bridge whole(Side forward, Side backward, int examined, LinkReader.Abilities abilities) {
        boolean fits = Math.max(forward.frontier().size(), backward.frontier().size()) <= abilities.meetSize();
        return fits && examined == forward.depth() + backward.depth()
                ? between(forward.frontier(), backward.frontier(), examined + 1, abilities)
                : null;
    }

    /**
     * Tests a few pages of a large or unfinished level for a path of the next length, of which there are often many.
     * Returns null if there is no such level yet.
     */
    static @Nullable Bridge sample(Side forward, Side backward, int examined, LinkReader.Abilities abilities) {
        int size = Math.max(1, abilities.meetSize() / SAMPLES_PER_FULL_SIZE);
        List<String> sources = forward.frontier();
        List<String> targets = backward.frontier();
        if (examined == forward.depth() + backward.depth()) {
            if (targets.size() <= 2 * size && sources.size() <= abilities.meetSize()) {
                return null;
            }
        } else if (backward.nextFrontier().size() >= size) {
            targets = backward.nextFrontier();
        } else if (forward.nextFrontier().size() >= size) {
            sources = forward.nextFrontier();
        } else {
            return null;
        }
        return between(first(sources, abilities.meetSize()), first(targets, size), 0, abilities);
    }

    private static Bridge between(
            List<String> sources, List<String> targets, int examines, LinkReader.Abilities abilities) {
        List<String> fixed = List.copyOf(targets);
        return new Bridge(
                new Sweep(sources, abilities.batchSize(), true, batch -> new Query.Between(batch, fixed)), examines);
    }

    private static List<String> first(List<String> pages, int most) {
        return pages.stream().limit(most).toList();
    }
}
