package io.github.wikigame.internal.source;

/** Two answers of one game contradict each other, so the earlier is out of date. It never reaches a user. */
public final class StaleAnswerException extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** Takes the contradiction, as a sentence. */
    public StaleAnswerException(String message) {
        super(message);
    }
}
