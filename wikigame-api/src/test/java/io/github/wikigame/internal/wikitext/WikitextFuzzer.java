package io.github.wikigame.internal.wikitext;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.wikigame.Hop;
import java.util.List;
import java.util.regex.Pattern;

/** A target of tools/fuzz. Any exception that gets out is a finding. */
public final class WikitextFuzzer {
    static final Pattern TRAIL = Pattern.compile("[a-z]+");
    static final SiteTitles SITE = new SiteTitles(List.of(
            new SiteTitles.Namespace(6, "File", true),
            new SiteTitles.Namespace(12, "Help", true),
            new SiteTitles.Namespace(14, "Category", true)));

    private WikitextFuzzer() {}

    /** Jazzer calls this. */
    public static void fuzzerTestOneInput(byte[] text) {
        check(new String(text, UTF_8));
    }

    static void check(String text) {
        Wikitext scanned = new Wikitext(text, SITE);
        for (String title : scanned.proseLinks()) {
            if (scanned.mention(title::equals, TRAIL).orElseThrow().place() != Hop.Place.PROSE) {
                throw new AssertionError(title + " is a prose link, and is not mentioned in the prose");
            }
        }
        if (scanned.mention(title -> true, TRAIL)
                .filter(first -> first.title().isBlank())
                .isPresent()) {
            throw new AssertionError("A link has no title");
        }
    }
}
