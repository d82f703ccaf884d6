package io.github.wikigame.snapshot.internal.update;

import io.github.wikigame.internal.crawl.Changes;
import io.github.wikigame.internal.crawl.Changes.Change;
import io.github.wikigame.internal.crawl.Cursors;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Stream;

/** Hands out, oldest first, the changes that a file does not hold, and knows up to when all have been dealt with. */
final class ChangeFeed {
    /** A change can be listed a little after the time that it bears, so each reading starts this much before the last ended. */
    static final Duration OVERLAP = Duration.ofMinutes(1);

    private final Set<String> seen;
    private final Instant end;
    private final Function<String, Changes> reader;
    private final Cursors cursors = new Cursors();
    private final NavigableSet<Change> waiting =
            new TreeSet<>(Comparator.comparing(Change::time).thenComparing(Change::id));
    private final List<Change> known = new ArrayList<>();
    private final List<Change> done = new ArrayList<>();
    private Instant completeBefore = Instant.MIN;
    private String cursor = "";
    private int parts;
    private boolean anyLater;

    /**
     * Starts with the first part of the list.
     *
     * @param end a time before which no page was read
     * @param firstIsLater whether pages were read before the first part, as they may be before any other
     * @param reader gets the part at a cursor
     */
    ChangeFeed(Changes first, Set<String> seen, Instant end, boolean firstIsLater, Function<String, Changes> reader) {
        this.seen = seen;
        this.end = end;
        this.reader = reader;
        add(first, firstIsLater);
    }

    /** Returns the next changes, which stay next until they are {@link #accept accepted}, or none at the end. */
    List<Change> next(long most) {
        while (!cursor.isEmpty() && ready(1).isEmpty()) {
            add(reader.apply(cursor), true);
        }
        return ready(most);
    }

    void accept(List<Change> changes) {
        changes.forEach(waiting::remove);
        done.addAll(changes);
    }

    /** Lists the changes that the file held before. */
    List<Change> known() {
        return known;
    }

    boolean anyAccepted() {
        return !done.isEmpty();
    }

    /** Says whether changes from the end on were left for next time. */
    boolean anyLater() {
        return anyLater;
    }

    boolean tookSeveralRequests() {
        return parts > 1;
    }

    /** Returns the time before which every change has been accepted. */
    Instant reached() {
        return Stream.concat(
                        Stream.of(end, completeBefore),
                        waiting.stream().limit(1).map(Change::time))
                .min(Comparator.naturalOrder())
                .orElseThrow();
    }

    /** Lists the ids of what has been dealt with from a time on. */
    Stream<String> idsSince(Instant since) {
        return Stream.concat(known.stream(), done.stream())
                .filter(change -> !change.time().isBefore(since))
                .map(Change::id);
    }

    private List<Change> ready(long most) {
        return waiting.stream()
                .takeWhile(change -> cursor.isEmpty() || change.time().isBefore(completeBefore))
                .limit(most)
                .toList();
    }

    /** A page that has been read is not read again, so a change that may have come after the reading must wait. */
    private void add(Changes part, boolean afterReading) {
        parts++;
        for (Change change : part.changes()) {
            if (seen.contains(change.id())) {
                known.add(change);
            } else if (afterReading && !change.time().isBefore(end)) {
                anyLater = true;
            } else {
                waiting.add(change);
            }
        }
        completeBefore = part.completeBefore().isAfter(completeBefore) ? part.completeBefore() : completeBefore;
        cursor = cursors.goesOn(part.cursor()) && completeBefore.isBefore(end) ? part.cursor() : "";
    }
}
