package io.github.wikigame.core.internal.solve;

import static java.util.Objects.requireNonNull;

import io.github.wikigame.GameRequest;
import io.github.wikigame.internal.Checks;
import io.github.wikigame.internal.question.Link;
import io.github.wikigame.internal.question.Outcome;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Lists paths by rising length, by Yen's method. Once a path is taken, the rest are split by where they leave it, and the
 * shortest of each part waits in a queue.
 */
public final class LongerPaths {
    private final Route route;
    private final int extraClicks;
    private final Function<Function<Solver, CompletableFuture<Outcome>>, Outcome> runner;
    private final Queue<Part> parts = new PriorityQueue<>(
            Comparator.comparingInt((Part part) -> part.path().size()));
    private int mostClicks;
    private @Nullable Solver ofWhole;

    private LongerPaths(
            Route route, int extraClicks, Function<Function<Solver, CompletableFuture<Outcome>>, Outcome> runner) {
        this.route = route;
        this.extraClicks = extraClicks;
        this.runner = runner;
    }

    /** Takes what runs one search. Nothing is played until the stream is read. */
    public static Stream<List<String>> of(
            GameRules rules,
            GameRequest request,
            int extraClicks,
            Function<Function<Solver, CompletableFuture<Outcome>>, Outcome> runner) {
        Route route = rules.routeOf(request, false, title -> title);
        if (!route.required().isEmpty()) {
            throw new UnsupportedOperationException(
                    "Longer paths cannot be listed through required pages. List those of each leg, or use shortestPaths.");
        }
        LongerPaths paths = new LongerPaths(route, Checks.notNegative(extraClicks, "extraClicks"), runner);
        return Stream.iterate(Optional.<Part>empty(), paths::after)
                .skip(1)
                .takeWhile(Optional::isPresent)
                .map(part -> part.orElseThrow().path());
    }

    private Optional<Part> after(Optional<Part> taken) {
        taken.ifPresentOrElse(this::split, this::findShortest);
        return Optional.ofNullable(parts.poll());
    }

    private void findShortest() {
        Outcome shortest = runner.apply(solver -> {
            ofWhole = solver;
            return solver.solve(route);
        });
        if (shortest.found()) {
            mostClicks = (int)
                    Math.min(route.search().maxDepth(), (long) shortest.links().size() + extraClicks);
            parts.add(new Part(List.copyOf(shortest.path()), 0, List.of()));
        }
    }

    private void split(Part part) {
        List<String> path = part.path();
        for (int fork = part.fork(); fork < path.size() - 1; fork++) {
            List<Link> taken = new ArrayList<>(fork == part.fork() ? part.taken() : List.of());
            taken.add(new Link(path.get(fork), path.get(fork + 1)));
            List<String> before = path.subList(0, fork);
            Route others = route.from(path.get(fork), 0)
                    .within(mostClicks - fork, false)
                    .without(before, taken);
            Outcome rest = runner.apply(solver -> solver.solvePart(others, requireNonNull(ofWhole)));
            if (rest.found()) {
                parts.add(new Part(
                        Stream.concat(before.stream(), rest.path().stream()).toList(), fork, taken));
            }
        }
    }

    /** The shortest of the paths that follow this one up to the fork, and there take none of some links. */
    private record Part(List<String> path, int fork, List<Link> taken) {}
}
