package io.github.wikigame.internal.source;

import io.github.wikigame.Provenance;
import java.time.Instant;
import java.util.Optional;

/** The one implementation of {@link Provenance}. */
public record Origin(boolean fromFallback, Freshness freshness, Optional<Instant> snapshotTime) implements Provenance {
    /** A source that shows the wiki as it is. */
    public static final Origin LIVE = new Origin(false, Freshness.LIVE, Optional.empty());

    /** A snapshot of one moment. */
    public static Origin snapshot(Instant time) {
        return new Origin(false, Freshness.SNAPSHOT, Optional.of(time));
    }

    /** Says whether a snapshot stands in for a failing source, and so knows nothing of the wiki's last changes. */
    public boolean isStandIn() {
        return fromFallback && snapshotTime.isPresent();
    }

    /** The same, as the second source of a fallback. */
    public Origin asFallback() {
        return new Origin(true, freshness, snapshotTime);
    }

    /** The same, with another guarantee. */
    public Origin with(Freshness guarantee) {
        return new Origin(fromFallback, guarantee, snapshotTime);
    }
}
