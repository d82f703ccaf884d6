package io.github.wikigame.internal.pacing;

import java.time.Duration;
import java.time.Instant;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import org.jspecify.annotations.Nullable;

/** The header in which a server asks to be left alone for a while. */
public final class RetryAfter {
    /** A request fails rather than wait longer. */
    public static final Duration LONGEST_WAIT = Duration.ofMinutes(5);

    private RetryAfter() {}

    /** Reads seconds or a date. Returns zero for a header that is absent, unreadable or past. */
    public static Duration parse(@Nullable String header) {
        String value = header == null ? "0" : header.strip();
        if (value.matches("\\d{1,15}")) {
            return Duration.ofSeconds(Long.parseLong(value));
        }
        try {
            Duration wait =
                    Duration.between(Instant.now(), DateTimeFormatter.RFC_1123_DATE_TIME.parse(value, Instant::from));
            return wait.isNegative() ? Duration.ZERO : wait;
        } catch (DateTimeParseException e) {
            return Duration.ZERO;
        }
    }
}
