package io.github.wikigame;

import io.github.wikigame.internal.title.Titles;

/** No article can have this title. */
public final class InvalidTitleException extends WikiGameException {
    private static final long serialVersionUID = 1;

    /** The title, as typed. */
    private final String title;

    /**
     * Creates the exception.
     *
     * @param title the title, as typed
     * @param reason what is wrong with it, as a clause such as "it is empty"
     */
    public InvalidTitleException(String title, String reason) {
        super(
                Titles.quote(title) + " cannot be a title: " + reason + ". Give the title or address of one article.",
                null);
        this.title = title;
    }

    /** {@return the title, as typed} */
    public String title() {
        return title;
    }
}
