package io.github.wikigame.core;

import io.github.wikigame.Cost;
import io.github.wikigame.GameRequest;
import io.github.wikigame.GameResult;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;

/**
 * Watches games, to feed a progress bar or metrics. Methods are called on the game's threads, several at once, so they
 * must be quick and thread-safe. What they throw is logged and does not affect the game.
 *
 * <p>{@code explain}, {@code suggest} and {@code missingBans} are no games, and a listener hears nothing of them.
 */
public interface GameListener {
    /**
     * Called when a side of the search has finished a level.
     *
     * @param progress how far the game is
     */
    default void onProgress(Progress progress) {}

    /**
     * Called when a call to the source has ended. A cancelled call may end after its game.
     *
     * @param call how the call went
     */
    default void onCall(SourceCall call) {}

    /**
     * Called once when a game has ended with a result, before its caller has it. That is each {@code play}, {@code solve}
     * and {@code shortestPaths}, for which the result holds the first path; a referee's searches are no games.
     *
     * @param request what was played
     * @param result how it ended, a limit included
     */
    default void onResult(GameRequest request, GameResult result) {}

    /**
     * Called once when a game has ended without a result.
     *
     * @param request what was played
     * @param failure what its caller gets, which for a cancelled game is a {@link CancellationException}
     */
    default void onFailure(GameRequest request, Throwable failure) {}

    /** How far a game is. Immutable. Only wikigame implements this interface. */
    interface Progress {
        /** {@return the game's request} */
        GameRequest request();

        /** {@return the number of levels finished, on both sides together} */
        int level();

        /** {@return the number of articles in the start's newest level} */
        int forwardFrontier();

        /** {@return the number of articles in the end's newest level} */
        int backwardFrontier();

        /** {@return what the game has used so far} */
        Cost cost();
    }

    /** One call to a source. Immutable. Only wikigame implements this interface. */
    interface SourceCall {
        /** {@return the game's request} */
        GameRequest request();

        /** {@return the titles that the call asked about} */
        List<String> titles();

        /** {@return how long it took, any wait for a rate limit included} */
        Duration time();

        /** {@return how it ended} */
        CallOutcome outcome();

        /** {@return what the source threw, if it did} */
        Optional<Throwable> failure();
    }

    /** How a call to a source ended. */
    enum CallOutcome {
        /** The source gave an answer, which may be that a title names no article. */
        ANSWERED,
        /** The source failed. */
        FAILED,
        /** The game no longer needed the answer. */
        CANCELLED
    }
}
