package io.github.wikigame.internal.wikitext;

import java.util.ArrayList;
import java.util.List;

/**
 * A link in double square brackets, by its positions in a text.
 *
 * @param from where its brackets open
 * @param bar where its target ends, at a bar or at the closing brackets
 * @param to the position after the closing brackets
 */
record WikiLink(String text, int from, int bar, int to) {
    private static final String ILLEGAL = "<>[]{}|";

    /** Lists the links of a stretch of text. As in MediaWiki's parser, each must end before the next brackets open. */
    static List<WikiLink> allIn(String text, int from, int to) {
        String stretch = text.substring(from, to);
        List<WikiLink> links = new ArrayList<>();
        for (int open = stretch.indexOf("[["), next; open >= 0; open = next) {
            next = stretch.indexOf("[[", open + 2);
            int limit = next < 0 ? stretch.length() : next;
            int bar = open + 2;
            while (bar < limit && isLegal(stretch.charAt(bar))) {
                bar++;
            }
            int close = bar < limit && stretch.charAt(bar) == '|' ? closeFrom(stretch, bar + 2, limit) : bar;
            if (bar > open + 2 && close < limit && stretch.startsWith("]]", close)) {
                links.add(new WikiLink(text, from + open, from + bar, from + close + 2));
            }
        }
        return links;
    }

    /** Returns the target as it is written. */
    String target() {
        return text.substring(from + 2, bar);
    }

    boolean hasLabel() {
        return bar + 2 < to;
    }

    /** Returns the wikitext that a reader sees inside the brackets. */
    String label() {
        return hasLabel() ? text.substring(bar + 1, to - 2) : target().replaceFirst("^ *:", "");
    }

    private static int closeFrom(String text, int from, int limit) {
        int close = from;
        while (close < limit && !text.startsWith("]]", close)) {
            close++;
        }
        return close;
    }

    static boolean isLegal(char c) {
        return c >= ' ' && c != Preprocessor.MARK && ILLEGAL.indexOf(c) < 0;
    }
}
