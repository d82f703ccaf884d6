package io.github.wikigame.xml.internal;

import io.github.wikigame.internal.wikitext.SiteTitles;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The start of a text that makes its page a redirect. A dump does not list its wiki's words for #REDIRECT, so another
 * word can only be told from the first item of a numbered list by what stands around it.
 *
 * @param target the title that it names
 * @param certain whether the word is #REDIRECT, which every wiki knows
 * @param bare whether no prose and no further item follows
 */
record RedirectText(String target, boolean certain, boolean bare) {
    private static final Pattern START = Pattern.compile(
            "\\s*+([#＃][\\p{L}\\p{M}_\\u200C-]++)\\s*+:?\\s*+\\[\\[([^|\\]\\n]*+)(?:\\|[^\\n]*?)?]]\\s*+");
    private static final Pattern MARKUP = Pattern.compile("\\z|\\[\\[[^\\]:]++:|\\{\\{|<!--|__");

    /** Returns null if the text does not start as a redirect does, or its target is no title. */
    static @Nullable RedirectText of(String text, SiteTitles site) {
        Matcher start = START.matcher(text);
        String target = start.lookingAt() ? site.pageNamed(start.group(2)) : null;
        return target == null
                ? null
                : new RedirectText(
                        target,
                        start.group(1).equalsIgnoreCase("#REDIRECT"),
                        MARKUP.matcher(text).region(start.end(), text.length()).lookingAt()
                                && text.indexOf("\n#", start.end(2)) < 0);
    }
}
