package io.github.wikigame.core;

import static java.util.Objects.requireNonNull;

import io.github.wikigame.internal.Direction;
import io.github.wikigame.internal.Link;
import io.github.wikigame.internal.LinkReader;
import io.github.wikigame.internal.Query;
import io.github.wikigame.internal.Reply;
import io.github.wikigame.internal.Resolution;
import io.github.wikigame.internal.Search;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The plan that brings the two sides together.
 *
 * <p>Exactness rests on one number, {@code examined}: every path of at most that many clicks has been seen. It grows
 * only when a sweep has been read to its end. A meeting is accepted once no shorter length is left unexamined, whichever
 * way it was found; everything else here only decides what is cheapest to read next.
 */
final class Approach implements Plan {
    /** A goal whose backlinks overflow one reply is taken to have this many times more. */
    private static final int HUB_FACTOR = 20;

    /** A level of fewer links than this is cheaper to read than to test. */
    private static final int LINKS_WORTH_A_BRIDGE = 200;

    private final Run run;
    private final Search search;
    private final LinkReader.Abilities abilities;
    private final Side forward;
    private final Side backward;
    private final Resolution.HeadStart headStart;
    private final Meetings meetings;
    private final List<Link> onwardFromUnreached = new ArrayList<>();
    private Sweep forwardSweep;
    private Sweep backwardSweep;
    private @Nullable Bridge bridge;
    private boolean lookAheadCoversGoal;
    private int sampledLength;
    private int examined;

    Approach(
            Run run,
            Search search,
            LinkReader.Abilities abilities,
            Side forward,
            Side backward,
            Resolution.HeadStart headStart) {
        this.run = run;
        this.search = search;
        this.abilities = abilities;
        this.forward = forward;
        this.backward = backward;
        this.headStart = headStart;
        this.meetings = new Meetings(forward, backward, search.allPaths());
        this.backwardSweep = expansionOf(backward, Map.of());
        meetings.atPage(forward.root());
        if (!search.oneWay()) {
            useHeadStart();
        }
        this.forwardSweep = expansionOf(forward, lookAhead());
        report();
    }

    @Override
    public boolean isDone() {
        int shorterThanBest = search.allPaths() ? meetings.length() : meetings.length() - 1;
        return examined >= Math.min(shorterThanBest, search.maxDepth()) || isExhausted();
    }

    @Override
    public @Nullable Step<?> next() {
        if (bridge != null) {
            return bridge.sweep().next(false, (query, reply) -> onBridgeReply(reply));
        }
        Side side = cheaperSide();
        // A source that tests frontiers pays by the row, and a few rows may end the game.
        boolean startSmall = abilities.meetSize() > 0 && !search.allPaths();
        return sweepOf(side).next(startSmall, (query, reply) -> onExpansionReply(side, query, reply));
    }

    /** Lists the meetings on the shortest paths, if those are within the depth. */
    List<Link> meetings() {
        return meetings.length() <= search.maxDepth() ? meetings.shortest() : List.of();
    }

    boolean isUnreachable() {
        return isExhausted() && meetings.shortest().isEmpty();
    }

    private Side cheaperSide() {
        return search.oneWay()
                        || (double) forwardSweep.linksLeft() * abilities.forwardCost()
                                <= (double) backwardSweep.linksLeft()
                ? forward
                : backward;
    }

    private Sweep sweepOf(Side side) {
        return side.direction() == Direction.FORWARD ? forwardSweep : backwardSweep;
    }

    private boolean isExhausted() {
        return forward.frontier().isEmpty() || backward.frontier().isEmpty();
    }

    private void useHeadStart() {
        headStart.backlinks().forEach(page -> reach(backward, page, List.of(backward.root())));
        if (headStart.allBacklinks()) {
            backward.finishLevel();
            backwardSweep = expansionOf(backward, Map.of());
            examined = 1;
            run.level(1, backward.frontier().size());
        } else {
            backwardSweep.expectMore((long) HUB_FACTOR * headStart.backlinks().size());
        }
    }

    private Sweep expansionOf(Side side, Map<String, String> lookAhead) {
        return new Sweep(
                side.frontier(),
                abilities.batchSize(),
                side.depth() > 0,
                batch -> new Query.Expand(side.direction(), batch, lookAhead));
    }

    /**
     * Picks the names that the next forward level is tested against. A hit is a real path. No hit rules something out
     * only if the names are the goal and all its redirects, since the other pages' redirects are not known.
     */
    private Map<String, String> lookAhead() {
        Map<String, String> names = new HashMap<>();
        boolean atGoal = backward.depth() == 0;
        lookAheadCoversGoal =
                atGoal && headStart.allAliases() && headStart.aliases().size() < abilities.lookAhead();
        if (atGoal && abilities.lookAhead() > 0) {
            names.put(backward.root(), backward.root());
            headStart.aliases().stream()
                    .limit(abilities.lookAhead() - 1L)
                    .forEach(alias -> names.put(alias, backward.root()));
        }
        backward.newestPages()
                .filter(page -> !names.containsKey(page))
                .limit(abilities.lookAhead() - names.size())
                .toList()
                .forEach(page -> names.put(page, page));
        return Map.copyOf(names);
    }

    private void onExpansionReply(Side side, Query query, Reply reply) {
        Direction direction = side.direction();
        reply.links().forEach(link -> reach(side, direction.reached(link), List.of(direction.known(link))));
        reply.reached().forEach(page -> reach(side, page, query.titles()));
        for (Link link : reply.onward()) {
            if (!meetings.overLink(link)) {
                onwardFromUnreached.add(link);
            }
        }
        if (sweepOf(side).isFinished()) {
            finishLevel(side);
        }
        considerBridge();
        report();
    }

    private void reach(Side side, String page, List<String> via) {
        if (side.reach(page, via)) {
            meetings.atPage(page);
        }
    }

    private void finishLevel(Side side) {
        side.finishLevel();
        examined = Math.max(examined, forward.depth() + backward.depth());
        if (side.direction() == Direction.FORWARD) {
            onwardFromUnreached.forEach(meetings::overLink);
            onwardFromUnreached.clear();
            if (lookAheadCoversGoal) {
                examined = Math.max(examined, forward.depth() + 1);
            }
            forwardSweep = expansionOf(forward, lookAhead());
        } else {
            backwardSweep = expansionOf(backward, Map.of());
        }

        run.level(forward.frontier().size(), backward.frontier().size());
    }

    private void considerBridge() {
        if (bridge != null
                || abilities.meetSize() == 0
                || sweepOf(cheaperSide()).linksLeft() < LINKS_WORTH_A_BRIDGE) {
            return;
        }
        boolean maySample = !search.allPaths() && sampledLength <= examined;
        Bridge sample = maySample ? Bridge.sample(forward, backward, examined, abilities) : null;
        if (sample != null) {
            bridge = sample;
            sampledLength = examined + 1;
        } else {
            bridge = Bridge.whole(forward, backward, examined, abilities);
        }
    }

    private void onBridgeReply(Reply reply) {
        reply.links().forEach(meetings::overLink);
        if (requireNonNull(bridge).sweep().isFinished()) {
            examined = Math.max(examined, bridge.examines());
            bridge = null;
            considerBridge();
        }
        report();
    }

    private void report() {
        long pagesSeen = (long) forward.pagesSeen() + backward.pagesSeen();
        if (isDone()) {
            run.finished(pagesSeen);
        } else {
            run.checkpoint(examined + 1, pagesSeen);
        }
    }
}
