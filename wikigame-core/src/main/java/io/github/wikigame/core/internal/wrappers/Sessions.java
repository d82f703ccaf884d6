package io.github.wikigame.core.internal.wrappers;

import static java.util.Objects.requireNonNull;
import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.concurrent.CompletableFuture.failedFuture;

import io.github.wikigame.SearchLimitException;
import io.github.wikigame.WikiDataSource;
import io.github.wikigame.WikiSourceException;
import io.github.wikigame.internal.Futures;
import io.github.wikigame.internal.source.Origin;
import io.github.wikigame.internal.source.Session;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Opens a session for some work, starts the work again where that can help, and ends the session. */
public final class Sessions {
    private static final int MOST_REPLAYS = 2;

    private Sessions() {}

    /** Returns what the work came to, and on which source. Never throws. */
    public static <T> CompletableFuture<Result<T>> use(
            WikiDataSource source, Function<Session, CompletableFuture<T>> work) {
        return Futures.attempt(() -> {
            Session session = Wrapper.open(source);
            return attempt(session, work, 0)
                    .whenComplete((result, failure) ->
                            session.end(failure != null ? Futures.unwrap(failure) : result.stop()));
        });
    }

    /** Refuses to let a method pair a source of prose links with one of recorded links, whose games differ. */
    public static void requireSameLinks(String method, WikiDataSource first, WikiDataSource second) {
        boolean prose = Wrapper.prose(first);
        if (prose != Wrapper.prose(second)) {
            throw new IllegalArgumentException(
                    method + " needs two sources with the same kind of links, but the first has "
                            + (prose
                                    ? "prose links and the second all recorded links"
                                    : "all recorded links and the second prose links")
                            + ". Only the API with prose(), and a snapshot imported from an XML dump, have prose links.");
        }
    }

    private static <T> CompletableFuture<Result<T>> attempt(
            Session session, Function<Session, CompletableFuture<T>> work, int replays) {
        return Futures.attempt(() -> work.apply(session))
                .thenApply(value -> Result.of(value, session.origin()))
                .exceptionallyCompose(failure -> after(Futures.unwrap(failure), session, work, replays));
    }

    private static <T> CompletableFuture<Result<T>> after(
            Throwable failure, Session session, Function<Session, CompletableFuture<T>> work, int replays) {
        if (failure instanceof SearchLimitException stop) {
            return completedFuture(new Result<>(null, stop, session.origin()));
        }
        if (failure instanceof StaleAnswerException stale) {
            session.distrustCache();
            return replays < MOST_REPLAYS
                    ? attempt(session, work, replays + 1)
                    : after(
                            new WikiSourceException(stale.getMessage()
                                    + " The wiki keeps changing during the game. Play it again later."),
                            session,
                            work,
                            replays);
        }
        return failure instanceof WikiSourceException down && session.fallBack(down)
                ? attempt(session, work, 0)
                : failedFuture(failure);
    }

    /** What some work found, or the limit that stopped it, and where. */
    public record Result<T>(@Nullable T found, @Nullable SearchLimitException stop, Origin origin) {
        /** The result of work that ran to its end. */
        public static <T> Result<T> of(T found, Origin origin) {
            return new Result<>(found, null, origin);
        }

        /** Returns what was found, or throws the {@link SearchLimitException}. */
        public T value() {
            if (stop != null) {
                throw stop;
            }
            return requireNonNull(found);
        }
    }

    /** Two answers of one game contradict each other, so the earlier is out of date. It never reaches a user. */
    public static final class StaleAnswerException extends RuntimeException {
        private static final long serialVersionUID = 1;

        /** Takes the contradiction, as a sentence. */
        public StaleAnswerException(String message) {
            super(message);
        }
    }
}
