package io.github.wikigame.http.internal.client;

import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** A failed attempt that another attempt may mend. It never leaves this package. */
final class RetryableException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final Duration retryAfter;
    private final boolean tooManyRequests;

    /** Takes what happened and what to do about it, as sentences, and how long the server asks to be left alone. */
    RetryableException(String message, Duration retryAfter, @Nullable Throwable cause) {
        this(message, retryAfter, cause, false);
    }

    private RetryableException(
            String message, Duration retryAfter, @Nullable Throwable cause, boolean tooManyRequests) {
        super(message, cause);
        this.retryAfter = retryAfter;
        this.tooManyRequests = tooManyRequests;
    }

    static RetryableException tooManyRequests(String message, Duration retryAfter) {
        return new RetryableException(message, retryAfter, null, true);
    }

    static RetryableException brokenReply(String fault) {
        return new RetryableException(
                "Its reply " + fault + ". Check that the address is the wiki's api.php, or try later.",
                Duration.ZERO,
                null);
    }

    Duration retryAfter() {
        return retryAfter;
    }

    boolean isTooManyRequests() {
        return tooManyRequests;
    }
}
