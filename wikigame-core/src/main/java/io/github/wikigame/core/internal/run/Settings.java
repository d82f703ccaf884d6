package io.github.wikigame.core.internal.run;

import io.github.wikigame.Rules;
import io.github.wikigame.WikiDataSource;
import io.github.wikigame.core.GameListener;
import java.time.Duration;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/**
 * What a game's builder was told.
 *
 * @param avoided holds only titles, each of which must exist
 */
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
        Rules avoided,
        Rules rules,
        @Nullable GameListener listener) {
    /** The same, with another listener. */
    public Settings withListener(GameListener other) {
        return new Settings(
                source,
                live,
                executor,
                oneWay,
                batched,
                maxCallsInFlight,
                timeLimit,
                callBudget,
                pageLimit,
                avoided,
                rules,
                other);
    }
}
