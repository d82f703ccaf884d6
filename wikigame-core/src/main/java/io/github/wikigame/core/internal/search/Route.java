package io.github.wikigame.core.internal.search;

import io.github.wikigame.GameRequest;
import io.github.wikigame.Rules;
import io.github.wikigame.core.internal.run.Settings;
import io.github.wikigame.internal.source.Link;
import io.github.wikigame.internal.source.Search;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A whole game: a search, and the pages that it must visit on the way.
 *
 * @param required as typed, in order
 */
public record Route(Search search, List<String> required) {
    /** Joins a game's settings and a request. */
    public static Route of(Settings settings, GameRequest request, boolean allPaths) {
        List<String> required = settings.rules().required().isEmpty()
                ? request.rules().required()
                : Stream.concat(settings.rules().required().stream(), request.rules().required().stream())
                        .toList();
        List<Search.Ban> rules = new ArrayList<>();
        add(settings.avoided(), true, rules);
        add(request.avoided().isEmpty() ? Rules.none() : Rules.none().avoiding(request.avoided()), true, rules);
        add(settings.rules(), false, rules);
        add(request.rules(), false, rules);
        List<String> exempt = required.isEmpty() ? List.of() : waypoints(request.start(), required, request.end());
        Search.Bans bans = rules.isEmpty() && exempt.isEmpty()
                ? Search.Bans.NONE
                : new Search.Bans(List.copyOf(rules), exempt, Set.of(), Set.of());
        return new Route(
                new Search(request.start(), request.end(), request.maxDepth(), bans, settings.oneWay(), allPaths),
                required);
    }

    /** Lists the start, the required pages and the end, as typed. */
    public List<String> waypoints() {
        return waypoints(search.start(), required, search.end());
    }

    /** Returns what is left of the game for a player on a page, who has visited so many of the required ones. */
    public Route from(String page, int visited, int mostClicks, boolean allPaths) {
        Search.Bans bans = search.bans();
        Search rest = new Search(
                page,
                search.end(),
                mostClicks,
                bans.rules().isEmpty() ? bans : new Search.Bans(bans.rules(), waypoints(), bans.pages(), bans.links()),
                search.oneWay(),
                allPaths);
        return new Route(rest, required.subList(visited, required.size()));
    }

    /** The same without some more pages, by their own titles, and links. */
    Route without(Collection<String> pages, Collection<Link> links) {
        return new Route(search.without(pages, links), required);
    }

    private static void add(Rules rules, boolean strict, List<Search.Ban> bans) {
        if (!rules.avoided().isEmpty()
                || !rules.conditions().isEmpty()
                || !rules.categories().isEmpty()
                || rules.avoidsDisambiguation()
                || rules.mostLinked() > 0) {
            bans.add(new Search.Ban(rules, strict));
        }
    }

    private static List<String> waypoints(String start, List<String> required, String end) {
        return Stream.of(List.of(start), required, List.of(end))
                .flatMap(List::stream)
                .toList();
    }
}
