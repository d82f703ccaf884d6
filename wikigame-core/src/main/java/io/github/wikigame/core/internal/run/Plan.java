package io.github.wikigame.core.internal.run;

import io.github.wikigame.internal.question.Answer;
import io.github.wikigame.internal.question.Question;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Decides what to ask a source next. A {@link Dispatcher} calls it, and its steps' handlers, from one thread at a time. */
public interface Plan {
    /** Returns a step to start, or null to wait for answers that are still out. */
    @Nullable
    Step<?> next();

    /** Says whether the answers still out, if any, no longer matter. */
    boolean isDone();

    /**
     * A question and what to do with its answer.
     *
     * @param recovery gives the answer to use in place of a failure, or null to let it fail the game
     */
    record Step<A extends Answer>(
            Question<A> question, Function<Throwable, @Nullable A> recovery, Consumer<A> handler) {
        /** A step that no failure is expected of. */
        public Step(Question<A> question, Consumer<A> handler) {
            this(question, failure -> null, handler);
        }
        /** Returns the same step with one more thing to do after it. */
        public Step<A> then(Runnable action) {
            return new Step<>(question, recovery, handler.andThen(answer -> action.run()));
        }
    }
}
