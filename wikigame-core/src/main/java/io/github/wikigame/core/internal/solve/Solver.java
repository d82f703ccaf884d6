package io.github.wikigame.core.internal.solve;

import io.github.wikigame.Rules;
import io.github.wikigame.core.internal.run.Run;
import io.github.wikigame.core.internal.search.TitleResolver;
import io.github.wikigame.internal.question.Outcome;
import io.github.wikigame.internal.source.Session;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;

/**
 * Applies the rules on one kind of source, for one run. Games and the referee both go through it, so they cannot disagree.
 * The methods that return no future are the referee's, and block.
 */
public interface Solver {

    /** Chooses the solver for a source that no live wiki confirms. */
    static Solver of(Run run, Session session, BanResolver bans) {
        return run.isLocal(session) ? new SnapshotSolver(run, session, bans) : new LiveSolver(run, session, bans);
    }

    /** Returns the source that is searched first. */
    Session session();

    /** Plays a route. */
    CompletableFuture<Outcome> solve(Route route);

    /** Plays a part of a route on the same links as the solver of the whole did, in an earlier run. */
    default CompletableFuture<Outcome> solvePart(Route part, Solver ofWhole) {
        return solve(part);
    }

    /** Lists the titles and categories that ban nothing. */
    CompletableFuture<List<String>> missingBans(Rules rules);

    /** Does one call of a referee. {@link #measure} may be called only from within. */
    default <T> T judging(Supplier<T> work) {
        return work.get();
    }

    /** Says whether a game must leave its snapshot from the first move, as when a typed title now means another page. It blocks. */
    default boolean startsLive(Route typed) {
        return false;
    }

    /** Lends the work a new resolver on the source that says which pages and links exist now. No cache answers in its place. */
    <T> T onWiki(Function<TitleResolver, T> work);

    /** Returns a test of whether the route's rules ban an article, which need hold only for some pages. */
    Predicate<String> bans(Route route, Collection<String> pages);

    /**
     * Plays a route, or fails rather than give a path that cannot be clicked now.
     *
     * @param playedLive whether the game's last distance was {@link Distance#live() live}
     */
    Outcome search(Route route, boolean playedLive);

    /** Says how far the finish is from each place, as {@link #search} would. */
    List<Distance> measure(Places places);
}
