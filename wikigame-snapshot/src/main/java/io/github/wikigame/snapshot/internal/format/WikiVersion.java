package io.github.wikigame.snapshot.internal.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.wikigame.internal.Checks;
import java.time.LocalDate;

/** Which wiki, and which day. */
public record WikiVersion(String wiki, LocalDate date) {

    /** Refuses a name that the header has no room for. */
    public WikiVersion {
        Checks.that(
                wiki.getBytes(UTF_8).length <= Header.MAX_WIKI_BYTES, "The wiki's name must have at most 255 bytes");
    }
}
