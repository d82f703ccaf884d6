package io.github.wikigame.core;

import static java.util.Objects.requireNonNull;

import io.github.wikigame.Cost;
import io.github.wikigame.GameRequest;
import io.github.wikigame.GameResult;
import io.github.wikigame.InvalidTitleException;
import io.github.wikigame.PageNotFoundException;
import io.github.wikigame.SearchLimitException;
import io.github.wikigame.core.internal.run.Observer;
import io.github.wikigame.internal.Futures;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Tells one game's listener what happens. */
final class Events implements Observer {
    private static final Logger LOG = LoggerFactory.getLogger(Events.class);

    private final GameRequest request;
    private final GameListener listener;

    Events(GameRequest request, GameListener listener) {
        this.request = request;
        this.listener = listener;
    }

    @Override
    public void level(int level, int forwardFrontier, int backwardFrontier, Cost cost) {
        guarded(() -> listener.onProgress(new Level(request, level, forwardFrontier, backwardFrontier, cost)));
    }

    @Override
    public void call(List<String> titles, long nanos, boolean cancelled, @Nullable Throwable failure) {
        GameListener.CallOutcome outcome;
        if (cancelled || failure instanceof SearchLimitException) {
            outcome = GameListener.CallOutcome.CANCELLED;
        } else if (failure == null
                || failure instanceof PageNotFoundException
                || failure instanceof InvalidTitleException) {
            outcome = GameListener.CallOutcome.ANSWERED;
        } else {
            outcome = GameListener.CallOutcome.FAILED;
        }
        guarded(() -> listener.onCall(
                new EndedCall(request, titles, Duration.ofNanos(nanos), outcome, Optional.ofNullable(failure))));
    }

    Events ended(@Nullable GameResult result, @Nullable Throwable failure) {
        guarded(() -> {
            if (result != null) {
                listener.onResult(request, result);
            } else {
                listener.onFailure(request, Futures.unwrap(requireNonNull(failure)));
            }
        });
        return this;
    }

    private static void guarded(Runnable telling) {
        try {
            telling.run();
        } catch (InternalError e) {
            // The JVM reports a fault in a snapshot's mapping late, perhaps here, and its search must hear of it.
            throw e;
        } catch (Throwable e) {
            LOG.warn("A game listener failed", e);
        }
    }

    private record Level(GameRequest request, int level, int forwardFrontier, int backwardFrontier, Cost cost)
            implements GameListener.Progress {}

    private record EndedCall(
            GameRequest request,
            List<String> titles,
            Duration time,
            GameListener.CallOutcome outcome,
            Optional<Throwable> failure)
            implements GameListener.SourceCall {}
}
