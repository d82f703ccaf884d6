package io.github.wikigame.internal.source;

import io.github.wikigame.WikiSourceException;
import io.github.wikigame.internal.Futures;
import io.github.wikigame.internal.question.Answer;
import io.github.wikigame.internal.question.Question;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;

/** An innermost source, which is its own session. */
public abstract class AbstractSource implements Source, Session {
    private static final int MOST_REPLAYS = 2;

    /** For subclasses. */
    protected AbstractSource() {}

    /** Gets the kind of answer that the question names, as {@link #ask} describes. */
    protected abstract CompletableFuture<? extends Answer> answer(Question<?> question, Call call);

    @Override
    @SuppressWarnings("unchecked") // see answer
    public <A extends Answer> CompletableFuture<A> ask(Question<A> question, Call call) {
        return (CompletableFuture<A>) answer(question, call);
    }

    @Override
    public <T> CompletableFuture<T> use(Function<Session, CompletableFuture<T>> work) {
        return attempt(work, 0);
    }

    private <T> CompletableFuture<T> attempt(Function<Session, CompletableFuture<T>> work, int replays) {
        return Futures.recover(Futures.attempt(() -> work.apply(this)), StaleAnswerException.class, stale -> {
            if (replays == MOST_REPLAYS) {
                throw new WikiSourceException(
                        stale.getMessage() + " The wiki keeps changing during the game. Play it again later.");
            }
            return attempt(work, replays + 1);
        });
    }
}
