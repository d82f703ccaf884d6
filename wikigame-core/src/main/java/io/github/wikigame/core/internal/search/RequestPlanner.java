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
    /** The links that a page of a frontier is taken to have. Pages reached going forward are the longer ones. */
    private static final double FORWARD_LINKS_PER_PAGE = 130;

    private static final double BACKWARD_LINKS_PER_PAGE = 100;

    /** A count reads a level to its end, long lists and all. */
    private static final double LINKS_PER_PAGE_WHEN_COUNTING = 165;

    /** That guess weighs as much as this many pages that have been read. */
    private static final int WEIGHT_OF_GUESS = 10;

    /** A batch takes one request to learn its redirects, and one for their backlinks. */
    private static final int REQUESTS_TO_OPEN_A_BATCH = 2;

    /** Once a test has failed, going forward may end the game with any request, and going backward only with its last. */
    private static final double FORWARD_PREFERENCE = 10;

    /** A hub is taken to need this many times the requests that its level has had. */
    private static final double HUB_FACTOR = 20;

    /** The pages that an unfinished page of the backward frontier is taken to add to the next level. */
    private static final int BACKLINKS_PER_PAGE = 10;

    /** So many pages, with a redirect each, fit in one test at the usual limits. */
    private static final int FEW_BACKLINKS = 25;

    private final Frontiers frontiers;
    private final Search search;
    private final Abilities abilities;
    private final FrontierProbe test;
    private final boolean goalHasRedirects;

    RequestPlanner(Frontiers frontiers, Search search, Abilities abilities, Redirects toGoal) {
        this.frontiers = frontiers;
        this.search = search;
        this.abilities = abilities;
        this.test = new FrontierProbe(frontiers, abilities, !search.allPaths());
        this.goalHasRedirects = !toGoal.names().isEmpty();
        test.learn(frontiers.backward.frontier(), toGoal);
    }

    @Override
    public Plan.@Nullable Step<?> next(boolean untested) {
        if (test.isUnderWay()) {
            return test.next();
        }
        if (frontiers.forward.depth() == 0) {
            return opensBackward() ? backward() : forward();
        }
        double ahead = requestsLeft(frontiers.forward, FORWARD_LINKS_PER_PAGE);
        double behind = search.oneWay() ? Double.POSITIVE_INFINITY : requestsLeftBehind();
        if (untested && test.requestsLeft() < Math.min(ahead, behind)) {
            return readsBeforeTesting() ? backward() : test.next();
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
    public int clicksTested() {
        return test.isComplete() ? 1 : 0;
    }

    /**
     * Chooses how to see all paths of two more clicks. One way reads the backward level and tests against what it reaches.
     * The other reads the forward level and looks ahead, once the backward one has few enough pages left: its hubs.
     */
    private boolean countsBackward(double ahead, double behind) {
        Side backward = frontiers.backward;
        int reached = backward.nextFrontier().size()
                + (int) backward.reader().unfinished().count() * BACKLINKS_PER_PAGE;
        long names = test.namesToLookAheadFor();
        return behind + test.requestsFor(reached) < ahead
                || (frontiers.forward.reader().answered() == 0
                        && names > abilities.namesPerTest()
                        && requestsToSpareARound(names) < ahead);
    }

    /**
     * A goal with few backlinks is seldom within three clicks, and one test rules that out if it has their redirects too.
     * A goal without a redirect suggests that they have none.
     */
    private boolean opensBackward() {
        Side backward = frontiers.backward;
        return goalHasRedirects
                && search.maxDepth() > 3
                && backward.depth() > 0
                && backward.frontier().size() <= FEW_BACKLINKS
                && needsRedirectsOfOneBatch();
    }

    /** The request for a batch's backlinks brings its redirects too, so the backlinks come for nothing. */
    private boolean needsRedirectsOfOneBatch() {
        LevelReader<?> reader = frontiers.backward.reader();
        return test.needsRedirects() && (reader.isWaiting() || (test.fitsOneBatch() && reader.hasUnaskedPages()));
    }

    /** If no page's own title has given a meeting, its redirects seldom will. A count then needs the level, which brings them too. */
    private boolean opensLevelForCount() {
        LevelReader<?> reader = frontiers.backward.reader();
        return isCountingBeyondGoal()
                && frontiers.meetings().isEmpty()
                && test.needsRedirects()
                && (reader.hasUnaskedPages() || reader.hasShortFollowUp());
    }

    private boolean readsBeforeTesting() {
        return !search.oneWay()
                && (needsRedirectsOfOneBatch()
                        || opensLevelForCount()
                        || (isCountingBeyondGoal()
                                && requestsToSpareARound(test.namesToTest()) <= test.requestsPerRound()));
    }

    /** Guesses the backward requests after which some names need one round of tests less. Redirects are read first. */
    private double requestsToSpareARound(long names) {
        LevelReader<?> reader = frontiers.backward.reader();
        if (reader.hasShortFollowUp()) {
            return 1;
        }
        long inLastRound = (names - 1) % abilities.namesPerTest() + 1;
        return reader.hasUnaskedPages() ? REQUESTS_TO_OPEN_A_BATCH : 1 + inLastRound * requestsPerTitleBehind();
    }

    /** The pages of a level tend to be alike: those that share a navigation box all link to each other. */
    private double requestsPerTitleBehind() {
        Side backward = frontiers.backward;
        int pages = backward.frontier().size();
        double opening = REQUESTS_TO_OPEN_A_BATCH * Math.ceil((double) pages / abilities.batchSize());
        double made = Math.max(0, backward.reader().answered() - opening);
        return (made + WEIGHT_OF_GUESS * requestsFor(LINKS_PER_PAGE_WHEN_COUNTING))
                / (pages - test.unreadTitles() + WEIGHT_OF_GUESS);
    }

    private boolean isCountingBeyondGoal() {
        return search.allPaths() && frontiers.backward.depth() > 0;
    }

    private Plan.@Nullable Step<?> forward() {
        LevelReader.Order order =
                search.allPaths() ? LevelReader.Order.BATCH_BY_BATCH : LevelReader.Order.BATCHES_FIRST;
        return frontiers.forward.expand(order, test::lookAhead, (batch, reply) -> frontiers.meetOver(reply.onward()));
    }

    private Plan.@Nullable Step<?> backward() {
        return frontiers.backward.expand(
                LevelReader.Order.BATCHES_FIRST, Map::of, (batch, reply) -> test.learn(batch, reply));
    }

    private double requestsLeftBehind() {
        return isCountingBeyondGoal()
                ? allowingForHubs(frontiers.backward, test.unreadTitles() * requestsPerTitleBehind())
                : requestsLeft(frontiers.backward, BACKWARD_LINKS_PER_PAGE);
    }

    private double requestsLeft(Side side, double linksPerPage) {
        double perPage = search.allPaths()
                ? Math.max(
                        requestsFor(LINKS_PER_PAGE_WHEN_COUNTING), side.reader().callsPerPage())
                : requestsFor(linksPerPage);
        return allowingForHubs(
                side, side.frontier().size() * perPage - side.reader().answered());
    }

    /** A level that has outlasted the guess has hubs, and the longer it has taken, the more of it is likely to be left. */
    private static double allowingForHubs(Side side, double guess) {
        return Math.max(guess, 1 + side.reader().answered() / 2.0);
    }

    private double requestsFor(double links) {
        return links / (FrontierProbe.GENERATED_PER_NAMED * abilities.batchSize());
    }
}
