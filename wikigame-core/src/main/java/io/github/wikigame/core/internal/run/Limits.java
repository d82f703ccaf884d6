package io.github.wikigame.core.internal.run;

import io.github.wikigame.GameRequest;
import io.github.wikigame.internal.Checks;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * What one run may use.
 *
 * @param pages null for the default, which depends on the source
 */
public record Limits(Duration time, long calls, @Nullable Long pages) {
    /** The same, but for those that a request sets. */
    public Limits with(GameRequest request) {
        return new Limits(
                Checks.positive(request.timeLimit().orElse(time), "timeLimit"),
                request.callBudget().orElse(calls),
                request.pageLimit().isPresent()
                        ? Long.valueOf(request.pageLimit().getAsLong())
                        : pages);
    }
}
