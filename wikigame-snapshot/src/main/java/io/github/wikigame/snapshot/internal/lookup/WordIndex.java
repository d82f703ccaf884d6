package io.github.wikigame.snapshot.internal.lookup;

import io.github.wikigame.WikiSourceException;
import io.github.wikigame.snapshot.internal.format.Graph;
import io.github.wikigame.snapshot.internal.format.MappedArray;
import io.github.wikigame.snapshot.internal.format.Section;
import io.github.wikigame.snapshot.internal.format.SnapshotFile;

/**
 * The sections that join words and titles, both ways. A title is known here by its <i>rank</i>: the titles of the best
 * linked article come first. The ranks of the titles that have a word are its <i>postings</i>.
 */
public final class WordIndex {
    /** The sorted words, one after another, in UTF-16. */
    public static final Section WORD_CHARS = new Section("WORD_CHARS");
    /** Where each word starts. */
    public static final Section WORD_STARTS = new Section("WORD_STARTS");
    /** Each word's postings, ascending. */
    public static final Section POSTINGS = new Section("POSTINGS");
    /** Where each word's postings start. */
    public static final Section POSTING_STARTS = new Section("POSTING_STARTS");
    /** The lowest posting of each block of words. */
    public static final Section BLOCK_RANKS = new Section("BLOCK_RANKS");
    /** Each title's words. */
    public static final Section RANK_WORDS = new Section("RANK_WORDS");
    /** Where each title's words start. */
    public static final Section RANK_STARTS = new Section("RANK_STARTS");
    /** The page that each title stands for. */
    public static final Section RANK_PAGES = new Section("RANK_PAGES");

    /** The words in a block. */
    public static final int BLOCK = 64;

    final Vocabulary vocabulary;
    final MappedArray postings;
    final MappedArray postingStarts;
    final MappedArray blockRanks;
    final MappedArray rankWords;
    final MappedArray rankStarts;
    final MappedArray rankPages;

    /** Finds the sections, and reads none. */
    WordIndex(Graph graph) {
        SnapshotFile file = graph.file();
        this.postings = file.optional(POSTINGS)
                .orElseThrow(() -> new WikiSourceException("There is no search index in " + graph
                        + ", which an earlier release wrote. Import it again to search it."));
        this.vocabulary = new Vocabulary(file.section(WORD_CHARS), file.section(WORD_STARTS));
        this.postingStarts = file.section(POSTING_STARTS);
        this.blockRanks = file.section(BLOCK_RANKS);
        this.rankWords = file.section(RANK_WORDS);
        this.rankStarts = file.section(RANK_STARTS);
        this.rankPages = file.section(RANK_PAGES);
    }
}
