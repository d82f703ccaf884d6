package io.github.wikigame.internal.title;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import io.github.wikigame.InvalidTitleException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.text.Normalizer;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Turns what a person typed or pasted into the titles to look up. Titles that came from a source never pass here. */
public final class Titles {
    /** MediaWiki's limit, which does not count a namespace's name. */
    public static final int MAX_BYTES = 255;

    private static final int MAX_TYPED_CHARS = 8192;
    private static final int MAX_QUOTED_CHARS = 120;
    private static final String ILLEGAL = "<>[]{}|";
    private static final Pattern URL = Pattern.compile("(?is)(?:https?:)?//[^/?#\\s]+([^?#]*)(?:\\?([^#]*))?(?:#.*)?");
    private static final Pattern TITLE_PARAMETER = Pattern.compile("(?:^|&)title=([^&]*)");
    private static final Pattern ARTICLE_PATH = Pattern.compile("/wiki/|/index\\.php/");
    private static final Pattern ESCAPE = Pattern.compile("%\\p{XDigit}{2}");
    private static final Pattern DIRECTION_MARKS = Pattern.compile("[\\u200E\\u200F\\u202A-\\u202E\\uFEFF]");
    private static final Pattern SPACES = Pattern.compile("[_\\h\\u2028\\u2029&&[^\\t]]+");
    private static final Pattern RELATIVE_PATH = Pattern.compile("(?:^|/)\\.\\.?(?:/|$)");

    private Titles() {}

    /** Returns the cleaned title, and then the same with a capital first letter if that differs. */
    public static List<String> candidates(String typed) {
        String title = clean(typed);
        String capitalised = capitalised(title);
        return capitalised.equals(title) ? List.of(title) : List.of(title, capitalised);
    }

    /** Uses title case, which leaves Georgian and ß alone as Wikimedia does; upper case would not. */
    public static String capitalised(String text) {
        return text.isEmpty()
                ? text
                : Character.toString(Character.toTitleCase(text.codePointAt(0)))
                        + text.substring(text.offsetByCodePoints(0, 1));
    }

    /**
     * Removes what is not part of a title: the rest of a URL, escapes, a section, underscores and stray spaces.
     *
     * @throws InvalidTitleException if what is left cannot be a title
     */
    public static String clean(String typed) {
        if (typed.length() > MAX_TYPED_CHARS) {
            throw new InvalidTitleException(typed, "it is longer than " + MAX_TYPED_CHARS + " characters");
        }
        String title = decode(withoutUrl(tidy(typed, false), typed), typed);
        int section = title.indexOf('#');
        title = tidy(section < 0 ? title : title.substring(0, section), true);
        if (title.startsWith(":")) {
            title = title.substring(1).strip();
        }
        title = Normalizer.normalize(title, Normalizer.Form.NFC);
        String fault = faultOf(title);
        if (fault != null) {
            throw new InvalidTitleException(typed, fault);
        }
        return title;
    }

    /** Quotes text for a message: cut if it is long, and without characters that a log or terminal would act on. */
    public static String quote(String text) {
        StringBuilder quoted = new StringBuilder("\"");
        text.codePoints().limit(MAX_QUOTED_CHARS).forEach(c -> quoted.appendCodePoint(isUnprintable(c) ? '?' : c));
        return quoted.append(quoted.length() <= text.length() ? "...\"" : "\"").toString();
    }

    private static String tidy(String text, boolean underscoresToo) {
        String unmarked = DIRECTION_MARKS.matcher(text).replaceAll("");
        return (underscoresToo ? SPACES.matcher(unmarked).replaceAll(" ") : unmarked.replace('\u00A0', ' ')).strip();
    }

    private static String withoutUrl(String text, String typed) {
        Matcher url = URL.matcher(text);
        if (!url.matches()) {
            return text;
        }
        Matcher parameter = TITLE_PARAMETER.matcher(requireNonNullElse(url.group(2), ""));
        if (parameter.find()) {
            return parameter.group(1).replace('+', ' ');
        }
        String path = url.group(1);
        Matcher prefix = ARTICLE_PATH.matcher(path);
        if (prefix.find()) {
            return path.substring(prefix.end());
        }
        if (path.length() <= 1 || path.endsWith(".php")) {
            throw new InvalidTitleException(typed, "the address names no title");
        }
        return path.substring(path.startsWith("/w/") ? 3 : 1);
    }

    /** Decodes each run of escapes once. A percent sign that starts no escape stays, as in "100% renewable". */
    private static String decode(String text, String typed) {
        StringBuilder decoded = new StringBuilder();
        ByteBuffer bytes = ByteBuffer.allocate(text.length() / 3);
        Matcher escape = ESCAPE.matcher(text);
        int end = 0;
        while (escape.find()) {
            if (escape.start() > end) {
                decoded.append(drain(bytes, typed)).append(text, end, escape.start());
            }
            end = escape.end();
            bytes.put((byte) HexFormat.fromHexDigits(text, end - 2, end));
        }
        return decoded.append(drain(bytes, typed))
                .append(text, end, text.length())
                .toString();
    }

    private static String drain(ByteBuffer bytes, String typed) {
        try {
            return UTF_8.newDecoder().decode(bytes.flip()).toString();
        } catch (CharacterCodingException e) {
            throw new InvalidTitleException(typed, "its %-escapes are not UTF-8");
        } finally {
            bytes.clear();
        }
    }

    private static @Nullable String faultOf(String title) {
        if (title.isEmpty()) {
            return "it is empty";
        }
        for (int c : title.codePoints().toArray()) {
            if (ILLEGAL.indexOf(c) >= 0) {
                return "it holds the character " + (char) c;
            }
            if (isUnprintable(c) || c == '\uFFFD') {
                return String.format(Locale.ROOT, "it holds the character U+%04X", c);
            }
        }
        if (ESCAPE.matcher(title).find()) {
            return "it is percent-encoded twice";
        }
        if (title.startsWith(":")
                || title.contains("~~~")
                || RELATIVE_PATH.matcher(title).find()) {
            return "MediaWiki allows no leading colon, no \"~~~\" and no \"../\" in one";
        }
        if (bytesOf(title) > 2 * MAX_BYTES || bytesOf(title.substring(title.indexOf(':') + 1)) > MAX_BYTES) {
            return "it is longer than " + MAX_BYTES + " bytes";
        }
        return null;
    }

    private static int bytesOf(String text) {
        return text.getBytes(UTF_8).length;
    }

    private static boolean isUnprintable(int c) {
        return c < ' ' || c == 0x7F || Character.getType(c) == Character.SURROGATE;
    }
}
