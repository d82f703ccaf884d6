package io.github.wikigame.core;

import io.github.wikigame.InvalidTitleException;
import io.github.wikigame.core.internal.run.Run;
import io.github.wikigame.core.internal.search.LinkCheck;
import io.github.wikigame.core.internal.search.Route;
import io.github.wikigame.core.internal.search.Solver;
import io.github.wikigame.core.internal.search.TitleResolver;
import io.github.wikigame.internal.source.Link;
import io.github.wikigame.internal.source.Session;
import io.github.wikigame.internal.title.Titles;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Follows a player's trail to its first foul, in time proportional to its length. */
final class PathCheck {
    private final Run run;
    private final Session session;
    private final Solver solver;
    private final Route route;
    private final List<String> typed;
    private final TitleResolver articles;

    /** Whether the route is the player's game, or only spans the trail and so says nothing of where that must start or stop. */
    private final boolean knowsGame;

    /** For each page of the legal part, how many of the required pages had been visited by then. */
    private final List<Integer> visited = new ArrayList<>();

    PathCheck(Run run, Session session, Solver solver, Route route, List<String> typed, boolean knowsGame) {
        this.run = run;
        this.session = session;
        this.solver = solver;
        this.route = route;
        this.typed = typed;
        this.knowsGame = knowsGame;
        this.articles = new TitleResolver(run, session);
    }

    CompletableFuture<Trail> start() {
        return solver.bans()
                .resolve(route.search().bans().rules(), run, session)
                .thenCompose(isBanned -> articles.resolve(knowsGame ? route.waypoints() : route.required(), true, null)
                        .thenCompose(resolved -> articles.resolveAny(typed))
                        .thenCompose(resolved -> checkLinks(isBanned)));
    }

    private CompletableFuture<Trail> checkLinks(Predicate<String> isBanned) {
        List<String> path = typed.stream()
                .map(articles::find)
                .takeWhile(Optional::isPresent)
                .map(Optional::orElseThrow)
                .toList();
        List<Link> hops = IntStream.range(1, path.size())
                .mapToObj(i -> new Link(path.get(i - 1), path.get(i)))
                .distinct()
                .toList();
        Set<String> exempt = route.waypoints().stream()
                .flatMap(title -> articles.find(title).stream())
                .collect(Collectors.toSet());
        return LinkCheck.of(hops, run, session).thenApply(check -> {
            for (int hop = 0; hop < typed.size(); hop++) {
                Referee.Reason reason = faultAt(hop, path, check);
                if (reason == null && !exempt.contains(path.get(hop)) && isBanned.test(path.get(hop))) {
                    reason = Referee.Reason.AVOIDED;
                }
                if (reason != null) {
                    return new Trail(
                            path.subList(0, hop),
                            visited,
                            new Referee.Foul(hop, typed.get(hop), reason),
                            isFinishedAt(hop - 1, path));
                }
                visited.add(visitedAt(path.get(hop), hop == 0 ? 0 : visited.get(hop - 1)));
            }
            return new Trail(path, visited, null, isFinishedAt(path.size() - 1, path));
        });
    }

    private Referee.@Nullable Reason faultAt(int hop, List<String> path, LinkCheck check) {
        if (knowsGame && (isFinishedAt(hop - 1, path) || hop > route.search().maxDepth())) {
            return Referee.Reason.GAME_OVER;
        }
        if (hop == path.size() || check.missing().contains(path.get(hop))) {
            return Referee.Reason.NO_SUCH_ARTICLE;
        }
        if (hop == 0) {
            return path.get(0).equals(articles.get(route.search().start())) ? null : Referee.Reason.WRONG_START;
        }
        Link link = new Link(path.get(hop - 1), path.get(hop));
        boolean takenOnTrust =
                link.from().equals(link.to()) && !session.knowsSelfLinks() && isRedirect(typed.get(hop), link.to());
        return check.broken().contains(link) && !takenOnTrust ? Referee.Reason.NO_LINK : null;
    }

    private int visitedAt(String page, int before) {
        int count = before;
        while (count < route.required().size()
                && articles.get(route.required().get(count)).equals(page)) {
            count++;
        }
        return count;
    }

    private boolean isFinishedAt(int hop, List<String> path) {
        return hop >= 0
                && visited.get(hop) == route.required().size()
                && articles.find(route.search().end()).equals(Optional.of(path.get(hop)));
    }

    private static boolean isRedirect(String typed, String article) {
        try {
            return !typed.equals(article) && !Titles.candidates(typed).contains(article);
        } catch (InvalidTitleException e) {
            // A user's own source has resolved what MediaWiki would not take for a title.
            return true;
        }
    }

    /**
     * A trail, as far as it is legal.
     *
     * @param visited for each page, how many of the required pages had been visited by then
     */
    record Trail(List<String> path, List<Integer> visited, Referee.@Nullable Foul foul, boolean finished) {}
}
