package io.github.wikigame.core.internal.run;

import io.github.wikigame.Cost;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Hears of a run's work. */
public interface Observer {
    /** Hears that a level is complete. */
    void level(int level, int forwardFrontier, int backwardFrontier, Cost cost);

    /** Hears that a call has ended. */
    void call(List<String> titles, long nanos, boolean cancelled, @Nullable Throwable failure);
}
