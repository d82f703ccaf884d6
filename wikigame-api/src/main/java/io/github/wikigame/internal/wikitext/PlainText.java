package io.github.wikigame.internal.wikitext;

import java.util.HashMap;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** Gives short stretches of a page's prose as a reader sees them. */
final class PlainText {
    /** How much wikitext is looked at, which bounds the cost of the patterns. */
    private static final int WINDOW = 400;

    private static final int CONTEXT = 60;
    private static final String GAP = String.valueOf(Preprocessor.MARK);
    private static final Pattern LINK =
            Pattern.compile("\\[\\[(?:[^\\[\\]|]*+\\||:)?+([^\\[\\]]*+)]]|\\[(?:https?:)?//\\S*+ ?([^\\[\\]]*+)]");
    private static final Pattern LINE_BREAK =
            Pattern.compile("(?i)</?(?:br|hr|p|div|center|blockquote|li|dd|dt)\\b[^<>]*+>");
    private static final Pattern MARKUP = Pattern.compile("'{2,}+|</?[A-Za-z][^<>]*+>");
    private static final Pattern MARKUP_SIGN = Pattern.compile("[\\[\\]<>'|!=*#:]");
    private static final Pattern UP_TO_LAST_BREAK = Pattern.compile("^(?:.*(?:\\||!!|\\[\\[|]]))?[ *#:;!=]*+");
    private static final Pattern FROM_FIRST_BREAK = Pattern.compile("(?:\\||!!|\\[\\[|]]|=+ *$).*");

    private final String text;
    private final String prose;
    private final NavigableMap<Integer, Preprocessor.Hidden> literals = new TreeMap<>();

    PlainText(String text, Preprocessor parts) {
        this.text = text;
        this.prose = parts.prose.toString();
        parts.literals.forEach(literal -> literals.put(literal.mark(), literal));
    }

    /** Returns a label that stands outside the prose. */
    static String ofLabel(String wikitext) {
        PlainText label = new PlainText(wikitext, new Preprocessor(wikitext));
        return label(label.source(0, label.prose.length()));
    }

    /** Returns a link's words, with those of its trail, and a line end wherever the page breaks the line. */
    String label(WikiLink link, int trailEnd) {
        String inside = link.hasLabel() ? source(link.bar() + 1, link.to() - 2) : link.label();
        return label(inside + source(link.to(), trailEnd));
    }

    /** Returns the text before a position, from its own line, table cell or caption. What is unknown is a {@link #GAP}. */
    String before(int position) {
        String line = source(Math.max(position - WINDOW, prose.lastIndexOf('\n', position - 1) + 1), position);
        return shown(line, UP_TO_LAST_BREAK);
    }

    /** Returns the text after a position, likewise. */
    String after(int position) {
        return shown(source(position, endOfLine(position)), FROM_FIRST_BREAK);
    }

    /** Joins a label and a few words on either side. */
    static String context(String before, String label, String after) {
        String first = oneLine(before);
        String last = oneLine(after).stripTrailing();
        if (first.length() > CONTEXT) {
            int space = first.indexOf(' ', first.length() - CONTEXT);
            first = first.substring(space < 0 ? first.offsetByCodePoints(first.length(), -CONTEXT / 2) : space + 1);
        }
        if (last.length() > CONTEXT) {
            int space = last.lastIndexOf(' ', CONTEXT);
            last = last.substring(0, space <= 0 ? last.offsetByCodePoints(0, CONTEXT / 2) : space);
        }
        return first + oneLine(label) + last;
    }

    /** Returns the section that a position is in. As in MediaWiki, a heading that comes again gets a number in its anchor. */
    Wikitext.Section sectionAt(int position) {
        Wikitext.Section section = Wikitext.Section.LEAD;
        Map<String, Integer> nextNumbers = new HashMap<>();
        for (int start = 0; start <= position; start = endOfLine(start) + 1) {
            String line = prose.startsWith("=", start)
                    ? prose.substring(start, endOfLine(start)).stripTrailing()
                    : "";
            int level = 0;
            while (level < 6
                    && 2 * level + 2 < line.length()
                    && line.charAt(level) == '='
                    && line.charAt(line.length() - 1 - level) == '=') {
                level++;
            }
            if (level > 0) {
                String heading = label(source(start + level, start + line.length() - level));
                String name = heading.replace("\n", "").replaceAll("[ _]+", "_");
                String anchor = name;
                while (nextNumbers.putIfAbsent(caseless(anchor), 2) != null) {
                    anchor = name + "_" + (nextNumbers.merge(caseless(name), 1, Integer::sum) - 1);
                }
                section = new Wikitext.Section(oneLine(heading), anchor);
            }
        }
        return section;
    }

    /** Returns a stretch of the prose, with the text of each nowiki in it, escaped. */
    private String source(int from, int end) {
        int to = Math.min(end, from + WINDOW);
        StringBuilder source = new StringBuilder();
        int at = from;
        for (Preprocessor.Hidden literal : literals.subMap(from, to).values()) {
            String element = text.substring(literal.from(), Math.min(literal.to(), literal.from() + WINDOW));
            String content = element.replaceFirst("^<[^>]*>", "").replaceFirst("(?i)</nowiki\\s*>$", "");
            // The empty tag keeps apart what the element kept apart, such as two apostrophes.
            source.append(prose, at, literal.mark())
                    .append(MARKUP_SIGN
                            .matcher(content)
                            .replaceAll(sign -> "&#" + (int) sign.group().charAt(0) + ";"))
                    .append("<i>");
            at = literal.mark() + 1;
        }
        return source.append(prose, at, to).toString();
    }

    private static String label(String source) {
        return Entities.decode(withoutMarkup(source).replace(GAP, ""))
                .replaceAll("\\h+", " ")
                .replaceAll(" ?\n[ \n]*", "\n")
                .strip();
    }

    private static String shown(String source, Pattern beyondTheCell) {
        return Entities.decode(beyondTheCell
                        .matcher(withoutMarkup(source).replace('\n', ' '))
                        .replaceFirst(""))
                .replaceAll("[\\s\\h]+", " ");
    }

    private static String withoutMarkup(String source) {
        String words = LINK.matcher(source.replaceAll("\\s", " ")).replaceAll("$1$2");
        return MARKUP.matcher(LINE_BREAK.matcher(words).replaceAll("\n")).replaceAll("");
    }

    private static String oneLine(String words) {
        return words.replace(GAP, "").replaceAll("\\s+", " ");
    }

    /** MediaWiki ignores the case of ASCII letters alone. */
    private static String caseless(String anchor) {
        return anchor.chars()
                .map(c -> c < 0x80 ? Character.toLowerCase(c) : c)
                .collect(StringBuilder::new, StringBuilder::appendCodePoint, StringBuilder::append)
                .toString();
    }

    private int endOfLine(int position) {
        int end = prose.indexOf('\n', position);
        return end < 0 ? prose.length() : end;
    }
}
