package io.github.wikigame.web;

import io.github.wikigame.GameRequest;
import io.github.wikigame.core.Referee;
import java.time.Duration;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Remembers the legal trails that were judged lately, so that a move costs one click's work and an edit undoes no earlier one.
 * Only the referee's own verdicts get in, and a trail that is not here is judged whole.
 */
final class Verdicts {
    private static final long MAX_BYTES = 32_000_000;
    private static final int BYTES_A_MOVE = 300;
    private static final Duration MAX_AGE = Duration.ofDays(1);

    /** The least recently used come first. A cache that favours frequent keys would drop the games under way. */
    private final Map<Trail, Kept> kept = new LinkedHashMap<>(16, 0.75f, true);

    private long bytes;

    /** Judges the clicks that are new. The length of the request's text stands for the memory that its trail holds. */
    Referee.Verdict judge(Referee referee, Trail trail, int textLength) {
        List<String> clicks = trail.clicks();
        int known = clicks.size();
        // A new game starts on the wiki as it is now.
        Referee.Verdict verdict = clicks.isEmpty() ? null : find(trail);
        while (verdict == null && known > 0) {
            verdict = find(trail.with(clicks.subList(0, --known)));
        }
        if (verdict == null) {
            verdict = referee.check(
                    trail.request(),
                    Stream.concat(Stream.of(trail.request().start()), clicks.stream())
                            .toList());
        } else {
            for (String click : clicks.subList(known, clicks.size())) {
                verdict = referee.next(verdict, click);
            }
        }
        if (verdict.isLegal()) {
            Kept entry = new Kept(verdict, System.nanoTime(), 4L * textLength + BYTES_A_MOVE * (clicks.size() + 3L));
            keep(trail, entry);
            // A client may go on with the titles as it typed them, or as the answer gives them.
            keep(trail.with(verdict.trail().stream().skip(1).toList()), entry);
        }
        return verdict;
    }

    private synchronized Referee.@Nullable Verdict find(Trail trail) {
        Kept entry = kept.get(trail);
        return entry == null || System.nanoTime() - entry.since() > MAX_AGE.toNanos() ? null : entry.verdict();
    }

    private synchronized void keep(Trail trail, Kept entry) {
        Kept replaced = kept.put(trail, entry);
        bytes += entry.bytes() - (replaced == null ? 0 : replaced.bytes());
        for (Iterator<Kept> oldest = kept.values().iterator(); bytes > MAX_BYTES; oldest.remove()) {
            bytes -= oldest.next().bytes();
        }
    }

    /** All that a verdict depends on, besides the wiki. */
    record Trail(GameRequest request, Referee.GoingBack goingBack, List<String> clicks) {
        Trail with(List<String> otherClicks) {
            return new Trail(request, goingBack, otherClicks);
        }
    }

    private record Kept(Referee.Verdict verdict, long since, long bytes) {}
}
