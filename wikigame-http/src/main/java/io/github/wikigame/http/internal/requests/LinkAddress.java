package io.github.wikigame.http.internal.requests;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.wikigame.internal.wikitext.Wikitext;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URLEncoder;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Makes the address that scrolls to a link: a text fragment, after the section's anchor for a browser that finds no match. */
final class LinkAddress {
    /** A word as a browser sees it, which may hold some punctuation, as "l'eau" and "3.5" do. */
    private static final String WORD = "[\\p{L}\\p{M}\\p{N}_]++(?:['’.:·,\"][\\p{L}\\p{M}\\p{N}_]++)*+";

    /**
     * A browser matches only whole words, so text that touches the label must be given. Otherwise the neighbouring word tells
     * the link from an earlier use of its label.
     */
    private static final Pattern WORD_BEFORE = Pattern.compile("(" + WORD + "['’.:·,\"]?+(?=$)|" + WORD + "(?= $))");

    private static final Pattern WORD_AFTER = Pattern.compile("^ ?+(?:(?<! )['’.:·,\"])?+" + WORD);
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
        List<String> lines = List.of(mention.label().split("\n", -1));
        String text = (before.find() ? encoded(before.group(1)) + "-," : "")
                + encoded(lines.get(0))
                // A single text does not match across a line break, and a range does.
                + (lines.size() > 1 ? "," + encoded(lines.get(lines.size() - 1)) : "")
                + (after.find() ? ",-" + encoded(after.group().strip()) : "");
        String fragment = encoded(mention.section().anchor()) + (mention.label().isEmpty() ? "" : ":~:text=" + text);
        return fragment.isEmpty() ? page : URI.create(page + "#" + fragment);
    }

    /** A hyphen has a meaning in a text fragment. */
    private static String encoded(String text) {
        return URLEncoder.encode(text, UTF_8).replace("+", "%20").replace("-", "%2D");
    }
}
