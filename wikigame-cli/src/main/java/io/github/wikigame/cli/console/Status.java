package io.github.wikigame.cli.console;

import io.github.wikigame.InvalidTitleException;
import io.github.wikigame.PageNotFoundException;
import io.github.wikigame.SearchLimitException;
import io.github.wikigame.WikiGameException;

/** How a game ended. */
public enum Status {
    FOUND("found", Exit.DONE),
    NO_PATH("no-path", Exit.NO_PATH),
    STOPPED("stopped", Exit.FAILED),
    MISSING("missing", Exit.BAD_INPUT),
    INVALID("invalid", Exit.BAD_INPUT),
    FAILED("failed", Exit.FAILED);

    /** What the output gives as the outcome. */
    public final String word;

    /** One of {@link Exit}. */
    public final int exit;

    Status(String word, int exit) {
        this.word = word;
        this.exit = exit;
    }

    /** Returns the status of a game that threw. */
    public static Status of(WikiGameException failure) {
        if (failure instanceof PageNotFoundException) {
            return MISSING;
        }
        if (failure instanceof InvalidTitleException) {
            return INVALID;
        }
        return failure instanceof SearchLimitException ? STOPPED : FAILED;
    }
}
