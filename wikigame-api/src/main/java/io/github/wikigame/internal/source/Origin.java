package io.github.wikigame.internal.source;

import io.github.wikigame.Provenance;
import java.time.LocalDate;
import java.util.Optional;

/** The one implementation of {@link Provenance}. */
public record Origin(boolean fromFallback, Freshness freshness, Optional<LocalDate> snapshotDate)
        implements Provenance {
    /** A source that shows the wiki as it is. */
    public static final Origin LIVE = new Origin(false, Freshness.LIVE, Optional.empty());

    /** A snapshot of one day. */
    public static Origin snapshot(LocalDate date) {
        return new Origin(false, Freshness.SNAPSHOT, Optional.of(date));
    }

    /** The same, as the second source of a fallback. */
    public Origin asFallback() {
        return new Origin(true, freshness, snapshotDate);
    }

    /** The same, with another guarantee. */
    public Origin with(Freshness guarantee) {
        return new Origin(fromFallback, guarantee, snapshotDate);
    }
}
