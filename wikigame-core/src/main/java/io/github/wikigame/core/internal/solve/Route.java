package io.github.wikigame.core.internal.solve;

import io.github.wikigame.internal.question.Link;
import io.github.wikigame.internal.question.Search;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/**
 * A whole game: a search, and the pages that it must visit on the way.
 *
 * @param required as typed, in order
 */
public record Route(Search search, List<String> required) {
    /** Lists the start, the required pages and the end, as typed. */
    public List<String> waypoints() {
        List<String> waypoints = new ArrayList<>(required.size() + 2);
        waypoints.add(search.start());
        waypoints.addAll(required);
        waypoints.add(search.end());
        return waypoints;
    }

    /** Says whether any of the {@link #waypoints()} passes a test. */
    public boolean hasWaypoint(Predicate<String> test) {
        for (String waypoint : required) {
            if (test.test(waypoint)) {
                return true;
            }
        }
        return test.test(search.start()) || test.test(search.end());
    }

    /** Returns what is left of the game, at any depth, for a player on a page who has visited so many of the required ones. */
    public Route from(String page, int visited) {
        Search rest =
                new Search(page, search.end(), 0, Integer.MAX_VALUE, exemptingWaypoints(), search.oneWay(), false);
        return new Route(rest, required.subList(visited, required.size()));
    }

    /** The same within so many clicks, and for one path or all. */
    public Route within(int mostClicks, boolean allPaths) {
        return new Route(
                new Search(search.start(), search.end(), 0, mostClicks, search.bans(), search.oneWay(), allPaths),
                required);
    }

    /** The same with other {@link #waypoints()}. */
    public Route through(List<String> waypoints) {
        int last = waypoints.size() - 1;
        return new Route(
                search.between(waypoints.get(0), waypoints.get(last), search.maxDepth()),
                List.copyOf(waypoints.subList(1, last)));
    }

    /** The same for a game under way, which must not fail for a past waypoint that has been deleted. */
    public Route tolerating(Set<String> deleted) {
        if (deleted.isEmpty()) {
            return this;
        }
        Search.Bans bans = exemptingWaypoints();
        return new Route(
                search.under(new Search.Bans(
                        bans.rules(),
                        bans.exempt().stream()
                                .filter(title -> !deleted.contains(title))
                                .toList(),
                        bans.pages(),
                        bans.links())),
                required);
    }

    /** The same, given that no path is shorter than so many clicks. */
    Route noShorterThan(int clicks) {
        return new Route(
                new Search(
                        search.start(),
                        search.end(),
                        clicks,
                        search.maxDepth(),
                        search.bans(),
                        search.oneWay(),
                        search.allPaths()),
                required);
    }

    /** The same with other titles. */
    Route renamed(UnaryOperator<String> titles) {
        Search.Bans bans = search.bans();
        return new Route(
                search.between(titles.apply(search.start()), titles.apply(search.end()), search.maxDepth())
                        .under(new Search.Bans(
                                bans.rules(),
                                bans.exempt().stream().map(titles).toList(),
                                bans.pages().stream().map(titles).collect(Collectors.toSet()),
                                bans.links().stream()
                                        .map(link -> link.renamed(titles))
                                        .collect(Collectors.toSet()))),
                required.stream().map(titles).toList());
    }

    /** Returns the search from one waypoint to the next. */
    Search leg(int number, int mostClicks) {
        List<String> waypoints = waypoints();
        return search.between(waypoints.get(number), waypoints.get(number + 1), mostClicks)
                .under(exemptingWaypoints());
    }

    /** The same without some more pages, by their own titles, and links. */
    Route without(Collection<String> pages, Collection<Link> links) {
        return new Route(search.under(search.bans().without(pages, links)), required);
    }

    /** A part of a game may pass through any waypoint of the whole. With them as exempt, each must also exist. */
    private Search.Bans exemptingWaypoints() {
        Search.Bans bans = search.bans();
        return !bans.exempt().isEmpty() || (bans.rules().isEmpty() && required.isEmpty())
                ? bans
                : new Search.Bans(bans.rules(), waypoints(), bans.pages(), bans.links());
    }
}
