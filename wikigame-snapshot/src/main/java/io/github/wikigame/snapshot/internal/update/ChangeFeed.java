package io.github.wikigame.snapshot.internal.update;

import io.github.wikigame.internal.crawl.ChangeBatch;
import io.github.wikigame.internal.crawl.ChangeBatch.Change;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Stream;

/** Hands out, oldest first, the changes that a file does not hold, and knows up to when all have been dealt with. */
final class ChangeFeed {
    /** A change can be listed a little after the time that it bears, so each reading starts this much before the last ended. */
    static final Duration OVERLAP = Duration.ofMinutes(1);

    private static final Comparator<Change> OLDEST_FIRST =
            Comparator.comparing(Change::time).thenComparing(Change::id);

    private final Set<String> seen;
    private final Journal.Start start;
    private final Function<String, ChangeBatch> reader;
    private final Map<Status, NavigableSet<Change>> changes = new EnumMap<>(Status.class);
    private Instant completeBefore = Instant.MIN;
    private String cursor = "";
    private int parts;

    /** Takes the first part of the list, the ids that the file holds, and what gets the part at a cursor. */
    ChangeFeed(ChangeBatch first, Set<String> seen, Journal.Start start, Function<String, ChangeBatch> reader) {
        this.seen = seen;
        this.start = start;
        this.reader = reader;
        add(first);
    }

    /** Returns the next changes, which stay next until they are {@link #accept accepted}, or none at the end. */
    List<Change> next(long most) {
        while (!cursor.isEmpty() && ready(1).isEmpty()) {
            add(reader.apply(cursor));
        }
        return ready(most);
    }

    void accept(List<Change> read) {
        read.forEach(all(Status.WAITING)::remove);
        all(Status.READ).addAll(read);
    }

    /** Returns the changes in one state, oldest first. */
    NavigableSet<Change> all(Status status) {
        return changes.computeIfAbsent(status, first -> new TreeSet<>(OLDEST_FIRST));
    }

    boolean any(Status status) {
        return !all(status).isEmpty();
    }

    boolean tookSeveralRequests() {
        return parts > 1;
    }

    /** Returns the time before which every change has been accepted. */
    Instant reached() {
        Instant waiting = any(Status.WAITING) ? all(Status.WAITING).first().time() : Instant.MAX;
        return Collections.min(List.of(start.time(), completeBefore, waiting));
    }

    /** Lists the ids of what has been dealt with from a time on. */
    Stream<String> idsSince(Instant since) {
        return Stream.concat(all(Status.IN_FILE).stream(), all(Status.READ).stream())
                .filter(change -> !change.time().isBefore(since))
                .map(Change::id);
    }

    private List<Change> ready(long most) {
        return all(Status.WAITING).stream()
                .takeWhile(change -> cursor.isEmpty() || change.time().isBefore(completeBefore))
                .limit(most)
                .toList();
    }

    private void add(ChangeBatch part) {
        parts++;
        for (Change change : part.changes()) {
            Status unseen = start.follows(change) ? Status.WAITING : Status.DEFERRED;
            all(seen.contains(change.id()) ? Status.IN_FILE : unseen).add(change);
        }
        completeBefore = Collections.max(List.of(completeBefore, part.completeBefore()));
        cursor = completeBefore.isBefore(start.time()) ? part.cursor() : "";
    }

    /** The state of a listed change. Only one moves: from waiting to read. */
    enum Status {
        /** An earlier update has read it. */
        IN_FILE,
        /** Its pages are yet to be read. */
        WAITING,
        /** The delta holds it. */
        READ,
        /** It is left to the next reading: it may have come after its page was read, and no page is read twice. */
        DEFERRED
    }
}
