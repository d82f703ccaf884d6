package io.github.wikigame.internal.wikitext;

import java.util.regex.Pattern;

/** Gives short stretches of prose as a reader sees them. */
final class PlainText {
    /** How much wikitext is looked at, which bounds the cost of the patterns. */
    private static final int WINDOW = 400;

    private static final int CONTEXT = 60;
    private static final Pattern LINK =
            Pattern.compile("\\[\\[(?:[^\\[\\]|]*+\\||:)?+([^\\[\\]]*+)]]|\\[(?:https?:)?//\\S*+ ?([^\\[\\]]*+)]");
    private static final Pattern MARKUP = Pattern.compile("'{2,}+|</?[A-Za-z][^<>]*+>|" + Preprocessor.MARK);
    private static final Pattern UP_TO_LAST_BREAK = Pattern.compile("^(?:.*(?:\\||!!|\\[\\[|]]))?[ *#:;!=]*+");
    private static final Pattern FROM_FIRST_BREAK = Pattern.compile("(?:\\||!!|\\[\\[|]]|=+ *$).*");

    private PlainText() {}

    static String of(String wikitext) {
        String window = wikitext.substring(0, Math.min(WINDOW, wikitext.length()));
        return Entities.decode(
                        MARKUP.matcher(LINK.matcher(window).replaceAll("$1$2")).replaceAll(""))
                .replaceAll("[\\s\\h]+", " ");
    }

    /** Returns the last words before a position, from its own line, table cell or caption. */
    static String before(String prose, int position) {
        String line =
                of(prose.substring(Math.max(position - WINDOW, prose.lastIndexOf('\n', position - 1) + 1), position));
        String words = UP_TO_LAST_BREAK.matcher(line).replaceFirst("");
        if (words.length() <= CONTEXT) {
            return words;
        }
        int space = words.indexOf(' ', words.length() - CONTEXT);
        return words.substring(space < 0 ? words.offsetByCodePoints(words.length(), -CONTEXT / 2) : space + 1);
    }

    /** Returns the first words after a position, likewise. */
    static String after(String prose, int position) {
        int lineEnd = prose.indexOf('\n', position);
        String words = FROM_FIRST_BREAK
                .matcher(of(prose.substring(position, lineEnd < 0 ? prose.length() : lineEnd)))
                .replaceFirst("")
                .stripTrailing();
        if (words.length() <= CONTEXT) {
            return words;
        }
        int space = words.lastIndexOf(' ', CONTEXT);
        return words.substring(0, space <= 0 ? words.offsetByCodePoints(0, CONTEXT / 2) : space);
    }

    /** Returns the heading of the section that a position is in, or nothing in the lead. */
    static String sectionAt(String prose, int position) {
        for (int end = prose.indexOf('\n', position), start; ; end = start - 1) {
            end = end < 0 ? prose.length() : end;
            start = prose.lastIndexOf('\n', end - 1) + 1;
            String line =
                    prose.startsWith("=", start) ? prose.substring(start, end).stripTrailing() : "";
            int level = 0;
            while (level < 6
                    && 2 * level + 2 < line.length()
                    && line.charAt(level) == '='
                    && line.charAt(line.length() - 1 - level) == '=') {
                level++;
            }
            if (level > 0 || start == 0) {
                return of(line.substring(level, level > 0 ? line.length() - level : 0))
                        .strip();
            }
        }
    }
}
