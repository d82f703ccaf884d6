package io.github.wikigame.internal.title;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.wikigame.InvalidTitleException;
import java.text.Normalizer;
import java.util.regex.Pattern;

/** The target of tools/fuzz. Any exception that gets out is a finding. */
public final class TitlesFuzzer {
    private static final Pattern UNTIDY = Pattern.compile("(?s)\\s*|[ :].*|.* |.*(?:[_#|\\n]|  ).*");

    private TitlesFuzzer() {}

    /** Jazzer calls this. */
    public static void fuzzerTestOneInput(byte[] typed) {
        check(new String(typed, UTF_8));
    }

    /** Checks that the text is refused by name, or gives a tidy title that cleaning leaves as it is. */
    static void check(String typed) {
        String title;
        try {
            title = Titles.clean(typed);
        } catch (InvalidTitleException e) {
            require(e.title().equals(typed), typed, "was refused as", e.title());
            return;
        }
        require(title.equals(title.strip()) && !UNTIDY.matcher(title).matches(), typed, "gave the untidy", title);
        require(Normalizer.isNormalized(title, Normalizer.Form.NFC), typed, "gave the uncomposed", title);
        // A page may be called "https://example.org", and typing that is pasting an address.
        require(title.contains("/") || Titles.clean(title).equals(title), typed, "gave the unstable", title);
        require(title.contains("?") || Titles.candidates(title).get(0).equals(title), typed, "would not find", title);
    }

    private static void require(boolean holds, String typed, String fault, String title) {
        if (!holds) {
            throw new AssertionError(Titles.quote(typed) + " " + fault + " " + Titles.quote(title));
        }
    }
}
