package io.github.wikigame.benchmarks;

import io.github.wikigame.GameRequest;
import io.github.wikigame.GameResult;
import io.github.wikigame.core.GameBuilder;
import io.github.wikigame.core.Puzzles;
import io.github.wikigame.core.WikiExecutor;
import io.github.wikigame.core.WikiExecutors;
import io.github.wikigame.core.WikiGames;
import io.github.wikigame.snapshot.WikiSnapshot;
import java.io.IOException;
import java.util.Map;
import java.util.concurrent.CountDownLatch;

/** One one-way game with 20 ms a call: sequential, and then with 64 calls in flight. */
final class ExecutorBenchmark {
    private ExecutorBenchmark() {}

    static void run() throws IOException {
        WikiSnapshot graph = RemoteWiki.randomGraph(Map.of("P", 60_000), 20);
        GameRequest request = Puzzles.of(WikiGames.twoWay(graph))
                .withMinBacklinks(0)
                .withSeed(1)
                .pairs(4, 1)
                .findFirst()
                .orElseThrow()
                .request();
        GameBuilder builder = WikiGames.builder(new RemoteWiki(graph, 20, 0, new CountDownLatch(0)))
                .oneWay()
                .maxCallsInFlight(64);
        double sequential = time("sequential", builder.executor(Runnable::run), request);
        try (WikiExecutor pool = WikiExecutors.platform(64)) {
            Measure.report("speed-up", sequential / time("pool of 64", builder.executor(pool), request), "");
        }
        if (WikiExecutors.hasVirtualThreads()) {
            try (WikiExecutor virtual = WikiExecutors.virtual()) {
                Measure.report(
                        "speed-up", sequential / time("virtual threads", builder.executor(virtual), request), "");
            }
        }
    }

    private static double time(String name, GameBuilder builder, GameRequest request) {
        GameResult result = builder.build().solve(request);
        Measure.check(result instanceof GameResult.Found found && found.clicks() == 4, name + " gave " + result);
        Measure.check(result.cost().sourceCalls() >= 1000, "The game is too short to tell");
        double seconds = (double) result.cost().time().toNanos() / 1e9;
        Measure.report(name + ", " + result.cost().sourceCalls() + " calls", seconds, "s");
        return seconds;
    }
}
