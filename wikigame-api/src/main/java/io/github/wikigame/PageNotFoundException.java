package io.github.wikigame;

import static java.util.stream.Collectors.joining;

import io.github.wikigame.internal.title.Titles;
import java.util.List;

/** The source has no article with this title. A redirect that leads to no article counts as none. */
public final class PageNotFoundException extends WikiGameException {
    private static final long serialVersionUID = 1;

    /** The title, as typed. */
    private final String title;

    /** Close titles. */
    private final String[] suggestions;

    /**
     * Creates the exception, without suggestions.
     *
     * @param title the title, as typed
     */
    public PageNotFoundException(String title) {
        this(title, "the wiki", List.of());
    }

    /**
     * Creates the exception.
     *
     * @param title the title, as typed
     * @param where the place that was searched, to follow "in", such as "the snapshot of enwiki from 2026-12-01"
     * @param suggestions close titles, best first
     */
    public PageNotFoundException(String title, String where, List<String> suggestions) {
        super("There is no article " + Titles.quote(title) + " in " + where + ". " + advice(suggestions), null);
        this.title = title;
        this.suggestions = suggestions.toArray(String[]::new);
    }

    /** {@return the title, as typed} */
    public String title() {
        return title;
    }

    /** {@return close titles, best first, which may be none} */
    public List<String> suggestions() {
        return List.of(suggestions);
    }

    private static String advice(List<String> suggestions) {
        return suggestions.isEmpty()
                ? "Check its spelling and capitals."
                : suggestions.stream().map(Titles::quote).collect(joining(", ", "Did you mean ", "?"));
    }
}
