package io.github.wikigame.core;

import static java.util.Objects.requireNonNull;

import io.github.wikigame.PageNotFoundException;
import io.github.wikigame.core.internal.clicks.Clicks;
import io.github.wikigame.core.internal.run.Run;
import io.github.wikigame.core.internal.solve.Distance;
import io.github.wikigame.core.internal.solve.Places;
import io.github.wikigame.core.internal.solve.Places.Place;
import io.github.wikigame.core.internal.solve.Route;
import io.github.wikigame.core.internal.solve.Solver;
import io.github.wikigame.internal.question.Link;
import io.github.wikigame.internal.question.Outcome;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * Says, for one call of a referee, how far the finish is on the wiki as it is now, and by which way. A page that has been
 * deleted fails nothing: no path leads from it, or through it. It blocks.
 */
record Distances(Run run, Solver solver) {

    private static final Distance NO_PATH = Distance.of(-1);

    /** Measures the last position. */
    Trail measureLast(Trail trail) {
        Position here = requireNonNull(trail.last());
        Position decides = here.wentBack || here.previous == null ? here : here.previous;
        return trail.at(here.measured(
                here.finished
                        ? Distance.of(0)
                        : measure(trail, List.of(new Place(here.page, here.visited, -1)), false, decides.isPlayedLive())
                                .get(0)));
    }

    /** Measures a trail whose clicks this call has found on the wiki. A missing waypoint is an error in the request. */
    Trail measureJudged(Trail trail, boolean playedLive) {
        return measureAll(trail, places -> solver.measure(new Places(trail.route(), places, true, playedLive)));
    }

    /** Measures every position of a trail of any age. */
    Trail measureAgain(Trail trail) {
        return measureAll(trail, places -> measure(trail, places, false, false));
    }

    /** Measures the player's position, and then each of the pages that it links to. */
    List<Distance> measureOptions(Trail trail, Position here, List<Position> options) {
        List<Place> places = new ArrayList<>(List.of(new Place(here.page, here.visited, -1)));
        options.forEach(option -> places.add(new Place(option.page, option.visited, 0)));
        return measure(trail, places, true, here.isPlayedLive());
    }

    /** Finds one shortest path from a position to the finish, or none. */
    List<String> way(Trail trail, Position from) {
        return search(trail, from, false).map(Outcome::path).orElse(List.of());
    }

    /** Lists the first clicks of all shortest paths from a position, if those are not too long. */
    List<String> firstClicks(Trail trail, Position from) {
        return search(trail, from, true)
                .filter(all -> all.clicks() <= trail.clicksAllowed())
                .map(Distances::firstClicks)
                .orElse(List.of());
    }

    private static List<String> firstClicks(Outcome all) {
        Outcome leg = all.legs().stream()
                .filter(each -> !each.links().isEmpty())
                .findFirst()
                .orElse(all);
        return leg.links().stream()
                .filter(link -> link.from().equals(leg.start()))
                .map(Link::to)
                .sorted()
                .toList();
    }

    /** Going back leads to a place that has been measured already. */
    private static Trail measureAll(Trail trail, Function<List<Place>, List<Distance>> measure) {
        List<Position> positions = trail.positions();
        List<Place> places = new ArrayList<>();
        Deque<Integer> history = new ArrayDeque<>();
        for (Position position : positions) {
            if (position.wentBack) {
                history.pop();
            } else {
                places.add(new Place(position.page, position.visited, history.isEmpty() ? -1 : history.element()));
                history.push(places.size() - 1);
            }
        }
        Iterator<Distance> distances = measure.apply(places).iterator();
        Position last = null;
        for (Position old : positions) {
            if (old.wentBack) {
                last = requireNonNull(last).back(old.cost());
            } else {
                Distance distance = distances.next();
                last = new Position(
                        old.page,
                        old.visited,
                        old.finished,
                        last,
                        1,
                        last,
                        old.finished && distance.clicks() != 0 ? Distance.of(0) : distance);
            }
        }
        return last == null ? trail : trail.at(last);
    }

    private List<Distance> measure(Trail trail, List<Place> places, boolean linked, boolean playedLive) {
        return despiteDeletions(trail, places, (game, isOpen) -> {
            List<Place> open = new ArrayList<>();
            int[] index = new int[places.size()];
            for (int i = 0; i < places.size(); i++) {
                Place place = places.get(i);
                index[i] = isOpen.test(place) ? open.size() : -1;
                if (index[i] >= 0) {
                    open.add(new Place(place.page(), place.visited(), place.before() < 0 ? -1 : index[place.before()]));
                }
            }
            List<Distance> found = solver.measure(new Places(game, open, linked, playedLive));
            return IntStream.of(index)
                    .mapToObj(i -> i < 0 ? NO_PATH : found.get(i))
                    .toList();
        });
    }

    private Optional<Outcome> search(Trail trail, Position from, boolean allPaths) {
        Place place = new Place(from.page, from.visited, -1);
        return despiteDeletions(
                trail,
                List.of(place),
                (game, isOpen) -> isOpen.test(place)
                        ? Optional.of(solver.search(
                                        game.from(from.page, from.visited).within(Integer.MAX_VALUE, allPaths),
                                        from.isPlayedLive()))
                                .filter(Outcome::found)
                        : Optional.empty());
    }

    /**
     * Repeats the work while it fails for a page that is gone, which costs nothing as long as none is. The work is given the
     * game without those pages, and the test of whether a place and all its waypoints ahead are still there.
     */
    private <T> T despiteDeletions(Trail trail, List<Place> places, BiFunction<Route, Predicate<Place>, T> work) {
        List<String> waypoints = trail.route().waypoints();
        Set<String> deleted = new HashSet<>();
        Predicate<Place> isOpen = place -> deleted.isEmpty()
                || (!deleted.contains(place.page())
                        && Collections.disjoint(deleted, waypoints.subList(place.visited() + 1, waypoints.size())));
        while (true) {
            try {
                return work.apply(trail.route().tolerating(deleted), isOpen);
            } catch (PageNotFoundException e) {
                if (run.origin().isStandIn()) {
                    throw Clicks.standInCannotTell();
                }
                boolean ofGame = waypoints.contains(e.title())
                        || places.stream().anyMatch(place -> place.page().equals(e.title()));
                if (!ofGame || !deleted.add(e.title())) {
                    throw e;
                }
            }
        }
    }
}
