package io.github.wikigame.core.internal.search;

import io.github.wikigame.core.internal.run.Plan;
import io.github.wikigame.internal.question.Redirects;
import io.github.wikigame.internal.question.Search;
import io.github.wikigame.internal.source.Abilities;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Plans for a source that pays by the request, as the API does. It guesses the requests that are left to read either
 * level or to finish the {@link FrontierProbe}, and takes the fewest.
 */
final class RequestPlanner implements Planner {
    /** The requests that a page of a frontier takes, at 500 links each. Pages reached going forward are the longer ones. */
    private static final double FORWARD_REQUESTS_PER_PAGE = 0.26;

    private static final double BACKWARD_REQUESTS_PER_PAGE = 0.2;

    /** A count reads a level to its end, long lists and all. */
    private static final double REQUESTS_PER_PAGE_WHEN_COUNTING = 0.36;

    /** Once a test has failed, going forward may end the game with any request, and going backward only with its last. */
    private static final double FORWARD_PREFERENCE = 10;

    /** A hub is taken to need this many times the requests that its level has had. */
    private static final double HUB_FACTOR = 20;

    /** The pages that an unfinished page of the backward frontier is taken to add to the next level. */
    private static final int BACKLINKS_PER_PAGE = 10;

    private final Frontiers frontiers;
    private final Search search;
    private final FrontierProbe test;

    RequestPlanner(Frontiers frontiers, Search search, Abilities abilities, Redirects toGoal) {
        this.frontiers = frontiers;
        this.search = search;
        this.test = new FrontierProbe(frontiers, abilities, !search.allPaths());
        test.learn(frontiers.backward.frontier(), toGoal);
    }

    @Override
    public Plan.@Nullable Step<?> next(boolean untested) {
        if (test.isUnderWay()) {
            return test.next();
        }
        if (frontiers.forward.depth() == 0) {
            return forward();
        }
        double ahead = requestsLeft(frontiers.forward, FORWARD_REQUESTS_PER_PAGE);
        double behind = search.oneWay()
                ? Double.POSITIVE_INFINITY
                : requestsLeft(frontiers.backward, BACKWARD_REQUESTS_PER_PAGE);
        if (untested && test.requestsLeft() < Math.min(ahead, behind)) {
            return needsRedirectsOfOneBatch() ? backward() : test.next();
        }
        if (frontiers.backward.depth() == 0 && !search.oneWay()) {
            // The goal's backlinks are worth finishing while those known could still be tested cheaply.
            behind = 1 + test.requestsFor(frontiers.backward.nextFrontier().size());
        } else if (search.allPaths()) {
            return (untested ? behind < ahead : countsBackward(ahead, behind)) ? backward() : forward();
        } else if (frontiers.backward.hasHubInFrontier()) {
            behind = Math.max(behind, HUB_FACTOR * frontiers.backward.reader().answered());
        } else if (!untested) {
            behind *= FORWARD_PREFERENCE;
        }
        return behind < ahead ? backward() : forward();
    }

    @Override
    public boolean hasTestedFrontiers() {
        return test.isComplete();
    }

    /**
     * Chooses how to see all paths of two more clicks. One way reads the backward level and tests against what it reaches.
     * The other reads the forward level and looks ahead, once the backward one has few enough pages left: its hubs.
     */
    private boolean countsBackward(double ahead, double behind) {
        Side backward = frontiers.backward;
        int reached = backward.nextFrontier().size()
                + (int) backward.reader().unfinished().count() * BACKLINKS_PER_PAGE;
        return behind + test.requestsFor(reached) < ahead
                || (frontiers.forward.reader().answered() == 0 && behind < ahead * (test.roundsOfLookingAhead() - 1));
    }

    /** The request for a batch's backlinks brings its redirects too, so the backlinks come for nothing. */
    private boolean needsRedirectsOfOneBatch() {
        LevelReader<?> reader = frontiers.backward.reader();
        return !search.oneWay()
                && test.needsRedirects()
                && (reader.isWaiting() || (test.fitsOneBatch() && reader.hasUnaskedPages()));
    }

    private Plan.@Nullable Step<?> forward() {
        return frontiers.forward.expand(false, test::lookAhead, (batch, reply) -> frontiers.meetOver(reply.onward()));
    }

    private Plan.@Nullable Step<?> backward() {
        return frontiers.backward.expand(false, Map::of, (batch, reply) -> test.learn(batch, reply.redirects()));
    }

    /** A level that has outlasted the guess has hubs, and the longer it has taken, the more of it is likely to be left. */
    private double requestsLeft(Side side, double perPage) {
        int made = side.reader().answered();
        return Math.max(
                side.frontier().size() * (search.allPaths() ? REQUESTS_PER_PAGE_WHEN_COUNTING : perPage) - made,
                1 + made / 2.0);
    }
}
