package io.github.wikigame.internal.source;

import static java.util.concurrent.CompletableFuture.completedFuture;

import io.github.wikigame.WikiSourceException;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * A source, as one game uses it from start to end. Sources implement this, each as its own session, and wrappers decorate
 * it. Every call to a source goes through {@link #ask}.
 */
public interface Session {
    /** Says what the source does well. */
    Abilities abilities();

    /**
     * Gets the answer. It works, and blocks, on the calling thread; to wait for anything but the source itself it returns,
     * and goes on with {@link Call#after}. It may throw in place of failing the future.
     */
    <A extends Answer> CompletableFuture<A> ask(Question<A> question, Call call);

    /** Says where the answers come from. */
    default Origin origin() {
        return Origin.LIVE;
    }

    /** Returns the innermost source. Answers from different ones must not mix. */
    default Object source() {
        return this;
    }

    /** Returns the source's own search, if it holds its whole graph. */
    default @Nullable LocalSearch localSearch() {
        return null;
    }

    /** Says whether a {@link Question.Confirm} finds a link that leads back to its own page, wherever there is one. */
    default boolean knowsSelfLinks() {
        return false;
    }

    /** Says whether the links are those of the prose alone, and not all that the wiki records. */
    default boolean prose() {
        return false;
    }

    /** Returns the outcome of an earlier game's search by title, if one is kept. It never blocks, and never fails. */
    default CompletableFuture<Optional<Outcome>> recall(Search search) {
        return completedFuture(Optional.empty());
    }

    /** Keeps the outcome of a search by title for later games. It never blocks. */
    default void remember(Search search, Outcome outcome) {}

    /** From now on, gives no answer that was cached before now. */
    default void distrustCache() {}

    /** Turns to another source after a failure, and says whether there was one. The game must then start again. */
    default boolean fallBack(WikiSourceException failure) {
        return false;
    }

    /** Ends the session, with what ended the game if it was not played out. Cancelled calls may still be running. */
    default void end(@Nullable Throwable failure) {}
}
