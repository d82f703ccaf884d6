package io.github.wikigame.core;

import io.github.wikigame.internal.Link;
import java.util.ArrayList;
import java.util.List;

/**
 * The places where the two sides touch, on the shortest paths seen so far. Each is a link from a page of the forward
 * side to a page of the backward side, or from a page that both have reached to itself.
 */
final class Meetings {
    private final Side forward;
    private final Side backward;
    private final boolean keepAll;
    private final List<Link> shortest = new ArrayList<>();
    private int length = Integer.MAX_VALUE;

    Meetings(Side forward, Side backward, boolean keepAll) {
        this.forward = forward;
        this.backward = backward;
        this.keepAll = keepAll;
    }

    /** Notes a meeting if both sides have reached the page. */
    void atPage(String page) {
        note(page, page, 0);
    }

    /** Notes a meeting, and returns true, if each side has reached its end of the link. */
    boolean overLink(Link link) {
        return note(link.from(), link.to(), link.from().equals(link.to()) ? 0 : 1);
    }

    /** Returns the clicks of the shortest path seen, or {@link Integer#MAX_VALUE}. */
    int length() {
        return length;
    }

    List<Link> shortest() {
        return shortest;
    }

    private boolean note(String forwardPage, String backwardPage, int gap) {
        Side.Visit ahead = forward.visit(forwardPage);
        Side.Visit behind = backward.visit(backwardPage);
        if (ahead == null || behind == null) {
            return false;
        }
        int clicks = ahead.depth() + gap + behind.depth();
        if (clicks < length) {
            length = clicks;
            shortest.clear();
        }
        if (clicks == length && (keepAll || shortest.isEmpty())) {
            shortest.add(new Link(forwardPage, backwardPage));
        }
        return true;
    }
}
