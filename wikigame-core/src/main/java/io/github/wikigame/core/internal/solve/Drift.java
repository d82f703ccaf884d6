package io.github.wikigame.core.internal.solve;

import io.github.wikigame.internal.question.Link;
import io.github.wikigame.internal.question.Outcome;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** What the searches of one game have learnt of how the live wiki differs from the snapshot. For one search at a time. */
final class Drift {
    /** The present titles of the snapshot's pages that have been renamed. */
    final Map<String, String> renames = new HashMap<>();

    final Set<String> gone = new HashSet<>();
    final Set<Link> broken = new HashSet<>();
    private final boolean mustConfirm;
    private boolean playedLive;

    /**
     * Starts with no difference known.
     *
     * @param mustConfirm whether an answer that cannot be confirmed is a failure, as a hint that may be a foul is
     */
    Drift(boolean mustConfirm, boolean playedLive) {
        this.playedLive = playedLive;
        this.mustConfirm = mustConfirm;
    }

    /** Says whether the snapshot had no answer. The rest of the game is then played live too, so that its lengths agree. */
    boolean isPlayedLive() {
        return playedLive;
    }

    void playLive() {
        playedLive = true;
    }

    boolean mustConfirm() {
        return mustConfirm;
    }

    boolean isEmpty() {
        return renames.isEmpty() && gone.isEmpty() && broken.isEmpty();
    }

    /** Returns a route by the snapshot's titles, and without what is gone. */
    Route inSnapshot(Route route) {
        if (isEmpty()) {
            return route;
        }
        Map<String, String> before = new HashMap<>();
        renames.forEach((old, title) -> before.put(title, old));
        return route.renamed(title -> before.getOrDefault(title, title)).without(gone, broken);
    }

    String today(String page) {
        return renames.getOrDefault(page, page);
    }

    Outcome today(Outcome outcome) {
        return outcome.renamed(this::today);
    }
}
