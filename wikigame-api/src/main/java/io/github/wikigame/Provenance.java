package io.github.wikigame;

import com.fasterxml.jackson.annotation.JsonValue;
import io.github.wikigame.internal.Json;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;

/** Where an answer came from. Immutable. Only wikigame implements this interface, so it may gain methods. */
public interface Provenance {
    /** {@return whether the second source of a fallback answered, because the first was failing} */
    boolean fromFallback();

    /** {@return what the answer guarantees} */
    Freshness freshness();

    /** {@return the moment up to which the snapshot that was searched reflects the wiki, if one was; where only a day is known, its start in UTC} */
    Optional<Instant> snapshotTime();

    @JsonValue
    private Map<String, Object> jsonFields() {
        return new Json().with(this).toMap();
    }

    /** How an answer relates to the wiki as it is now. */
    enum Freshness {
        /** Exact over the links that the source, or its cache, gave during the game. */
        LIVE,
        /** Exact on the snapshot's date. Nothing was checked against a live wiki. */
        SNAPSHOT,
        /** Exact over the snapshot's links that still exist, so a path is clickable now. Newer links are not seen. */
        CONFIRMED,
        /** The snapshot's answer, which could not be checked because the live source failed or fell back to a snapshot,
         * or a limit was reached. */
        UNCONFIRMED
    }
}
