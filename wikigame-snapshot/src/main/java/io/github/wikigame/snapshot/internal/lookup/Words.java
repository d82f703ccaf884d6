package io.github.wikigame.snapshot.internal.lookup;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Splits text into words without case, accents or punctuation. What it returns is part of the file format. It remembers
 * the characters that it has folded, and so is for one thread.
 */
public final class Words {
    private static final char SPACE = ' ';
    private static final char PUNCTUATION = '-';

    /**
     * Characters that stay as they are, since Java 17 and 25 would fold them differently: some that Unicode has added since
     * version 13, and the planes where it adds most, except for mathematical letters and Adlam.
     */
    private static final Pattern KEPT =
            Pattern.compile("[\\u061D\\u0870-\\u089F\\u1B4E\\u1B4F\\u1B7D-\\u1B7F\\u1C89\\u20C0"
                    + "\\u2427-\\u2429\\u2C2F\\u2E53-\\u2E5D\\u2FFC-\\u2FFF\\u31E4-\\u31EF\\uA7C0\\uA7CB-\\uA7F4\\uFBC2\\uFD40-\\uFD4F"
                    + "\\uFDCF\\uFDFE\\uFDFF\\x{10000}-\\x{1D3FF}\\x{1D800}-\\x{1E8FF}\\x{1E960}-\\x{10FFFF}]");

    /** Accents, and the optional vowels of Hebrew and Arabic. Other marks, such as the vowels of Hindi, are letters. */
    private static final Pattern ACCENT = Pattern.compile(
            "[\\u0300-\\u036F\\u0483-\\u0489\\u0591-\\u05BD\\u05BF\\u05C1\\u05C2"
                    + "\\u05C7\\u0640\\u064B-\\u065F\\u0670\\u1AB0-\\u1AFF\\u1DC0-\\u1DFF\\u20D0-\\u20FF\\u3099\\u309A\\uFE00-\\uFE0F]");

    /** Leaves out the letters that look like apostrophes, as in Hawaiʻi. */
    private static final Pattern LETTER = Pattern.compile("[\\p{L}\\p{M}\\p{N}\\p{Cn}&&[^\\u02B9-\\u02BF]]");

    /** Small letters that Unicode does not take apart, and what people type for them. */
    private static final Map<String, String> PLAIN = Map.ofEntries(
            Map.entry("ß", "ss"),
            Map.entry("æ", "ae"),
            Map.entry("œ", "oe"),
            Map.entry("þ", "th"),
            Map.entry("ø", "o"),
            Map.entry("ł", "l"),
            Map.entry("đ", "d"),
            Map.entry("ð", "d"),
            Map.entry("ħ", "h"),
            Map.entry("ŧ", "t"),
            Map.entry("ŋ", "n"),
            Map.entry("ə", "e"),
            Map.entry("ґ", "г"));

    private final Map<Integer, String> folded = new HashMap<>();

    /** Returns the words of what somebody typed. */
    public List<String> ofQuery(String text) {
        return split(fold(text));
    }

    /** Returns a title's words, and also as one word those that only punctuation parts, so that "acdc" finds AC/DC. */
    public List<String> ofTitle(String title) {
        String text = fold(title);
        List<String> words = split(text);
        if (text.indexOf(PUNCTUATION) >= 0) {
            for (String parted : text.split(String.valueOf(SPACE), -1)) {
                List<String> joined = split(parted.replace(String.valueOf(PUNCTUATION), ""));
                joined.removeAll(split(parted));
                words.addAll(joined);
            }
        }
        return words;
    }

    /** In a script without spaces a word may start anywhere, so each character makes one with the next. */
    private static List<String> split(String text) {
        List<String> words = new ArrayList<>();
        for (int start = 0, next; start < text.length(); start = next) {
            int first = text.codePointAt(start);
            next = start + Character.charCount(first);
            if (isUnspaced(first)) {
                boolean paired = next < text.length() && isUnspaced(text.codePointAt(next));
                words.add(text.substring(start, paired ? text.offsetByCodePoints(next, 1) : next));
            } else if (isSpacedLetter(first)) {
                while (next < text.length() && isSpacedLetter(text.codePointAt(next))) {
                    next += Character.charCount(text.codePointAt(next));
                }
                words.add(text.substring(start, next));
            }
        }
        return words;
    }

    private static boolean isSpacedLetter(int c) {
        return c != SPACE && c != PUNCTUATION && !isUnspaced(c);
    }

    private static boolean isUnspaced(int c) {
        return (c >= 0x0E00 && c <= 0x109F) // Thai, Lao, Tibetan, Burmese
                || (c >= 0x1780 && c <= 0x17FF) // Khmer
                || (c >= 0x3005 && c <= 0x9FFF) // Japanese, Chinese
                || c >= 0x1F000; // Emoji, rare Chinese
    }

    private String fold(String text) {
        StringBuilder result = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); ) {
            int c = text.codePointAt(i);
            i += Character.charCount(c);
            if (c >= 'a' && c <= 'z') {
                result.append((char) c);
            } else {
                result.append(folded.computeIfAbsent(c, Words::foldCharacter));
            }
        }
        return result.toString();
    }

    private static String foldCharacter(int c) {
        String character = Character.toString(c);
        return KEPT.matcher(character).matches()
                ? character
                : Normalizer.normalize(character, Normalizer.Form.NFKD)
                        .codePoints()
                        .mapToObj(Words::foldPart)
                        .collect(Collectors.joining());
    }

    private static String foldPart(int c) {
        if (ACCENT.matcher(Character.toString(c)).matches()) {
            return "";
        }
        // By way of the capital, final sigma becomes sigma, and dotless i becomes i.
        String small = Character.toString(Character.toLowerCase(Character.toUpperCase(c)));
        if (LETTER.matcher(small).matches()) {
            return PLAIN.getOrDefault(small, small);
        }
        return String.valueOf(c == '_' || Character.isWhitespace(c) ? SPACE : PUNCTUATION);
    }
}
