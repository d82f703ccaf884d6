package io.github.wikigame.core.internal.search;

import static java.util.Objects.requireNonNull;

import io.github.wikigame.internal.question.Direction;
import io.github.wikigame.internal.question.Link;
import io.github.wikigame.internal.source.Abilities;
import io.github.wikigame.internal.source.StaleAnswerException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/**
 * The two sides, and their meetings on the shortest paths seen so far. A meeting is a link from a page of the forward
 * side to a page of the backward side, or from a page that both have reached to itself.
 */
final class Frontiers {
    final Side forward;
    final Side backward;

    private final View view;
    private final boolean keepAll;
    private final List<Link> meetings = new ArrayList<>();
    private int shortest = Integer.MAX_VALUE;

    Frontiers(String start, String end, View view, boolean keepAll, Abilities abilities) {
        this.view = view;
        this.keepAll = keepAll;
        this.forward = new Side(Direction.FORWARD, start, view, keepAll, abilities, this::arriveAt);
        this.backward = new Side(Direction.BACKWARD, end, view, keepAll, abilities, this::meetAt);
        meetAt(start);
    }

    /** Notes a meeting for each link of which each side has reached its end. */
    void meetOver(List<Link> links) {
        links.stream().filter(view::has).forEach(link -> meet(link.from(), link.to()));
    }

    /** Returns the length of the paths that pass through a page of both frontiers. */
    int depth() {
        return forward.depth() + backward.depth();
    }

    boolean isExhausted() {
        return forward.frontier().isEmpty() || backward.frontier().isEmpty();
    }

    /** Returns the clicks of the shortest path seen, or {@link Integer#MAX_VALUE}. */
    int shortest() {
        return shortest;
    }

    List<Link> meetings() {
        return meetings;
    }

    /** The sides would miss each other at a page that one knows under its old title. */
    private void arriveAt(String page) {
        for (String name : requireNonNull(forward.visit(page)).redirects()) {
            if (!name.equals(page) && backward.visit(name) != null) {
                throw StaleAnswerException.renamed(name);
            }
        }
        meetAt(page);
    }

    private void meetAt(String page) {
        meet(page, page);
    }

    private void meet(String forwardPage, String backwardPage) {
        Side.Visit ahead = forward.visit(forwardPage);
        Side.Visit behind = backward.visit(backwardPage);
        if (ahead == null || behind == null) {
            return;
        }
        int clicks = ahead.depth() + (forwardPage.equals(backwardPage) ? 0 : 1) + behind.depth();
        if (clicks < shortest) {
            shortest = clicks;
            meetings.clear();
        }
        if (clicks == shortest && (keepAll || meetings.isEmpty())) {
            meetings.add(new Link(forwardPage, backwardPage));
        }
    }

    /** The graph without what is banned. */
    record View(Predicate<String> isBanned, Set<Link> bannedLinks) {
        boolean has(String page) {
            return !isBanned.test(page);
        }

        boolean has(Link link) {
            return !bannedLinks.contains(link);
        }
    }
}
