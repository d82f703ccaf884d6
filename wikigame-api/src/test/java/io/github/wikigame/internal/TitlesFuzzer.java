package io.github.wikigame.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.wikigame.InvalidTitleException;
import java.util.regex.Pattern;

/** The target of tools/fuzz. Any exception that gets out is a finding. */
public final class TitlesFuzzer {
    private static final Pattern UNTIDY = Pattern.compile("(?s)\\s*|[ :].*|.* |.*(?:[_#|\\n]|  ).*");

    private TitlesFuzzer() {}

    /** Jazzer calls this. */
    public static void fuzzerTestOneInput(byte[] typed) {
        check(new String(typed, UTF_8));
    }

    /** Checks that the text is refused, or gives a tidy title that cleaning leaves as it is. */
    static void check(String typed) {
        String title;
        try {
            title = Titles.clean(typed);
        } catch (InvalidTitleException e) {
            return;
        }
        // A page may be called "https://example.org", and typing that is pasting an address.
        if (UNTIDY.matcher(title).matches()
                || !(title.contains("//") || Titles.clean(title).equals(title))) {
            throw new AssertionError(Titles.quote(typed) + " gave " + Titles.quote(title));
        }
    }
}
