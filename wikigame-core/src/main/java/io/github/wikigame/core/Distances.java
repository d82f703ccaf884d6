package io.github.wikigame.core;

import io.github.wikigame.core.internal.run.Run;
import io.github.wikigame.core.internal.solve.Drift;
import io.github.wikigame.core.internal.solve.Route;
import io.github.wikigame.core.internal.solve.Solver;
import io.github.wikigame.internal.question.Link;
import io.github.wikigame.internal.question.Outcome;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Measures, for one call of a referee, how far the finish is. It blocks. */
record Distances(Run run, Solver solver, Drift drift) {
    /** Measures from a page that one click has led to. Takes the distance before that click, if it is known. */
    Distance measure(Trail trail, String page, int visited, @Nullable Distance before) {
        Route rest = trail.rest(page, visited, false);
        if (solver.knowsDistances()) {
            return new Distance(solver.distances(rest, List.of(page)).get(0), List.of(), false);
        }
        if (rest.required().isEmpty() && page.equals(rest.search().end())) {
            return new Distance(0, List.of(page), before != null && before.playedLive());
        }
        // A snapshot that is confirmed may lack the link that was clicked, and then the distance before says nothing.
        if (before != null && (!solver.confirms() || before.playedLive())) {
            List<String> way = before.way();
            if (before.clicks() < 0) {
                return before;
            }
            if (way.size() > 1 && way.get(1).equals(page)) {
                return new Distance(before.clicks() - 1, way.subList(1, way.size()), before.playedLive());
            }
            rest = rest.noShorterThan(before.clicks() - 1);
        }
        return distanceOf(search(rest, before));
    }

    /** Measures from each of the pages that one click leads to. A snapshot does it in one search from the goal. */
    List<Distance> measureEach(Trail trail, Position here, List<String> pages) {
        if (solver.knowsDistances() && !pages.isEmpty()) {
            return solver.distances(trail.rest(here.page, here.visited, false), pages).stream()
                    .map(clicks -> new Distance(clicks, List.of(), false))
                    .toList();
        }
        return pages.stream()
                .map(page -> measure(trail, page, trail.visitedAt(page), here.distance))
                .toList();
    }

    /** Lists the first clicks of all shortest paths, if those are not too long. */
    List<String> firstClicks(Route rest, @Nullable Distance known, int mostClicks) {
        Outcome all = search(rest, known);
        Outcome leg = all.legs().stream()
                .filter(each -> !each.links().isEmpty())
                .findFirst()
                .orElse(all);
        return !all.found() || all.clicks() > mostClicks
                ? List.of()
                : leg.links().stream()
                        .filter(link -> link.from().equals(leg.start()))
                        .map(Link::to)
                        .sorted()
                        .toList();
    }

    /** Searches the links that an earlier distance was measured on. */
    Outcome search(Route rest, @Nullable Distance earlier) {
        drift.restart(earlier != null && earlier.playedLive());
        return run.await(solver.solve(rest));
    }

    /** Takes the outcome of the last search. */
    Distance distanceOf(Outcome outcome) {
        return outcome.found()
                ? new Distance(outcome.clicks(), List.copyOf(outcome.path()), drift.isPlayedLive())
                : new Distance(-1, List.of(), drift.isPlayedLive());
    }
}
