package io.github.wikigame.snapshot.internal.lookup;

import io.github.wikigame.snapshot.internal.format.MappedArray;
import io.github.wikigame.snapshot.internal.format.Range;
import java.util.ArrayList;
import java.util.List;

/** The words of all titles. They are sorted, so those with one beginning are a range, like a node of a trie. */
record Vocabulary(MappedArray chars, MappedArray starts) {
    private static final int ENDED = -1;

    Range startingWith(String prefix) {
        return narrow(all(), 0, prefix);
    }

    /** Finds the words that start with the prefix once a character of it is dropped, added, changed or swapped. */
    List<Range> nearlyStartingWith(String prefix) {
        List<Range> found = new ArrayList<>();
        Range before = all();
        for (int at = 0; at < prefix.length() && !before.isEmpty(); at++) {
            String typed = prefix.substring(at, at + 1);
            String after = prefix.substring(at + 1);
            found.add(narrow(before, at, after));
            if (!after.isEmpty()) {
                found.add(narrow(before, at, after.charAt(0) + typed + after.substring(1)));
                for (Range branch : branches(before, at)) {
                    found.add(narrow(branch, at + 1, after));
                    found.add(narrow(branch, at + 1, typed + after));
                }
            }
            before = narrow(before, at, typed);
        }
        return found;
    }

    private Range all() {
        return new Range(0, (int) starts.count() - 1);
    }

    /** Parts words that agree before a position by their character there. */
    private List<Range> branches(Range words, int at) {
        List<Range> branches = new ArrayList<>();
        for (int from = words.from(), to; from < words.to(); from = to) {
            int character = charAt(from, at);
            to = new Range(from + 1, words.to()).first(word -> charAt(word, at) > character);
            branches.add(new Range(from, to));
        }
        return branches;
    }

    /** Of words that agree before a position, keeps those that go on with the text. */
    private Range narrow(Range words, int at, String text) {
        int from = words.first(word -> compare(word, at, text) >= 0);
        return from == words.to() || compare(from, at, text) != 0
                ? new Range(from, from)
                : new Range(from, new Range(from, words.to()).first(word -> compare(word, at, text) > 0));
    }

    private int compare(int word, int at, String text) {
        int difference = 0;
        for (int i = 0; i < text.length() && difference == 0; i++) {
            difference = charAt(word, at + i) - text.charAt(i);
        }
        return difference;
    }

    private int charAt(int word, int at) {
        long position = starts.get(word) + at;
        return position < starts.get(word + 1L) ? (int) chars.get(position) : ENDED;
    }
}
