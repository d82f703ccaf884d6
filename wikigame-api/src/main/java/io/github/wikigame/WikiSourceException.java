package io.github.wikigame;

import org.jspecify.annotations.Nullable;

/** The source could not answer, so nothing is known about the game. */
public final class WikiSourceException extends WikiGameException {
    private static final long serialVersionUID = 1;

    /**
     * Creates the exception.
     *
     * @param message the cause, and what to do next
     */
    public WikiSourceException(String message) {
        super(message, null);
    }

    /**
     * Creates the exception for a failure underneath.
     *
     * @param message the cause, and what to do next
     * @param cause the failure underneath, if there is one
     */
    public WikiSourceException(String message, @Nullable Throwable cause) {
        super(message, cause);
    }
}
