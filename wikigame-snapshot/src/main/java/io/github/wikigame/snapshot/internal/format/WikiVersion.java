package io.github.wikigame.snapshot.internal.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.wikigame.internal.Checks;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;

/** Which wiki, and the second up to which it is reflected. */
public record WikiVersion(String wiki, Instant time) {
    /** The name of a wiki whose dump gives none. */
    public static final String UNNAMED = "wiki";

    static final int MAX_WIKI_BYTES = 255;

    /** Refuses a name that the header has no room for. */
    public WikiVersion {
        Checks.that(wiki.getBytes(UTF_8).length <= MAX_WIKI_BYTES, "The wiki's name must have at most 255 bytes");
        time = time.truncatedTo(ChronoUnit.SECONDS);
    }

    /** Where only the day is known, only its start is sure. */
    public WikiVersion(String wiki, LocalDate date) {
        this(wiki, date.atStartOfDay(ZoneOffset.UTC).toInstant());
    }

    /** Returns the day, in UTC. */
    public LocalDate date() {
        return LocalDate.ofInstant(time, ZoneOffset.UTC);
    }
}
