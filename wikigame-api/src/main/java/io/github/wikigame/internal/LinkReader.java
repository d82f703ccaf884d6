package io.github.wikigame.internal;

import io.github.wikigame.PageNotFoundException;

/**
 * A source as the search by title sees it: each call is one round trip, and answers a question about many titles.
 * Questions and answers are immutable values, so they can be cached.
 */
public interface LinkReader {
    /** Says what the source does well. */
    Abilities abilities();

    /** Finds the articles that typed titles stand for. */
    Resolution resolve(Lookup lookup, Call call);

    /** Reads one reply. A page that does not exist has no links, or is a {@link PageNotFoundException}. */
    Reply read(Query query, Call call);

    /**
     * What a source does well.
     *
     * @param batchSize the most pages in one question
     * @param concurrency the most calls that it is worth one game having in flight
     * @param lookAhead the most names in {@link Query.Expand#lookAhead()}, which is zero if it cannot look ahead
     * @param meetSize the most pages a side for which one {@link Query.Between} beats expanding, or zero
     * @param forwardCost what reading a page's links costs, if reading its backlinks costs one
     */
    record Abilities(int batchSize, int concurrency, int lookAhead, int meetSize, double forwardCost) {
        /** A source that is as quick in both directions. */
        public Abilities(int batchSize, int concurrency, int lookAhead, int meetSize) {
            this(batchSize, concurrency, lookAhead, meetSize, 1);
        }

        /** The same source, asked about one page at a time. */
        public Abilities unbatched() {
            return new Abilities(1, concurrency, 0, 0);
        }
    }
}
