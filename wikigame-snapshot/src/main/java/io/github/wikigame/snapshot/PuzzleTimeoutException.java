package io.github.wikigame.snapshot;

import io.github.wikigame.WikiGameException;
import java.time.Duration;

/** The time ran out before the next puzzle was found. There may be more, unlike when a stream of puzzles ends. */
public final class PuzzleTimeoutException extends WikiGameException {
    private static final long serialVersionUID = 1;

    PuzzleTimeoutException(Duration timeLimit) {
        super(
                "The next puzzle was not found within " + timeLimit.toMillis()
                        + " ms, though one may exist. Raise the time limit, or ask for a more usual number of clicks.",
                null);
    }
}
