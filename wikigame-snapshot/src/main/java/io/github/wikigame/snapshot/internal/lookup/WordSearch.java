package io.github.wikigame.snapshot.internal.lookup;

import io.github.wikigame.internal.Checks;
import io.github.wikigame.snapshot.internal.format.Graph;
import io.github.wikigame.snapshot.internal.format.Range;
import io.github.wikigame.snapshot.internal.format.TitleIndex;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * One search for the best linked articles with some words in a title. It reads the postings of the rarest word, and looks
 * for the other words in each of those titles. Once it holds enough articles, it skips all that rank below them.
 */
public final class WordSearch {
    /** With one mistake, a shorter word could be nearly any. */
    private static final int MIN_TYPO_CHARS = 4;

    private final WordIndex index;
    private final int limit;
    private final TreeMap<Integer, Integer> pagesByRank = new TreeMap<>();
    private final Set<Integer> seenPages = new HashSet<>();
    private long rankToBeat = Long.MAX_VALUE;

    private WordSearch(WordIndex index, int limit) {
        this.index = index;
        this.limit = limit;
    }

    /** Returns the articles' own titles: those with a title that equals the text, and then the best linked. */
    public static List<String> search(Graph graph, String text, int limit) {
        Checks.that(
                text.length() <= TitleIndex.MAX_BYTES,
                "The text to search for is longer than " + TitleIndex.MAX_BYTES + " characters. Give a few words.");
        WordSearch search = new WordSearch(new WordIndex(graph), limit);
        List<String> typed = new Words().ofQuery(text);
        if (limit > 0 && !typed.isEmpty()) {
            search.find(typed);
        }
        TitleIndex titles = graph.titles();
        List<String> found =
                search.pagesByRank.values().stream().map(titles::titleOf).toList();
        // An equal title has all the words, so it cannot be missing from a list with room, and one article has no
        // order.
        return !typed.isEmpty() && found.size() < Math.min(2, limit)
                ? found
                : EqualTitles.before(
                        found, graph, text.strip(), name -> titles.titleOf(titles.pageOfName(name)), limit);
    }

    private void find(List<String> typed) {
        collect(termsOf(typed));
        if (!pagesByRank.isEmpty()) {
            return;
        }
        for (String mistyped : new HashSet<>(typed)) {
            if (mistyped.length() >= MIN_TYPO_CHARS) {
                List<String> others = new ArrayList<>(typed);
                others.remove(mistyped);
                List<Term> terms = termsOf(others);
                if (terms.stream().allMatch(term -> term.postings > 0)) {
                    terms.add(new Term(index.vocabulary.nearlyStartingWith(mistyped), 1));
                    collect(terms);
                }
            }
        }
    }

    /** Each typed word needs a word of its own, so "new n" asks for two that start with n. */
    private List<Term> termsOf(List<String> typed) {
        List<Term> terms = new ArrayList<>();
        for (String prefix : new HashSet<>(typed)) {
            long needed = typed.stream().filter(word -> word.startsWith(prefix)).count();
            terms.add(new Term(List.of(index.vocabulary.startingWith(prefix)), (int) needed));
        }
        return terms;
    }

    private void collect(List<Term> terms) {
        Term rarest = Collections.min(terms, Comparator.comparingLong(term -> term.postings));
        Term[] unproven =
                terms.stream().filter(term -> term != rarest || term.needed > 1).toArray(Term[]::new);
        for (Range words : rarest.ranges) {
            for (int word = words.from(); word < words.to(); ) {
                int block = word / WordIndex.BLOCK;
                if (index.blockRanks.get(block) < rankToBeat) {
                    collect(word++, unproven);
                } else {
                    word = (block + 1) * WordIndex.BLOCK;
                }
            }
        }
    }

    private void collect(int word, Term[] terms) {
        for (long at = index.postingStarts.get(word), end = index.postingStarts.get(word + 1L); at < end; at++) {
            int rank = (int) index.postings.get(at);
            if (rank >= rankToBeat) {
                return;
            }
            if (hasAll(rank, terms)) {
                keep(rank);
            }
        }
    }

    private boolean hasAll(int rank, Term[] terms) {
        for (Term term : terms) {
            if (!term.isIn(rank)) {
                return false;
            }
        }
        return true;
    }

    /** An article's titles have neighbouring ranks, so whichever is found first gives it its place. */
    private void keep(int rank) {
        int page = (int) index.rankPages.get(rank);
        if (seenPages.add(page)) {
            pagesByRank.put(rank, page);
            if (pagesByRank.size() > limit) {
                pagesByRank.pollLastEntry();
            }
            if (pagesByRank.size() == limit) {
                rankToBeat = pagesByRank.lastKey();
            }
        }
    }

    /** The words that a typed one may stand for, and how many of them a title needs. */
    private final class Term {
        private final List<Range> ranges = new ArrayList<>();
        private final int[] bounds;
        private final int needed;
        private final long postings;

        Term(List<Range> overlapping, int needed) {
            overlapping.stream()
                    .filter(range -> !range.isEmpty())
                    .sorted(Comparator.comparingInt(Range::from))
                    .forEachOrdered(this::merge);
            this.bounds = ranges.stream()
                    .flatMapToInt(range -> IntStream.of(range.from(), range.to()))
                    .toArray();
            this.needed = needed;
            this.postings = ranges.stream()
                    .mapToLong(range -> index.postingStarts.get(range.to()) - index.postingStarts.get(range.from()))
                    .sum();
        }

        private void merge(Range next) {
            int last = ranges.size() - 1;
            if (last >= 0 && ranges.get(last).to() >= next.from()) {
                Range previous = ranges.get(last);
                ranges.set(last, new Range(previous.from(), Math.max(previous.to(), next.to())));
            } else {
                ranges.add(next);
            }
        }

        boolean isIn(int rank) {
            int found = 0;
            for (long at = index.rankStarts.get(rank), end = index.rankStarts.get(rank + 1L); at < end; at++) {
                // A word is in a range if it is at an even bound, or would go in before an odd one.
                if (Arrays.binarySearch(bounds, (int) index.rankWords.get(at)) % 2 == 0) {
                    found++;
                }
            }
            return found >= needed;
        }
    }
}
