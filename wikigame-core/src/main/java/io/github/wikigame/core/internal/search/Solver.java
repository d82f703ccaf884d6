package io.github.wikigame.core.internal.search;

import static java.util.concurrent.CompletableFuture.completedFuture;

import io.github.wikigame.SearchLimitException;
import io.github.wikigame.WikiDataSource;
import io.github.wikigame.WikiGame;
import io.github.wikigame.core.internal.run.Run;
import io.github.wikigame.core.internal.wrappers.Sessions;
import io.github.wikigame.internal.Futures;
import io.github.wikigame.internal.source.LocalSearch;
import io.github.wikigame.internal.source.Outcome;
import io.github.wikigame.internal.source.Search;
import io.github.wikigame.internal.source.Session;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;

/** The one place that chooses the search for a game and its source. */
public final class Solver {
    private final BanResolver bans = new BanResolver();

    /** Makes the solver for all games of one {@link WikiGame}. */
    public Solver() {}

    /** Plays a route on the run's source, and says where the outcome came from. */
    public CompletableFuture<Sessions.Result<Outcome>> solve(Run run, Route route) {
        WikiDataSource live = run.settings().live();
        return live == null
                ? Sessions.use(run.settings().source(), session -> solve(run, session, route))
                : new ConfirmedSearch(run, live, route, bans, (session, asked) -> solve(run, session, asked)).start();
    }

    /** Plays a route in a session that is open. A shortest path through required pages is a shortest one for each leg. */
    public CompletableFuture<Outcome> solve(Run run, Session session, Route route) {
        if (route.required().isEmpty()) {
            return search(run, session, route.search());
        }
        List<String> waypoints = route.waypoints();
        List<Outcome> legs = new ArrayList<>();
        AtomicInteger clicks = new AtomicInteger();
        CompletableFuture<Outcome> whole = Futures.repeat(() -> search(
                        run,
                        session,
                        route.search()
                                .between(
                                        waypoints.get(legs.size()),
                                        waypoints.get(legs.size() + 1),
                                        route.search().maxDepth() - clicks.get()))
                .thenApply(leg -> {
                    if (!leg.found()) {
                        return Optional.of(leg);
                    }
                    legs.add(leg);
                    clicks.addAndGet(leg.clicks());
                    return legs.size() > route.required().size() ? Optional.of(Outcome.ofLegs(legs)) : Optional.empty();
                }));
        return Futures.recover(whole, SearchLimitException.class, stop -> {
            List<String> best = new ArrayList<>();
            if (legs.size() == route.required().size()
                    && !stop.bestPath().isEmpty()
                    && !route.search().allPaths()) {
                Outcome.ofLegs(legs).links().forEach(link -> best.add(link.from()));
                best.addAll(stop.bestPath());
            }
            throw new SearchLimitException(stop.limit(), clicks.get() + stop.fewestClicksPossible(), best);
        });
    }

    /** Returns what keeps the game's bans. */
    public BanResolver bans() {
        return bans;
    }

    private CompletableFuture<Outcome> search(Run run, Session session, Search search) {
        LocalSearch local = session.localSearch();
        run.startSearch(local != null);
        if (local != null && run.settings().batched()) {
            return run.compute(() -> local.search(search, run));
        }
        return run.after(session.recall(search))
                .thenCompose(known -> known.isPresent()
                        ? completedFuture(known.get())
                        : bans.resolve(search.bans().rules(), run, session)
                                .thenCompose(isBanned -> new TitleSearch(run, session, search, isBanned).start())
                                .thenApply(outcome -> {
                                    session.remember(search, outcome);
                                    return outcome;
                                }));
    }
}
