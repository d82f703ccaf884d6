package io.github.wikigame.internal;

/**
 * What a source does well.
 *
 * @param batchSize the most pages in one question
 * @param concurrency the most calls that it is worth one game having in flight
 * @param namesPerTest the most names to look ahead for or to test against, or zero if it knows nothing of names
 * @param pagesPerTest the most pages a side for which one {@link Question.Between} beats expanding, or zero
 * @param forwardCost what reading a page's links costs, if reading its backlinks costs one
 */
public record Abilities(int batchSize, int concurrency, int namesPerTest, int pagesPerTest, double forwardCost) {
    /** A source that only lists neighbours, as quickly in both directions. */
    public Abilities(int batchSize, int concurrency) {
        this(batchSize, concurrency, 0, 0, 1);
    }

    /** The same source, asked about one page at a time. */
    public Abilities unbatched() {
        return new Abilities(1, concurrency);
    }
}
