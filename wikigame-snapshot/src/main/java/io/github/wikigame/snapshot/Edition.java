package io.github.wikigame.snapshot;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.wikigame.internal.Checks;
import java.time.LocalDate;

/** Which wiki, and which day. */
record Edition(String wiki, LocalDate date) {
    Edition {
        Checks.that(
                wiki.getBytes(UTF_8).length <= Header.MAX_WIKI_BYTES, "The wiki's name must have at most 255 bytes");
    }
}
