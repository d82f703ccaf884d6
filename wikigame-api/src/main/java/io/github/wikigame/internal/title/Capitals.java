package io.github.wikigame.internal.title;

import io.github.wikigame.internal.Checks;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * How one wiki capitalises the first letter of a title. Wikis differ on five kinds of letters: i, by their language, and
 * ß, ligatures, digraphs and Georgian, by their release and settings. One sample of each kind tells the whole rule.
 *
 * @param ofSamples the wiki's capital of each of {@link #SAMPLES}
 */
public record Capitals(List<String> ofSamples) {
    /** A letter of each kind. */
    public static final List<String> SAMPLES = List.of("i", "ß", "ﬁ", "ǆ", "ა");

    /** The rule of {@link Titles#capitalised}. */
    public static final Capitals SIMPLE =
            new Capitals(SAMPLES.stream().map(Titles::capitalised).toList());

    private static final Pattern DOTTED_LANGUAGE = Pattern.compile("(?i)tr|az|kaa");
    private static final Pattern BEFORE_TITLE_CASE = Pattern.compile("MediaWiki 1\\.[1-3]?\\d\\b");

    /** Checks that each sample has its capital. */
    public Capitals {
        Checks.that(ofSamples.size() == SAMPLES.size(), "Give the capital of each of " + SAMPLES);
        ofSamples = List.copyOf(ofSamples);
    }

    /** Returns the usual rule of a language, such as "tr", and a generator, such as "MediaWiki 1.43.1". */
    public static Capitals of(String language, String generator) {
        String i = DOTTED_LANGUAGE.matcher(language).matches() ? "İ" : "I";
        boolean wikimedia = generator.contains("wmf");
        if (BEFORE_TITLE_CASE.matcher(generator).lookingAt()) {
            return new Capitals(wikimedia ? List.of(i, "ß", "ﬁ", "Ǆ", "ა") : List.of(i, "SS", "FI", "Ǆ", "Ა"));
        }
        return new Capitals(List.of(i, wikimedia ? "ß" : "Ss", "Fi", "ǅ", "ა"));
    }

    /** Returns this rule with another capital for one sample. */
    public Capitals with(String sample, String capital) {
        List<String> changed = new ArrayList<>(ofSamples);
        changed.set(SAMPLES.indexOf(sample), capital);
        return new Capitals(changed);
    }

    /** Returns this rule, corrected by a title that the wiki has: if that starts with ß, the wiki leaves ß alone. */
    public Capitals allowing(String title) {
        int kind = kindOf(title);
        return kind > 0
                        && Titles.capitalised(title).equals(title)
                        && !apply(title).equals(title)
                ? with(SAMPLES.get(kind), SIMPLE.ofSamples.get(kind))
                : this;
    }

    /** Capitalises the first letter of a text. */
    public String apply(String text) {
        int kind = kindOf(text);
        return kind < 0
                ? Titles.capitalised(text)
                : forms(text).get(Math.max(0, forms(SAMPLES.get(kind)).indexOf(ofSamples.get(kind))));
    }

    /** Lists what any wiki may make of a text, the likeliest first, for a source that does not tell its rule. */
    public static List<String> guesses(String text, boolean dotted) {
        Stream<String> forms = kindOf(text) < 0 ? Stream.of(Titles.capitalised(text)) : forms(text).stream();
        return Stream.concat(dotted && text.startsWith("i") ? Stream.of("İ" + text.substring(1)) : Stream.of(), forms)
                .distinct()
                .toList();
    }

    /** Says, by how many of its titles start with İ and with I, whether a wiki seems to capitalise i as İ. */
    public static boolean seemsDotted(long dotted, long undotted) {
        return 2 * dotted > undotted;
    }

    /** Returns the index of the sample that the first letter is like, or -1 if wikis agree on it. */
    private static int kindOf(String text) {
        if (text.isEmpty() || text.charAt(0) < 'ß') {
            return text.startsWith("i") ? 0 : -1;
        }
        int letter = text.codePointAt(0);
        String upper = Character.toString(letter).toUpperCase(Locale.ROOT);
        if (upper.codePointCount(0, upper.length()) > 1) {
            return SAMPLES.indexOf(letter == 'ß' ? "ß" : "ﬁ");
        }
        if (upper.codePointAt(0) == Character.toTitleCase(letter)) {
            return -1;
        }
        return SAMPLES.indexOf(Character.UnicodeScript.of(letter) == Character.UnicodeScript.GEORGIAN ? "ა" : "ǆ");
    }

    /** Lists a text with its first letter in simple title case, in full title case, and in upper case. */
    private static List<String> forms(String text) {
        int letter = text.codePointAt(0);
        String rest = text.substring(Character.charCount(letter));
        if (letter == 'i') {
            return List.of("I" + rest, "İ" + rest);
        }
        String simple = Titles.capitalised(text);
        String upper = Character.toString(letter).toUpperCase(Locale.ROOT);
        // Java has no full title case. It differs from the simple one where a letter has no capital of its own.
        boolean expands = upper.length() > 1 && Character.isLowerCase(simple.codePointAt(0));
        String full = expands ? upper.charAt(0) + upper.substring(1).toLowerCase(Locale.ROOT) + rest : simple;
        return List.of(simple, full, upper + rest);
    }
}
