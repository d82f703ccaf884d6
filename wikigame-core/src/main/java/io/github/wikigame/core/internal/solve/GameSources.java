package io.github.wikigame.core.internal.solve;

import static java.util.Objects.requireNonNullElse;
import static java.util.concurrent.CompletableFuture.failedFuture;

import io.github.wikigame.WikiDataSource;
import io.github.wikigame.WikiGame;
import io.github.wikigame.core.internal.run.Run;
import io.github.wikigame.core.internal.wrappers.Wrapper;
import io.github.wikigame.internal.Futures;
import io.github.wikigame.internal.source.Source;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The sources of all games of one {@link WikiGame}, and the bans that have been worked out on them.
 *
 * @param live the wiki that confirms a snapshot's answers, if one does
 */
public record GameSources(WikiDataSource searched, @Nullable WikiDataSource live, BanResolver bans) {
    /** Returns the source that says which pages and links exist. */
    public WikiDataSource current() {
        return requireNonNullElse(live, searched);
    }

    /** Lends the work a solver, as {@link Source#use} lends a session. */
    public <T> CompletableFuture<T> use(Run run, Drift drift, Function<Solver, CompletableFuture<T>> work) {
        if (live == null) {
            return Wrapper.use(searched, session -> work.apply(new Solver(run, session, bans)));
        }
        return Futures.recover(
                Wrapper.use(searched, snapshot -> {
                    if (!run.isLocal(snapshot)) {
                        throw new IllegalStateException(
                                "confirmWith needs a snapshot to search. Build the game on one, without unbatched(), or leave it out.");
                    }
                    // A refresh may have swapped in a snapshot of the other kind.
                    Wrapper.requireSameLinks("confirmWith", searched, live);
                    return work.apply(new ConfirmedSolver(run, snapshot, bans, live, drift));
                }),
                ConfirmedSolver.LiveFailure.class,
                failure -> failedFuture(failure.getCause()));
    }
}
