package io.github.wikigame.internal.wikitext;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/**
 * Takes out of wikitext what is not its own prose, as MediaWiki's preprocessor finds it: comments, the contents of extension
 * tags, and balanced braces. It reads each character a bounded number of times, whatever the text.
 */
final class Preprocessor {
    /** Stands for what was taken out. No title can hold it, so it spoils a link's target and not its label. */
    static final char MARK = '\u007F';

    private static final Set<String> REFERENCES = Set.of("ref", "references");
    private static final Set<String> WITH_LINKS =
            Set.of("gallery", "imagemap", "indicator", "mapframe", "maplink", "langconvert");

    /** Dumps do not say which extensions a wiki has, so the list is fixed. */
    private static final Set<String> WITHOUT_LINKS = Set.of(
            "nowiki pre math chem ce syntaxhighlight source score timeline hiero inputbox categorytree templatedata templatestyles graph charinsert"
                    .split(" ", -1));

    private static final Set<String> TRANSPARENT = Set.of("noinclude", "/noinclude", "onlyinclude", "/onlyinclude");
    private static final int LONGEST_TAG = "syntaxhighlight".length();

    /** A table, since comparisons would branch one way on letters and the other on spaces. */
    private static final boolean[] MARKUP = new boolean[0x100];

    static {
        "[]{}<\n".chars().forEach(c -> MARKUP[c] = true);
    }

    final StringBuilder prose;

    /** The outermost parts that were taken out and may show links, in order. */
    final List<Hidden> hidden = new ArrayList<>();

    /** Every reference, also inside a template, in order. */
    final List<Hidden> references = new ArrayList<>();

    /** The elements whose text a reader sees as it is written, in order. */
    final List<Hidden> literals = new ArrayList<>();

    private final String text;
    private final Deque<Open> stack = new ArrayDeque<>();
    private final Set<String> neverClosed = new HashSet<>();
    private boolean noMoreTags;
    private int at;

    Preprocessor(String text) {
        this.text = text;
        this.prose = new StringBuilder(text.length());
        startLine();
        while (at < text.length()) {
            copyPlainText();
            if (at < text.length()) {
                readMarkup(text.charAt(at));
            }
        }
    }

    private void copyPlainText() {
        int end = at;
        while (end < text.length() && !isMarkup(text.charAt(end))) {
            end++;
        }
        prose.append(text, at, end);
        at = end;
    }

    private static boolean isMarkup(char c) {
        return MARKUP[c & 0xFF] && c <= 0xFF;
    }

    private void readMarkup(char c) {
        switch (c) {
            case '<' -> readTag();
            case '[', '{' -> open(c);
            case ']' -> close(']', '[');
            case '}' -> close('}', '{');
            default -> {
                if (isInside('=')) {
                    stack.pop();
                }
                copy(1);
                startLine();
            }
        }
    }

    /** Nothing closes inside a heading. In a template, a single sign at the start of a line ends a parameter's name. */
    private void startLine() {
        if (text.startsWith("==", at) || (text.startsWith("=", at) && !isInside('{'))) {
            stack.push(new Open('=', 1, at, prose.length()));
        }
    }

    private void open(char bracket) {
        int count = run(bracket, Integer.MAX_VALUE);
        if (count >= 2) {
            stack.push(new Open(bracket, count, at, prose.length()));
        }
        copy(count);
    }

    /** Square brackets share the stack, since braces do not close inside a link that is open. */
    private void close(char bracket, char opening) {
        int count = isInside(opening) ? run(bracket, Math.min(stack.element().count(), opening == '{' ? 3 : 2)) : 1;
        copy(count);
        if (count >= 2) {
            Open open = stack.pop();
            int left = open.count() - count;
            if (opening == '{') {
                hide(open.inText() + left, open.inProse() + left);
            }
            if (left >= 2) {
                stack.push(new Open(opening, left, open.inText(), open.inProse()));
            }
        }
    }

