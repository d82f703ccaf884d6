package io.github.wikigame.core.internal.solve;

import static java.util.Objects.requireNonNull;

import io.github.wikigame.Rules;
import io.github.wikigame.core.internal.run.Run;
import io.github.wikigame.core.internal.search.TitleResolver;
import io.github.wikigame.internal.question.Banned;
import io.github.wikigame.internal.question.Outcome;
import io.github.wikigame.internal.question.Question;
import io.github.wikigame.internal.question.Search;
import io.github.wikigame.internal.source.Session;
import java.util.Collection;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Lets a snapshot search itself. It cannot change during a run, and measures many places at once. */
record SnapshotSolver(Run run, Session session, BanResolver resolver) implements Solver {

    @Override
    public CompletableFuture<Outcome> solve(Route route) {
        return Legs.solve(route, search -> {
            run.startSearch(session.info());
            return session.solve(search, run, () -> {
                throw new IllegalStateException("A snapshot asks itself no questions");
            });
        });
    }

    @Override
    public CompletableFuture<List<String>> missingBans(Rules rules) {
        return resolver.resolve(rules, run, session).thenApply(Banned::missing);
    }

    @Override
    public <T> T onWiki(Function<TitleResolver, T> work) {
        return work.apply(new TitleResolver(run, session));
    }

    @Override
    public Predicate<String> bans(Route route, Collection<String> pages) {
        return run.await(resolver.resolve(route.search().bans().rules(), run, session))
                .bans();
    }

    @Override
    public Outcome search(Route route, boolean playedLive) {
        return run.await(solve(route));
    }

    /** Places with the same visits left share one search from the next waypoint. */
    @Override
    public List<Distance> measure(Places places) {
        run.startSearch(session.info());
        Map<Integer, List<String>> pages = places.all().stream()
                .collect(Collectors.groupingBy(
                        Places.Place::visited, Collectors.mapping(Places.Place::page, Collectors.toList())));
        Map<Integer, Iterator<Integer>> clicks = new HashMap<>();
        pages.forEach((visited, starts) -> clicks.put(
                visited,
                clicksFrom(starts, places.game().from(starts.get(0), visited)).iterator()));
        return places.all().stream()
                .map(place ->
                        Distance.of(requireNonNull(clicks.get(place.visited())).next()))
                .toList();
    }

    /** Measures a route from each of some pages in place of its start, with -1 for no path. */
    private List<Integer> clicksFrom(List<String> pages, Route route) {
        List<Integer> clicks = clicksFrom(pages, route.leg(0, Integer.MAX_VALUE));
        for (int number = 1; number <= route.required().size(); number++) {
            Search leg = route.leg(number, Integer.MAX_VALUE);
            int more = clicksFrom(List.of(leg.start()), leg).get(0);
            clicks = clicks.stream()
                    .map(before -> before < 0 || more < 0 ? -1 : before + more)
                    .toList();
        }
        return clicks;
    }

    private List<Integer> clicksFrom(List<String> pages, Search leg) {
        return run.await(run.ask(new Question.Distances(pages, leg.end(), leg.bans()), session))
                .clicks();
    }
}
