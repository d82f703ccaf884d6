package io.github.wikigame.core.internal.paths;

import java.text.BreakIterator;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Fits titles into boxes. No font is at hand, so widths are generous guesses, in ems. */
final class Labels {
    static final double LINE_EMS = 11.5;
    static final int MAX_LINES = 3;

    private Labels() {}

    /** Breaks a title into lines, at spaces where it can, and ends with an ellipsis if it does not fit. */
    static List<String> lines(String title) {
        List<String> lines = new ArrayList<>();
        String rest = printable(title).strip();
        while (!rest.isEmpty() && lines.size() < MAX_LINES) {
            int end = fittingChars(rest, LINE_EMS);
            if (end < rest.length() && lines.size() == MAX_LINES - 1) {
                lines.add(rest.substring(0, fittingChars(rest, LINE_EMS - 1)) + "…");
                break;
            }
            int space = rest.lastIndexOf(' ', end);
            end = end < rest.length() && space > 0 ? space : end;
            lines.add(rest.substring(0, end));
            rest = rest.substring(end).strip();
        }
        return lines;
    }

    /** Replaces the characters that XML cannot hold. A user's own source may have any in its titles. */
    static String printable(String text) {
        StringBuilder kept = new StringBuilder();
        text.codePoints()
                .forEach(c -> kept.appendCodePoint(
                        c < ' ' || c == 0xFFFE || c == 0xFFFF || Character.getType(c) == Character.SURROGATE
                                ? 0xFFFD
                                : c));
        return kept.toString();
    }

    private static int fittingChars(String text, double ems) {
        BreakIterator characters = BreakIterator.getCharacterInstance(Locale.ROOT);
        characters.setText(text);
        double width = 0;
        int end = 0;
        while (end < text.length()) {
            width += widthOf(text.codePointAt(end));
            if (width > ems) {
                break;
            }
            end = characters.following(end);
        }
        return end;
    }

    private static double widthOf(int c) {
        if (c >= 0x0900 || "MWmwЖШЩЮЫМФжшщюф".indexOf(c) >= 0) {
            return 1.05;
        }
        if (" .,:;'!()fijlrt".indexOf(c) >= 0) {
            return 0.38;
        }
        return Character.isUpperCase(c) ? 0.78 : 0.64;
    }
}