    private void readTag() {
        if (text.startsWith("<!--", at)) {
            int end = text.indexOf("-->", at + "<!--".length());
            at = end < 0 ? text.length() : end + "-->".length();
            return;
        }
        String name = tagName();
        boolean hides = REFERENCES.contains(name) || WITH_LINKS.contains(name) || WITHOUT_LINKS.contains(name);
        int tagEnd = hides || TRANSPARENT.contains(name) || name.equals("includeonly") ? endOfTag() : -1;
        if (tagEnd < 0) {
            copy(1);
            return;
        }
        int start = at;
        int end = TRANSPARENT.contains(name) || text.charAt(tagEnd - 2) == '/' ? tagEnd : endOfElement(name, tagEnd);
        if (!hides) {
            at = end < 0 ? text.length() : end;
        } else if (end < 0) {
            copy(tagEnd - at);
        } else {
            at = end;
            hideElement(name, start);
        }
    }

    private void hideElement(String name, int start) {
        if (name.equals("nowiki")) {
            literals.add(new Hidden(start, at, prose.length()));
        }
        if (WITHOUT_LINKS.contains(name)) {
            prose.append(MARK);
            return;
        }
        hide(start, prose.length());
        if (REFERENCES.contains(name)) {
            references.add(hidden.get(hidden.size() - 1));
        }
    }

    /** Puts the mark in place of all from a position up to here. */
    private void hide(int inText, int inProse) {
        for (List<Hidden> inside : List.of(hidden, literals)) {
            while (!inside.isEmpty() && inside.get(inside.size() - 1).from() >= inText) {
                inside.remove(inside.size() - 1);
            }
        }
        hidden.add(new Hidden(inText, at, inProse));
        prose.setLength(inProse);
        prose.append(MARK);
    }

    /** Returns the name after the angle bracket here, in small letters, or nothing if no tag starts here. */
    private String tagName() {
        int end = at + 1;
        while (end < text.length()
                && end - at <= LONGEST_TAG
                && (isAsciiLetter(text.charAt(end)) || (end == at + 1 && text.charAt(end) == '/'))) {
            end++;
        }
        boolean whole = end < text.length()
                && (isSpace(text.charAt(end)) || text.charAt(end) == '>' || text.startsWith("/>", end));
        return whole ? text.substring(at + 1, end).toLowerCase(Locale.ROOT) : "";
    }

    private int endOfTag() {
        int bracket = noMoreTags ? -1 : text.indexOf('>', at);
        noMoreTags = bracket < 0;
        return bracket < 0 ? -1 : bracket + 1;
    }

    /** Returns the position after the first end tag, or -1. A search in vain is made once for each name. */
    private int endOfElement(String name, int from) {
        for (int tag = neverClosed.contains(name) ? -1 : text.indexOf("</", from);
                tag >= 0;
                tag = text.indexOf("</", tag + 2)) {
            if (text.regionMatches(true, tag + 2, name, 0, name.length())) {
                int end = tag + 2 + name.length();
                while (end < text.length() && isSpace(text.charAt(end))) {
                    end++;
                }
                if (text.startsWith(">", end)) {
                    return end + 1;
                }
            }
        }
        neverClosed.add(name);
        return -1;
    }

    private boolean isInside(char bracket) {
        return !stack.isEmpty() && stack.element().bracket() == bracket;
    }

    private int run(char c, int most) {
        int count = 0;
        while (count < most && at + count < text.length() && text.charAt(at + count) == c) {
            count++;
        }
        return count;
    }

    private void copy(int chars) {
        prose.append(text, at, at + chars);
        at += chars;
    }

    private static boolean isAsciiLetter(char c) {
        return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
    }

    private static boolean isSpace(char c) {
        return c == ' ' || (c >= '\t' && c <= '\r');
    }

    /** A part of the text, and where its mark is in the prose. */
    record Hidden(int from, int to, int mark) {}

    private record Open(char bracket, int count, int inText, int inProse) {}
}
