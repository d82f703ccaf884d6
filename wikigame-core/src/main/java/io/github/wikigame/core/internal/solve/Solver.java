package io.github.wikigame.core.internal.solve;

import static java.util.concurrent.CompletableFuture.completedFuture;

import io.github.wikigame.GameRequest;
import io.github.wikigame.Rules;
import io.github.wikigame.SearchLimitException;
import io.github.wikigame.core.internal.run.Run;
import io.github.wikigame.core.internal.search.TitleResolver;
import io.github.wikigame.core.internal.search.TitleSearch;
import io.github.wikigame.internal.Futures;
import io.github.wikigame.internal.question.Banned;
import io.github.wikigame.internal.question.Outcome;
import io.github.wikigame.internal.question.Question;
import io.github.wikigame.internal.question.Search;
import io.github.wikigame.internal.source.Session;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** Applies the rules on one source, for one run. Games and the referee both go through it, so they cannot disagree. */
public sealed class Solver permits ConfirmedSolver {
    final Run run;
    final Session session;
    final BanResolver bans;

    Solver(Run run, Session session, BanResolver bans) {
        this.run = run;
        this.session = session;
        this.bans = bans;
    }

    /** Returns the game that a request sets under a builder's rules. */
    public final CompletableFuture<Route> route(GameRules rules, GameRequest request, boolean allPaths) {
        List<String> typed = rules.possibleRepeats(request);
        if (typed.isEmpty()) {
            return completedFuture(rules.routeOf(request, allPaths, title -> title));
        }
        run.startSearch(session.info());
        TitleResolver articles = new TitleResolver(run, session);
        return articles.resolveAny(typed)
                .thenApply(done -> rules.routeOf(
                        request, allPaths, title -> articles.find(title).orElse(title)));
    }

    /** Lends the work a session on the source that says which pages and links exist. */
    public <T> CompletableFuture<T> onCurrent(Function<Session, CompletableFuture<T>> work) {
        return work.apply(session);
    }

    /** Returns a test of whether the route's rules ban an article, which need hold only for some pages. */
    public CompletableFuture<Predicate<String>> bans(Route route, Collection<String> pages) {
        return bans.resolve(route.search().bans().rules(), run, session).thenApply(Banned::bans);
    }

    /** Lists the titles and categories that ban nothing. */
    public CompletableFuture<List<String>> missingBans(Rules rules) {
        return bans.resolve(List.of(new Search.Ban(rules, false)), run, session).thenApply(Banned::missing);
    }

    /** Says whether a live wiki confirms what a snapshot finds. */
    public boolean confirms() {
        return false;
    }

    /** Says whether the source that is searched is a snapshot, which searches itself. */
    public final boolean isSnapshot() {
        return run.isLocal(session);
    }

    /** Says whether {@link #distances} can be asked. */
    public final boolean knowsDistances() {
        return isSnapshot() && !confirms();
    }

    /** Has a snapshot measure the route from each of some pages in place of its start, with -1 for no path. It blocks. */
    public final List<Integer> distances(Route route, List<String> pages) {
        List<String> waypoints = route.waypoints();
        List<Integer> clicks = distances(route, 0, pages);
        for (int leg = 1; leg < waypoints.size() - 1; leg++) {
            int more = distances(route, leg, List.of(waypoints.get(leg))).get(0);
            clicks = clicks.stream()
                    .map(before -> before < 0 || more < 0 ? -1 : before + more)
                    .toList();
        }
        return clicks;
    }

    private List<Integer> distances(Route route, int leg, List<String> pages) {
        Search search = route.leg(leg, Integer.MAX_VALUE);
        return run.await(run.ask(new Question.Distances(pages, search.end(), search.bans()), session))
                .clicks();
    }

    /** Plays a route. */
    public CompletableFuture<Outcome> solve(Route route) {
        return byLegs(route, search -> search(session, search));
    }

    /** Plays a part of a route that has been solved, on the same links. */
    public CompletableFuture<Outcome> solvePart(Route part) {
        return solve(part);
    }

    /** Lets a snapshot or a cache answer, if the source is one. */
    final CompletableFuture<Outcome> search(Session on, Search search) {
        run.startSearch(on.info());
        Supplier<CompletableFuture<Outcome>> byQuestions =
                () -> bans.resolve(search.bans().rules(), run, on)
                        .thenCompose(banned -> new TitleSearch(run, on, search, banned.bans()).start());
        return on.info().isSnapshot() && !run.isLocal(on) ? byQuestions.get() : on.solve(search, run, byQuestions);
    }

    /** A shortest path through required pages is a shortest one for each leg. */
    static CompletableFuture<Outcome> byLegs(Route route, Function<Search, CompletableFuture<Outcome>> solver) {
        if (route.required().isEmpty()) {
            return solver.apply(route.search());
        }
        List<Outcome> legs = new ArrayList<>();
        AtomicInteger clicks = new AtomicInteger();
        CompletableFuture<Outcome> whole = Futures.repeat(() -> solver.apply(
                        route.leg(legs.size(), route.search().maxDepth() - clicks.get()))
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
}
