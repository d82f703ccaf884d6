package io.github.wikigame.snapshot.internal.lookup;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.wikigame.snapshot.internal.format.Graph;
import io.github.wikigame.snapshot.internal.format.MappedArray;
import io.github.wikigame.snapshot.internal.format.Range;
import io.github.wikigame.snapshot.internal.format.Section;
import io.github.wikigame.snapshot.internal.format.TitleIndex;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntFunction;
import java.util.stream.Stream;

/**
 * Finds the titles that equal a text, whatever their letter case. It narrows the sorted names by each case of one
 * character after another, so it needs no index and follows only spellings that some title has.
 */
final class EqualTitles {
    /** Letters that the capital or the small form of their equals does not lead to. */
    private static final String ONE_WAY = "İıςẞ";

    private final TitleIndex titles;
    private final MappedArray bytes;
    private final MappedArray starts;
    private final String text;
    private final List<Integer> found = new ArrayList<>();

    private EqualTitles(Graph graph, String text) {
        this.titles = graph.titles();
        this.bytes = graph.file().section(Section.NAME_BYTES);
        this.starts = graph.file().section(Section.NAME_STARTS);
        this.text = Normalizer.normalize(text, Normalizer.Form.NFC);
    }

    /** Puts the titles that equal the text before some others, each as {@code shown} words the number of its name. */
    static List<String> before(List<String> others, Graph graph, String text, IntFunction<String> shown, int limit) {
        EqualTitles equal = new EqualTitles(graph, text);
        equal.collect(new Range(0, graph.titles().names()), 0, 0);
        if (equal.found.isEmpty()) {
            return others;
        }
        equal.found.sort(Comparator.comparing(equal::differsInCase)
                .thenComparing(equal::isRedirect)
                .thenComparing(name -> -graph.backlinks().degree(graph.titles().pageOfName(name))));
        return Stream.concat(equal.found.stream().map(shown::apply), others.stream())
                .distinct()
                .limit(limit)
                .toList();
    }

    private boolean differsInCase(int name) {
        return !Arrays.equals(titles.bytesOf(name), text.getBytes(UTF_8));
    }

    private boolean isRedirect(int name) {
        return titles.nameOfPage(titles.pageOfName(name)) != name;
    }

    /** Takes names whose first {@code length} bytes are one spelling of the text before {@code at}. */
    private void collect(Range names, int length, int at) {
        if (at == text.length()) {
            if (!names.isEmpty() && starts.get(names.from() + 1L) - starts.get(names.from()) == length) {
                found.add(names.from());
            }
            return;
        }
        int typed = text.codePointAt(at);
        for (int spelling : spellingsOf(typed)) {
            byte[] next = Character.toString(spelling).getBytes(UTF_8);
            int from = names.first(name -> compare(name, length, next) >= 0);
            if (from < names.to() && compare(from, length, next) == 0) {
                int to = new Range(from + 1, names.to()).first(name -> compare(name, length, next) > 0);
                collect(new Range(from, to), length + next.length, at + Character.charCount(typed));
            }
        }
    }

    private static Set<Integer> spellingsOf(int c) {
        if (c == ' ' || c == '_') {
            return new TreeSet<>(List.of((int) ' ', (int) '_'));
        }
        int small = folded(c);
        Set<Integer> spellings =
                new TreeSet<>(List.of(c, small, Character.toUpperCase(small), Character.toTitleCase(small)));
        for (int i = 0; i < ONE_WAY.length(); i++) {
            if (folded(ONE_WAY.charAt(i)) == small) {
                spellings.add((int) ONE_WAY.charAt(i));
            }
        }
        return spellings;
    }

    private static int folded(int c) {
        return Character.toLowerCase(Character.toUpperCase(c));
    }

    private int compare(int name, int offset, byte[] next) {
        long start = starts.get(name) + offset;
        long end = starts.get(name + 1L);
        int difference = 0;
        for (int i = 0; i < next.length && difference == 0; i++) {
            difference = start + i < end ? (int) bytes.get(start + i) - Byte.toUnsignedInt(next[i]) : -1;
        }
        return difference;
    }
}
