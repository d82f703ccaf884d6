package io.github.wikigame.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import io.github.wikigame.GameResult;
import io.github.wikigame.Rules;
import io.github.wikigame.WikiGame;
import io.github.wikigame.WikiSourceException;
import io.github.wikigame.core.internal.run.SharedThreads;
import io.github.wikigame.internal.source.Abilities;
import io.github.wikigame.testkit.Puzzle;
import io.github.wikigame.testkit.TestWiki;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.lifecycle.AfterContainer;
import net.jqwik.api.statistics.Statistics;

class SearchPropertyTest {
    private static final List<Executor> EXECUTORS =
            List.of(Runnable::run, WikiExecutors.platform(1), WikiExecutors.platform(4), SharedThreads.DEFAULT);

    @AfterContainer
    static void closeExecutors() {
        EXECUTORS.stream()
                .filter(WikiExecutor.class::isInstance)
                .forEach(executor -> ((WikiExecutor) executor).close());
    }

    @Property(seed = "2")
    void everySearchOnEveryExecutorAgreesWithAPlainBreadthFirstSearch(@ForAll long seed) {
        Random random = new Random(seed);
        int pages = 2 + random.nextInt(60);
        TestWiki wiki = new TestWiki().withRandomPages(pages, 1 + random.nextDouble() * 4, seed);
        Supplier<String> anyPage = () -> "Random " + random.nextInt(pages);
        Set<String> avoided = Stream.generate(anyPage).limit(random.nextInt(3)).collect(Collectors.toSet());
        Puzzle expected = wiki.solve(anyPage.get(), anyPage.get(), avoided);
        GameBuilder builder = WikiGames.builder(
                        random.nextInt(4) == 0 ? wiki.asSource() : anyBatchingSource(wiki, random))
                .rules(Rules.none().avoiding(avoided));
        if (random.nextInt(3) == 0) {
            builder.oneWay();
        }
        int depth = random.nextInt(6);
        boolean withinDepth = !expected.answer().equals("no-path") && Integer.parseInt(expected.answer()) <= depth;

        for (Executor executor : EXECUTORS) {
            WikiGame game = builder.executor(executor).build();
            expected.assertSolvedBy(game, wiki);
            expected.assertCountedBy(game, wiki);
            GameResult limited = game.solve(expected.request().withMaxDepth(depth));
            assertThat(limited instanceof GameResult.Found).isEqualTo(withinDepth);
            if (limited instanceof GameResult.NoPath none && none.provenUnreachable()) {
                assertThat(expected.answer()).isEqualTo("no-path");
            }
        }
    }

    @Property(seed = "3")
    void aStoppedGameKeepsItsBudgetAndNeverOverstatesTheDistance(@ForAll long seed) {
        Random random = new Random(seed);
        TestWiki wiki = new TestWiki().withRandomPages(60, 3, seed);
        Puzzle expected = wiki.solve("Random 0", "Random 1", Set.of());
        BatchingSource source = anyBatchingSource(wiki, random);
        int budget = 1 + random.nextInt(12);

        GameResult result = WikiGames.twoWay(source).solve(expected.request().withCallBudget(budget));

        assertThat(source.calls).hasValueLessThanOrEqualTo(budget);
        if (result instanceof GameResult.Stopped stopped && !expected.answer().equals("no-path")) {
            assertThat(stopped.fewestClicksPossible()).isLessThanOrEqualTo(Integer.parseInt(expected.answer()));
        }
        boolean hasPath = result instanceof GameResult.Stopped stopped
                && !stopped.bestPath().isEmpty();
        Statistics.label("stopped with a path")
                .collect(hasPath)
                .coverage(coverage -> coverage.check(true).count(games -> games >= 5));
        if (hasPath) {
            List<String> best = ((GameResult.Stopped) result).bestPath();
            wiki.assertClickable(best);
            assertThat(best).startsWith("Random 0").endsWith("Random 1");
        }
    }

    @Property(seed = "4")
    void aFaultAtAnyCallGivesTheRightLengthOrAnException(@ForAll long seed) {
        TestWiki wiki = new TestWiki().withRandomPages(60, 3, seed);
        Probe source = new Probe(wiki);
        AtomicInteger untilFault = new AtomicInteger(new Random(seed).nextInt(15));
        source.hook = title -> {
            if (untilFault.getAndDecrement() == 0) {
                throw new IllegalStateException("A planned fault");
            }
        };

        Throwable thrown = catchThrowable(
                () -> wiki.solve("Random 0", "Random 1", Set.of()).assertSolvedBy(WikiGames.twoWay(source), wiki));

        // A game that ended before the fault's call must be right. One that is failed by it may only say so.
        Statistics.label("failed").collect(thrown != null).coverage(coverage -> {
            coverage.check(true).percentage((Predicate<Double>) share -> share > 20);
            coverage.check(false).percentage((Predicate<Double>) share -> share > 20);
        });
        if (thrown != null) {
            assertThat(untilFault).hasValueLessThan(0);
            assertThat(thrown).isInstanceOf(WikiSourceException.class).hasCauseInstanceOf(IllegalStateException.class);
        }
    }

    @Property(seed = "5")
    void aGameByProseLinksReadsNoTextTwiceOnAWikiWithoutRedirects(@ForAll long seed) {
        Random random = new Random(seed);
        TestWiki wiki = new TestWiki();
        for (int page = 0; page < 180; page++) {
            wiki.chain("Page " + page / 3, "Page " + random.nextInt(60));
        }
        BatchingSource source = new BatchingSource(
                wiki,
                Abilities.of(5, 1, Abilities.Lookups.PROVING).testingNames(5).readingText(true),
                4);

        wiki.solve("Page 0", "Page 1", Set.of()).assertCountedBy(WikiGames.twoWay(source), wiki);

        assertThat(source.textsRead).doesNotHaveDuplicates();
    }

    private static BatchingSource anyBatchingSource(TestWiki wiki, Random random) {
        int batchSize = 2 + random.nextInt(6);
        int namesPerTest = Math.max(0, random.nextInt(14) - 4);
        return new BatchingSource(
                wiki,
                new Abilities(
                                batchSize,
                                1 + random.nextInt(4),
                                namesPerTest,
                                random.nextInt(batchSize + 1),
                                0.25 + 4 * random.nextDouble(),
                                Abilities.Lookups.PROVING)
                        .readingText(namesPerTest > 0 && random.nextInt(3) == 0),
                1 + random.nextInt(6));
    }
}
