package io.github.wikigame.internal.title;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.wikigame.InvalidTitleException;
import java.net.URLEncoder;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns what a person typed or pasted into the titles to look up. */
public final class Titles {
    /** MediaWiki's limit, which does not count a namespace's name. */
    public static final int MAX_BYTES = 255;

    private static final int MAX_TYPED_CHARS = 8192;
    private static final int MAX_QUOTED_CHARS = 120;
    private static final String BYTE_ORDER_MARK = "\uFEFF";
    private static final String ILLEGAL = "<>[]{}|";
    private static final Pattern ESCAPES = Pattern.compile("(?:%\\p{XDigit}{2})++");
    private static final Pattern DIRECTION_MARKS = Pattern.compile("[\\u200E\\u200F\\u202A-\\u202E]");
    private static final Pattern SPACES = Pattern.compile("[_\\h\\u2028\\u2029&&[^\\t]]+");
    private static final Pattern RELATIVE_PATH = Pattern.compile("(?:^|/)\\.\\.?(?:/|$)");

    private Titles() {}

    /**
     * Lists the titles to try, in order: the text itself, then what it names if it looks like an address, each followed
     * by its form with a capital. The last is the likeliest. An article's own title always comes first.
     *
     * @throws InvalidTitleException if the text can mean no title
     */
    public static List<String> candidates(String typed) {
        return candidates(typed, title -> List.of(capitalised(title)));
    }

    /** Lists the titles to try on a wiki that may give a title these forms with a capital. */
    public static List<String> candidates(String typed, Function<String, List<String>> capitals) {
        return readings(typed).stream()
                .flatMap(title -> Stream.concat(Stream.of(title), capitals.apply(title).stream()))
                .distinct()
                .toList();
    }

    /** Takes each typed title's {@link #candidates}, and returns the article of the first that has one. */
    public static Map<String, String> articles(Map<String, List<String>> candidates, Map<String, String> known) {
        Map<String, String> articles = new HashMap<>();
        candidates.forEach(
                (typed, titles) -> titles.forEach(title -> articles.computeIfAbsent(typed, open -> known.get(title))));
        return articles;
    }

    /** Gives the capital that most wikis do. {@link Capitals} knows where they differ. */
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
        List<String> guesses = guesses(typed);
        return guesses.get(guesses.size() - 1);
    }

    private static List<String> readings(String typed) {
        List<String> readings = new ArrayList<>();
        if (isTitle(typed)) {
            readings.add(SPACES.matcher(typed).replaceAll(" ").strip());
        }
        try {
            readings.addAll(guesses(typed));
        } catch (InvalidTitleException e) {
            // A page may be called "Https://example.org". With a query, it is an address, and the fault is the news.
            if (readings.isEmpty() || typed.contains("?")) {
                throw e;
            }
        }
        return readings;
    }

    /** Says whether a wiki could have a page of this very name. */
    private static boolean isTitle(String text) {
        String spaced =
                text.length() > MAX_TYPED_CHARS ? "" : SPACES.matcher(text).replaceAll(" ");
        return !spaced.contains("#")
                && !DIRECTION_MARKS.matcher(spaced).find()
                && !spaced.replace(BYTE_ORDER_MARK, "").isBlank()
                && Normalizer.isNormalized(spaced, Normalizer.Form.NFC)
                && faultOf(spaced.strip()) == null;
    }

    private static List<String> guesses(String typed) {
        if (typed.length() > MAX_TYPED_CHARS) {
            throw new InvalidTitleException(typed, "it is longer than " + MAX_TYPED_CHARS + " characters");
        }
        String text = tidy(typed, false);
        List<String> named = Addresses.titlesIn(text, typed);
        return (named.isEmpty() ? Stream.of(text) : named.stream())
                .map(encoded -> titleOf(encoded, typed))
                .toList();
    }

    private static String titleOf(String encoded, String typed) {
        String title = decode(encoded, typed);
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

    /** Returns a title as it stands at the end of its page's address. */
    public static String inAddress(String title) {
        return URLEncoder.encode(title.replace(' ', '_'), UTF_8).replace("%2F", "/");
    }

    /** Quotes text for a message: cut if it is long, and without characters that a log or terminal would act on. */
    public static String quote(String text) {
        StringBuilder quoted = new StringBuilder("\"");
        text.codePoints().limit(MAX_QUOTED_CHARS).forEach(c -> quoted.appendCodePoint(isUnprintable(c) ? '?' : c));
        return quoted.append(quoted.length() <= text.length() ? "...\"" : "\"").toString();
    }

    private static String tidy(String text, boolean underscoresToo) {
        String unmarked = DIRECTION_MARKS.matcher(text).replaceAll("").replace(BYTE_ORDER_MARK, "");
        return (underscoresToo ? SPACES.matcher(unmarked).replaceAll(" ") : unmarked.replace('\u00A0', ' ')).strip();
    }

    /**
     * Decodes the percent escapes in a text, and changes nothing else.
     *
     * @throws InvalidTitleException if they are not UTF-8
     */
    public static String unescaped(String typed) {
        return decode(typed, typed);
    }

    /** Decodes each run of escapes once. A percent sign that starts no escape stays, as in "100% renewable". */
    private static String decode(String text, String typed) {
        return ESCAPES.matcher(text).replaceAll(run -> {
            ByteBuffer bytes = ByteBuffer.wrap(HexFormat.of().withPrefix("%").parseHex(run.group()));
            try {
                return Matcher.quoteReplacement(UTF_8.newDecoder().decode(bytes).toString());
            } catch (CharacterCodingException e) {
                throw new InvalidTitleException(typed, "its %-escapes are not UTF-8");
            }
        });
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
        if (ESCAPES.matcher(title).find()) {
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
