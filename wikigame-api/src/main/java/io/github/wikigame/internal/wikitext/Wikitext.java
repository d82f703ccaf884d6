package io.github.wikigame.internal.wikitext;

import io.github.wikigame.Hop.Place;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * One page's text, scanned in time proportional to its length. A <em>prose link</em> is one in the page's own wikitext,
 * outside comments, templates, references and other extension tags.
 */
public final class Wikitext {
    private static final Pattern OPENING = Pattern.compile("\\[\\[");
    private static final Pattern NUMBERED = Pattern.compile("\0(\\d+)");

    private final String text;
    private final SiteTitles site;
    private final Preprocessor parts;
    private final String prose;

    /** Scans a text of a wiki. */
    public Wikitext(String text, SiteTitles site) {
        this.text = text;
        this.site = site;
        this.parts = new Preprocessor(text);
        this.prose = parts.prose.toString();
    }

    /** Lists the titles of the prose links, each once and in reading order, whether or not they exist. */
    public Set<String> proseLinks() {
        Set<String> titles = new LinkedHashSet<>();
        for (WikiLink link : WikiLink.allIn(prose, 0, prose.length())) {
            String title = site.titleOf(link.target());
            if (title != null) {
                titles.add(title);
            }
        }
        return titles;
    }

    /** Lists those in some namespaces. A link to another wiki passes for a title of the main one. */
    public List<String> proseLinks(Collection<Integer> namespaces) {
        return proseLinks().stream()
                .filter(title -> namespaces.contains(site.namespaceOf(title).number()))
                .toList();
    }

    /** Returns the text with a mark before each prose link to one of some titles. */
    public String markingProseLinks(Predicate<String> titles, String mark) {
        // Each opening takes its position in the text along into the prose.
        String numbered = new Preprocessor(OPENING.matcher(text).replaceAll(opening -> "\0" + opening.start() + "[["))
                .prose.toString();
        Map<Integer, Integer> inText = NUMBERED.matcher(numbered)
                .results()
                .collect(Collectors.toMap(number -> number.end(), number -> Integer.valueOf(number.group(1))));
        StringBuilder marked = new StringBuilder();
        int copied = 0;
        for (WikiLink link : WikiLink.allIn(numbered, 0, numbered.length())) {
            String title = site.titleOf(link.target());
            Integer at = inText.get(link.from());
            if (at != null && title != null && titles.test(title)) {
                marked.append(text, copied, at).append(mark);
                copied = at;
            }
        }
        return marked.append(text, copied, text.length()).toString();
    }

    /**
     * Finds where the page links to one of some titles: first in the prose, or else in a template's arguments or a
     * reference. A link that a template makes by itself is not in the text.
     *
     * @param linkTrail matches the letters after a link that the wiki shows as part of it
     */
    public Optional<Mention> mention(Predicate<String> titles, Pattern linkTrail) {
        for (WikiLink link : WikiLink.allIn(prose, 0, prose.length())) {
            String title = site.titleOf(link.target());
            if (title != null && titles.test(title)) {
                Matcher trail = linkTrail.matcher(prose).region(link.to(), prose.length());
                int end = trail.lookingAt() ? trail.end() : link.to();
                PlainText shown = new PlainText(text, parts);
                return Optional.of(new Mention(
                        title,
                        Place.PROSE,
                        shown.label(link, end),
                        shown.sectionAt(link.from()),
                        shown.before(link.from()),
                        shown.after(end)));
            }
        }
        return hiddenMention(titles);
    }

    private Optional<Mention> hiddenMention(Predicate<String> titles) {
        for (Preprocessor.Hidden part : parts.hidden) {
            for (WikiLink link : WikiLink.allIn(text, part.from(), part.to())) {
                String title = site.titleOf(link.target());
                if (title != null && titles.test(title)) {
                    boolean cited = parts.references.stream()
                            .anyMatch(reference -> reference.from() <= link.from() && link.from() < reference.to());

                    return Optional.of(new Mention(
                            title,
                            cited ? Place.REFERENCE : Place.TEMPLATE,
                            PlainText.ofLabel(link.label()),
                            new PlainText(text, parts).sectionAt(part.mark()),
                            "",
                            ""));
                }
            }
        }
        return Optional.empty();
    }

    /**
     * A link as a reader meets it. All but the title are plain text, and may be empty.
     *
     * @param title what it links to, which may be a redirect
     * @param label has a line end wherever the page breaks the line
     * @param before the text before it on its line, with a control character for what a template or a tag adds
     * @param after the text after it, likewise
     */
    public record Mention(String title, Place place, String label, Section section, String before, String after) {
        /** Returns the label with a few words on either side, on one line. */
        public String context() {
            return PlainText.context(before, label, after);
        }
    }

    /** A heading, and the id by which an address names it. */
    public record Section(String heading, String anchor) {
        /** What comes before the first heading. */
        public static final Section LEAD = new Section("", "");
    }
}
