package io.github.wikigame.core.internal.run;

import io.github.wikigame.GameRequest;
import io.github.wikigame.WikiDataSource;
import io.github.wikigame.core.GameListener;
import io.github.wikigame.internal.source.Search;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a game's builder was told. */
public record Settings(
        WikiDataSource source,
        @Nullable WikiDataSource live,
        Executor executor,
        boolean oneWay,
        boolean batched,
        int maxCallsInFlight,
        Duration timeLimit,
        long callBudget,
        @Nullable Long pageLimit,
        List<String> avoided,
        @Nullable GameListener listener) {

    /** Returns the search that a request stands for. */
    public Search searchFor(GameRequest request, boolean allPaths) {
        List<String> allAvoided = request.avoided().isEmpty()
                ? avoided
                : Stream.concat(avoided.stream(), request.avoided().stream()).toList();
        return new Search(
                request.start(),
                request.end(),
                request.maxDepth(),
                new Search.Rules(allAvoided, Set.of()),
                oneWay,
                allPaths);
    }
}
