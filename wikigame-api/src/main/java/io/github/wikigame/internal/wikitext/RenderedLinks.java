package io.github.wikigame.internal.wikitext;

import io.github.wikigame.Hop;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The links in an article's HTML. Both of MediaWiki's parsers quote every attribute and escape every other "&lt;", so patterns
 * suffice to find them. Nothing here makes HTML safe.
 *
 * @param nameIn gives the name of the page that an address leads to
 */
public record RenderedLinks(String html, Function<String, Optional<String>> nameIn) {
    /** Wikitext to put before a link, which comes out of the parser as an empty span of this class. */
    public static final String PROSE_MARK = "<span class=\"wikigame-prose\"></span>";

    private static final String ATTRIBUTES = "(?:[^<>\"']++|\"[^\"<]*+\"|'[^'<]*+')*+";
    private static final Pattern TAG = Pattern.compile("<" + ATTRIBUTES + ">");
    private static final Pattern LINK =
            Pattern.compile("(<span class=\"wikigame-prose\"[^<>]*+></span>)?+(<(?:a|area) " + ATTRIBUTES + ">)");
    private static final Pattern HREF = Pattern.compile(" href=([\"'])(.*?)\\1");

    /** Up to MediaWiki 1.42, a heading's id is on a span inside it. */
    private static final Pattern HEADING = Pattern.compile(
            "<(?:h[1-6]|span class=\"mw-headline\")[^<>]*? id=\"(?!mw-toc-heading)([^\"]*+)\"" + ATTRIBUTES + ">");

    /** Returns the HTML in which a link to one of some names has an address only if it was marked as prose. */
    public String withProseOnly(Predicate<String> names) {
        return LINK.matcher(html).replaceAll(link -> {
            String tag = link.group(2);
            boolean stays = link.group(1) != null || nameOf(tag).filter(names).isEmpty();
            return Matcher.quoteReplacement(stays ? tag : HREF.matcher(tag).replaceFirst(""));
        });
    }

    /** Finds the first link to one of some names that has a label, or else one without, such as an image. */
    public Optional<Wikitext.Mention> mention(Predicate<String> names) {
        return LINK.matcher(html)
                .results()
                .filter(link -> nameOf(link.group(2)).filter(names).isPresent())
                .reduce((first, next) -> labelOf(first).isEmpty() ? next : first)
                .map(link -> new Wikitext.Mention(
                        nameOf(link.group(2)).orElseThrow(),
                        Hop.Place.TEMPLATE,
                        labelOf(link),
                        sectionAt(link.start()),
                        Entities.decode(html.substring(html.lastIndexOf('>', link.start()) + 1, link.start())),
                        Entities.decode(
                                upTo("<", link.end() + upTo("</a>", link.end()).length() + "</a>".length()))));
    }

    private Wikitext.Section sectionAt(int position) {
        return HEADING.matcher(html)
                .region(0, position)
                .results()
                .reduce((earlier, later) -> later)
                .map(heading ->
                        new Wikitext.Section(textOf(upTo("</h", heading.end())), Entities.decode(heading.group(1))))
                .orElse(Wikitext.Section.LEAD);
    }

    private String labelOf(MatchResult link) {
        return link.group(2).startsWith("<area") ? "" : textOf(upTo("</a>", link.end()));
    }

    private Optional<String> nameOf(String tag) {
        Matcher href = HREF.matcher(tag);
        return href.find() ? nameIn.apply(Entities.decode(href.group(2))) : Optional.empty();
    }

    private String upTo(String end, int from) {
        int to = html.indexOf(end, from);
        return to < 0 ? "" : html.substring(from, to);
    }

    private static String textOf(String html) {
        return Entities.decode(TAG.matcher(html.replaceAll("<br\\b", " <br")).replaceAll(""))
                .replaceAll("[\\s\\h]+", " ")
                .strip();
    }
}
