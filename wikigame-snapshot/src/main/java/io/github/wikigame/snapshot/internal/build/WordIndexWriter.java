package io.github.wikigame.snapshot.internal.build;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.wikigame.internal.source.Call;
import io.github.wikigame.snapshot.internal.format.Graph;
import io.github.wikigame.snapshot.internal.format.IntPairs;
import io.github.wikigame.snapshot.internal.format.SectionWriter;
import io.github.wikigame.snapshot.internal.format.TitleIndex;
import io.github.wikigame.snapshot.internal.lookup.WordIndex;
import io.github.wikigame.snapshot.internal.lookup.Words;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Writes the sections of {@link WordIndex}, from the titles and backlinks that are already in the file. */
final class WordIndexWriter {
    private final Graph graph;
    private final TitleIndex titles;
    private final SectionWriter out;

    /** Holds big-endian UTF-16, whose bytes sort as its characters do. */
    private final TitleTable vocabulary = new TitleTable();

    private final int[] rankPages;
    private final int[] wordCounts;
    private int[] words = new int[0];
    private int wordsRead;

    /** The words that some title has, in their order in the file. */
    private int[] sortedWords = new int[0];

    /** How often each of those is used. */
    private int[] counts = new int[0];

    WordIndexWriter(Graph graph, SectionWriter out) {
        this.graph = graph;
        this.titles = graph.titles();
        this.out = out;
        this.rankPages = new int[titles.names()];
        this.wordCounts = new int[titles.names()];
    }

    /** Writes what has been {@link #read}. */
    void write() {
        out.section(WordIndex.RANK_PAGES, rankPages, graph.pages());
        writeVocabulary();
        out.section(WordIndex.RANK_WORDS, words, sortedWords.length);
        out.starts(WordIndex.RANK_STARTS, wordCounts);
        writePostings();
    }

    /** Sorts by falling backlinks, and then by the article's own title, and returns the first rank of each page. */
    private int[] rankPages() {
        int[] next = new int[graph.pages()];
        for (int name = 0; name < rankPages.length; name++) {
            next[titles.pageOfName(name)]++;
        }
        long[] keys = new long[graph.pages()];
        Arrays.setAll(keys, page -> IntPairs.of(-graph.backlinks().degree(page), titles.nameOfPage(page)));
        Arrays.sort(keys);
        for (int place = 0; place < keys.length; place++) {
            keys[place] = titles.pageOfName(IntPairs.to(keys[place]));
        }
        for (int place = 0, rank = 0; place < keys.length; place++) {
            int page = (int) keys[place];
            int end = rank + next[page];
            Arrays.fill(rankPages, rank, end, page);
            next[page] = rank;
            rank = end;
        }
        return next;
    }

    /**
     * Lists the words of one title after another, and counts each title's. It writes nothing.
     *
     * @param kept the words of an older file
     * @param sortedTitles each name's title number
     */
    void read(@Nullable KeptWords kept, int[] sortedTitles) {
        int[] next = rankPages();
        // For each rank its name, or the complement of its old rank, so that the words are read in about their old
        // order.
        int[] origins = new int[rankPages.length];
        for (int name = 0; name < origins.length; name++) {
            int oldRank = kept == null ? -1 : kept.rankOf(sortedTitles[name]);
            origins[next[titles.pageOfName(name)]++] = oldRank < 0 ? name : ~oldRank;
        }
        if (kept != null) {
            // They come first, and so keep their numbers.
            kept.forEachWord(this::numberOf);
        }
        IntConsumer append = this::append;
        Words splitter = new Words();
        Call call = Call.blocking();
        for (int rank = 0; rank < origins.length; rank++) {
            call.checkCancelled();
            int first = wordsRead;
            if (kept != null && origins[rank] < 0) {
                kept.copy(~origins[rank], append);
            } else {
                splitter.ofTitle(new String(titles.bytesOf(origins[rank]), UTF_8))
                        .forEach(word -> append(numberOf(word)));
            }
            wordCounts[rank] = wordsRead - first;
        }
        vocabulary.seal();
        words = Arrays.copyOf(words, wordsRead);
        sortWords();
    }

    private void append(int word) {
        words = GraphBuilder.withRoomFor(wordsRead, words);
        words[wordsRead++] = word;
    }

    private int numberOf(String word) {
        ByteBuffer bytes = ByteBuffer.allocate(Character.BYTES * word.length());
        for (int i = 0; i < word.length(); i++) {
            bytes.putChar(word.charAt(i));
        }
        return vocabulary.add(bytes.array(), 0, bytes.capacity());
    }

    /** Gives the words their numbers in the file, and leaves out kept ones that no title has any more. */
    private void sortWords() {
        int[] uses = new int[vocabulary.size()];
        for (int word : words) {
            uses[word]++;
        }
        sortedWords = vocabulary.sorted(IntStream.range(0, uses.length).filter(word -> uses[word] > 0));
        counts = Arrays.stream(sortedWords).map(word -> uses[word]).toArray();
        int[] numbers = new int[uses.length];
        for (int number = 0; number < sortedWords.length; number++) {
            numbers[sortedWords[number]] = number;
        }
        for (int i = 0; i < words.length; i++) {
            words[i] = numbers[words[i]];
        }
    }

    private void writeVocabulary() {
        out.begin(Character.MAX_VALUE);
        for (int word : sortedWords) {
            ByteBuffer bytes =
                    ByteBuffer.wrap(vocabulary.chunk(word), vocabulary.offset(word), vocabulary.length(word));
            while (bytes.hasRemaining()) {
                out.put(bytes.getChar());
            }
        }
        out.end(WordIndex.WORD_CHARS);
        out.starts(
                WordIndex.WORD_STARTS,
                Arrays.stream(sortedWords)
                        .map(word -> vocabulary.length(word) / Character.BYTES)
                        .toArray());
    }

    /** A counting sort by word, which keeps each word's ranks ascending. */
    private void writePostings() {
        int[] next = new int[counts.length];
        for (int word = 1; word < counts.length; word++) {
            next[word] = next[word - 1] + counts[word - 1];
        }
        int[] postings = new int[words.length];
        int[] blockRanks = new int[(counts.length + WordIndex.BLOCK - 1) / WordIndex.BLOCK];
        Arrays.fill(blockRanks, wordCounts.length);
        for (int rank = 0, at = 0; rank < wordCounts.length; rank++) {
            for (int end = at + wordCounts[rank]; at < end; at++) {
                postings[next[words[at]]++] = rank;
                int block = words[at] / WordIndex.BLOCK;
                blockRanks[block] = Math.min(blockRanks[block], rank);
            }
        }
        out.section(WordIndex.POSTINGS, postings, wordCounts.length);
        out.starts(WordIndex.POSTING_STARTS, counts);
        out.section(WordIndex.BLOCK_RANKS, blockRanks, wordCounts.length);
    }
}
