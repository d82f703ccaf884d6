package io.github.wikigame.internal.source;

import io.github.wikigame.internal.title.Titles;

/** Two answers of one game contradict each other, so the earlier is out of date. It never reaches a user. */
public final class StaleAnswerException extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** Takes the contradiction, as a sentence. */
    public StaleAnswerException(String message) {
        super(message);
    }

    /** Says that a title which the game met as an article no longer is one, so that it would seem to have lost its links. */
    public static StaleAnswerException renamed(String title) {
        return new StaleAnswerException(Titles.quote(title) + " has become a redirect.");
    }
}
