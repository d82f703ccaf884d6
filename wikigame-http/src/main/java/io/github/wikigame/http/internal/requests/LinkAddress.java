package io.github.wikigame.http.internal.requests;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.wikigame.internal.wikitext.Wikitext;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URLEncoder;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Makes the address that scrolls to a link: a text fragment, after the section's anchor for a browser that finds no match. */
final class LinkAddress {
    // A neighbouring word tells the link from an earlier use of its label. It must not lie beyond punctuation, where
    // the
    // page often shows a footnote mark that the prose lacks.
    private static final Pattern WORD_BEFORE = Pattern.compile("(?<![\\p{L}\\p{M}\\p{N}'’])([\\p{L}\\p{M}\\p{N}]++) $");
    private static final Pattern WORD_AFTER = Pattern.compile("^ ([\\p{L}\\p{M}\\p{N}]++)(?!['’])");
    private static final Pattern WEB_PAGE = Pattern.compile("https?://[^#]+");

    private LinkAddress() {}

    /** Reads the address that the wiki gives for a page, if it is one that a program may safely link to. */
    static Optional<URI> ofPage(String given) {
        try {
            return WEB_PAGE.matcher(given).matches() ? Optional.of(new URI(given)) : Optional.empty();
        } catch (URISyntaxException e) {
            return Optional.empty();
        }
    }

    static URI of(URI page, Wikitext.Mention mention) {
        Matcher before = WORD_BEFORE.matcher(mention.before());
        Matcher after = WORD_AFTER.matcher(mention.after());
        String text = (before.find() ? encoded(before.group(1)) + "-," : "")
                + encoded(mention.label())
                + (after.find() ? ",-" + encoded(after.group(1)) : "");
        String fragment =
                encoded(mention.section().replace(' ', '_')) + (mention.label().isEmpty() ? "" : ":~:text=" + text);
        return fragment.isEmpty() ? page : URI.create(page + "#" + fragment);
    }

    /** A hyphen has a meaning in a text fragment. */
    private static String encoded(String text) {
        return URLEncoder.encode(text, UTF_8).replace("+", "%20").replace("-", "%2D");
    }
}
