package io.github.wikigame.internal.source;

import io.github.wikigame.internal.question.Question;

/**
 * What a source does well.
 *
 * @param batchSize the most pages in one question
 * @param concurrency the most calls that it is worth one game having in flight
 * @param namesPerTest the most names to look ahead for or to test against, or zero if it knows nothing of names
 * @param pagesPerTest the most pages a side for which one {@link Question.Between} beats expanding, or zero
 * @param forwardCost what reading a page's links costs, if reading its backlinks costs one
 * @param readsText whether its links come from the pages' text, and it answers {@link Question.Read} and {@link Question.RecordedBacklinks}
 * @param explains whether it answers {@link Question.Explain}
 * @param samples whether it answers {@link Question.Sample}
 */
public record Abilities(
        int batchSize,
        int concurrency,
        int namesPerTest,
        int pagesPerTest,
        double forwardCost,
        Lookups lookups,
        boolean readsText,
        boolean explains,
        boolean samples) {
    /** A source that can neither explain its links nor sample its articles. */
    public Abilities(
            int batchSize, int concurrency, int namesPerTest, int pagesPerTest, double forwardCost, Lookups lookups) {
        this(batchSize, concurrency, namesPerTest, pagesPerTest, forwardCost, lookups, false, false, false);
    }

    /** A source that only lists neighbours, as quickly in both directions. */
    public static Abilities of(int batchSize, int concurrency, Lookups lookups) {
        return new Abilities(batchSize, concurrency, 0, 0, 1, lookups);
    }

    /** The same source, able to test pages against names. */
    public Abilities testingNames(int names) {
        return new Abilities(
                batchSize, concurrency, names, pagesPerTest, forwardCost, lookups, readsText, explains, samples);
    }

    /** The same source, able to test pages against pages. */
    public Abilities testingPages(int pages, double forwardCost) {
        return new Abilities(
                batchSize, concurrency, namesPerTest, pages, forwardCost, lookups, readsText, explains, samples);
    }

    /** The same source, with or without links from the pages' text. */
    public Abilities readingText(boolean reads) {
        return new Abilities(
                batchSize, concurrency, namesPerTest, pagesPerTest, forwardCost, lookups, reads, explains, samples);
    }

    /** The same source, able to say more of a link than that it exists. */
    public Abilities explaining() {
        return new Abilities(
                batchSize, concurrency, namesPerTest, pagesPerTest, forwardCost, lookups, readsText, true, samples);
    }

    /** The same source, able to find articles without being given a title. */
    public Abilities sampling() {
        return new Abilities(
                batchSize, concurrency, namesPerTest, pagesPerTest, forwardCost, lookups, readsText, explains, true);
    }

    /** The same source, asked about one page at a time. */
    public Abilities unbatched() {
        return new Abilities(1, concurrency, 0, 0, 1, lookups, false, explains, samples);
    }

    /** What a {@link Question.Lookup} tells. */
    public enum Lookups {
        /** Nothing: every title stands for itself, so asking would be a wasted call. */
        NONE,
        /** What a title stands for. Only asking for its links shows that the page exists. */
        SPELLING,
        /** What a title stands for, and that the page exists. */
        PROVING
    }
}
