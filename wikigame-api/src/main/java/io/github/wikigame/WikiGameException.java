package io.github.wikigame;

import org.jspecify.annotations.Nullable;

/**
 * The root of wikigame's exceptions. It is thrown itself for a failure that no subclass describes, such as an executor
 * that refuses a task.
 */
public class WikiGameException extends RuntimeException {
    private static final long serialVersionUID = 1;

    /**
     * Creates the exception.
     *
     * @param message the cause, and what to do next
     * @param cause the failure underneath, if there is one
     */
    public WikiGameException(String message, @Nullable Throwable cause) {
        super(message, cause);
    }
}
