package io.github.wikigame.core.internal.solve;

import io.github.wikigame.SearchLimitException;
import io.github.wikigame.internal.Futures;
import io.github.wikigame.internal.question.Outcome;
import io.github.wikigame.internal.question.Search;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;

/** Splits a route at its required pages. A shortest path through them is a shortest one for each leg. */
final class Legs {

    private Legs() {}

    static CompletableFuture<Outcome> solve(Route route, Function<Search, CompletableFuture<Outcome>> solver) {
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
