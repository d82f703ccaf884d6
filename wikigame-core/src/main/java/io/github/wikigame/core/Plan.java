package io.github.wikigame.core;

import io.github.wikigame.internal.Question;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Decides what to ask a source next. A {@link Dispatcher} calls it, and its steps' handlers, from one thread at a time. */
interface Plan {
    /** Returns a step to start, or null to wait for answers that are still out. */
    @Nullable
    Step<?> next();

    /** Says whether the answers still out, if any, no longer matter. */
    boolean isDone();

    /**
     * A question and what to do with its answer.
     *
     * @param ifMissing the answer to use if the page has vanished, or null if that is a failure
     */
    record Step<A extends Question.Answer>(
            Question<A> question, @Nullable A ifMissing, Consumer<A> handler) {}
}
