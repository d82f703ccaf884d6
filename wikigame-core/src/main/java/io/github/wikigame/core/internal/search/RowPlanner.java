package io.github.wikigame.core.internal.search;

import static java.util.Objects.requireNonNull;

import io.github.wikigame.core.internal.run.Plan;
import io.github.wikigame.internal.question.Links;
import io.github.wikigame.internal.question.Question;
import io.github.wikigame.internal.question.Search;
import io.github.wikigame.internal.source.Abilities;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Plans for a source that pays by the link, such as a database or a user's own. It reads the side with fewer links left.
 * Where the source can tell whether some pages link to others, that is cheaper than reading either side's lists.
 */
final class RowPlanner implements Planner {
    /** A level of fewer links than this is cheaper to read than to test. */
    private static final int LINKS_WORTH_A_TEST = 200;

    private static final int SAMPLES_PER_FULL_SIZE = 5;

    private final Frontiers frontiers;
    private final Search search;
    private final Abilities abilities;
    private @Nullable Test test;
    private int sampledLength;

    RowPlanner(Frontiers frontiers, Search search, Abilities abilities) {
        this.frontiers = frontiers;
        this.search = search;
        this.abilities = abilities;
    }

    @Override
    public Plan.@Nullable Step<?> next(boolean untested) {
        boolean forwardIsCheaper = (double) frontiers.forward.reader().linksLeft() * abilities.forwardCost()
                <= (double) frontiers.backward.reader().linksLeft();
        Side side = search.oneWay() || forwardIsCheaper ? frontiers.forward : frontiers.backward;
        boolean canTest = abilities.pagesPerTest() > 0;
        if (canTest && !isTesting() && side.reader().linksLeft() >= LINKS_WORTH_A_TEST) {
            startTest(untested);
        }
        if (isTesting()) {
            List<String> targets = requireNonNull(test).targets();
            return test.reader()
                    .next(
                            LevelReader.Order.BATCHES_FIRST,
                            batch -> new Question.Between(batch, targets),
                            (batch, reply) -> frontiers.meetOver(reply.links()));
        }
        // A few rows may end the game, now that the frontiers can be tested.
        boolean startsSmall = canTest && !search.allPaths();
        return side.expand(
                startsSmall ? LevelReader.Order.SMALL_BATCHES_FIRST : LevelReader.Order.BATCHES_FIRST,
                Map::of,
                (batch, reply) -> {});
    }

    @Override
    public int clicksTested() {
        return test != null
                        && test.depth() == frontiers.depth()
                        && test.reader().isFinished()
                ? 1
                : 0;
    }

    private boolean isTesting() {
        return test != null && !test.reader().isFinished();
    }

    private void startTest(boolean untested) {
        int length = frontiers.depth() + (untested ? 1 : 2);
        Test sample = search.allPaths() || sampledLength >= length ? null : sample(untested);
        if (sample != null) {
            sampledLength = length;
            test = sample;
        } else if (untested) {
            List<String> sources = unfinished(frontiers.forward);
            List<String> targets = unfinished(frontiers.backward);
            if (Math.max(sources.size(), targets.size()) <= abilities.pagesPerTest()) {
                test = new Test(new LevelReader<>(sources, abilities, null), targets, frontiers.depth());
            }
        }
    }

    /** A page whose list has been read needs no test. Stops at one page more than a test takes. */
    private List<String> unfinished(Side side) {
        return side.reader().unfinished().limit(abilities.pagesPerTest() + 1L).toList();
    }

    /**
     * Tests a few pages of a large or unfinished level for a path of the next length, of which there are often many.
     * Returns null if there is no such level yet.
     */
    private @Nullable Test sample(boolean untested) {
        int size = Math.max(1, abilities.pagesPerTest() / SAMPLES_PER_FULL_SIZE);
        List<String> sources = frontiers.forward.frontier();
        List<String> targets = frontiers.backward.frontier();
        if (untested) {
            if (targets.size() <= 2 * size && sources.size() <= abilities.pagesPerTest()) {
                return null;
            }
        } else if (frontiers.backward.nextFrontier().size() >= size) {
            targets = frontiers.backward.nextFrontier();
        } else if (frontiers.forward.nextFrontier().size() >= size) {
            sources = frontiers.forward.nextFrontier();
        } else {
            return null;
        }
        return new Test(
                new LevelReader<>(first(sources, abilities.pagesPerTest()), abilities, null),
                first(targets, size),
                Test.SAMPLE);
    }

    private static List<String> first(List<String> pages, int most) {
        return pages.stream().limit(most).toList();
    }

    /** Takes the depth of the frontiers that it tests whole. A sample may find a path, but rules none out. */
    private record Test(LevelReader<Links> reader, List<String> targets, int depth) {
        static final int SAMPLE = -1;
    }
}
