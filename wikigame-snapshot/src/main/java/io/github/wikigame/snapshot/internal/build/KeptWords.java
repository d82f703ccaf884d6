package io.github.wikigame.snapshot.internal.build;

import io.github.wikigame.snapshot.internal.format.Graph;
import io.github.wikigame.snapshot.internal.format.MappedArray;
import io.github.wikigame.snapshot.internal.format.SnapshotFile;
import io.github.wikigame.snapshot.internal.lookup.WordIndex;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntConsumer;

/** The words of an old file's names, which a new file takes over in place of splitting those names again. */
final class KeptWords {
    private final MappedArray chars;
    private final MappedArray wordStarts;
    private final MappedArray rankWords;
    private final MappedArray rankStarts;
    private final int[] rankByName;

    private KeptWords(Graph old) {
        SnapshotFile file = old.file();
        this.chars = file.section(WordIndex.WORD_CHARS);
        this.wordStarts = file.section(WordIndex.WORD_STARTS);
        this.rankWords = file.section(WordIndex.RANK_WORDS);
        this.rankStarts = file.section(WordIndex.RANK_STARTS);
        this.rankByName = ranksIn(old);
    }

    /** Returns a file's words, if it has a search index. */
    static Optional<KeptWords> of(Graph old) {
        return old.file().optional(WordIndex.POSTINGS).map(postings -> new KeptWords(old));
    }

    /** Returns a title's old rank, or -1 if it is new. The old names are the first titles, under the same numbers. */
    int rankOf(int title) {
        return title < rankByName.length ? rankByName[title] : -1;
    }

    /** Passes on every word, in the order of their numbers. */
    void forEachWord(Consumer<String> action) {
        for (int word = 0; word < wordStarts.count() - 1; word++) {
            action.accept(textOf(word));
        }
    }

    /** Passes on the words of an old rank, by their numbers. */
    void copy(int rank, IntConsumer words) {
        for (long at = rankStarts.get(rank), end = rankStarts.get(rank + 1L); at < end; at++) {
            words.accept((int) rankWords.get(at));
        }
    }

    private String textOf(int word) {
        StringBuilder text = new StringBuilder();
        for (long at = wordStarts.get(word), end = wordStarts.get(word + 1L); at < end; at++) {
            text.append((char) chars.get(at));
        }
        return text.toString();
    }

    /** A page's names have neighbouring ranks, in their own order. */
    private static int[] ranksIn(Graph old) {
        MappedArray rankPages = old.file().section(WordIndex.RANK_PAGES);
        int[] ranks = new int[old.titles().names()];
        int[] next = new int[old.pages()];
        for (int rank = ranks.length - 1; rank >= 0; rank--) {
            next[(int) rankPages.get(rank)] = rank;
        }
        Arrays.setAll(ranks, name -> next[old.titles().pageOfName(name)]++);
        return ranks;
    }
}
