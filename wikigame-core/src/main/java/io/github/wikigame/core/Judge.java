package io.github.wikigame.core;

import static java.util.Objects.requireNonNull;

import io.github.wikigame.GameRequest;
import io.github.wikigame.core.internal.clicks.Clicks;
import io.github.wikigame.core.internal.run.Run;
import io.github.wikigame.core.internal.solve.Distance;
import io.github.wikigame.core.internal.solve.GameRules;
import io.github.wikigame.core.internal.solve.LinkCheck;
import io.github.wikigame.core.internal.solve.Places;
import io.github.wikigame.core.internal.solve.Route;
import io.github.wikigame.core.internal.solve.Solver;
import io.github.wikigame.internal.question.Link;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Decides, for one call of a referee, which moves are legal. It asks the wiki only about moves that are new, and then has
 * {@link Distances} measure where they lead. It blocks.
 */
final class Judge {

    final Distances distances;
    private final Run run;
    private final Solver solver;
    private final GameRules rules;
    private final Options options;

    Judge(Run run, Solver solver, GameRules rules, Options options) {
        this.run = run;
        this.solver = solver;
        this.rules = rules;
        this.options = options;
        this.distances = new Distances(run, solver);
    }

    /** Puts a player on the start. */
    Trail start(GameRequest request) {
        if (!options.measures()) {
            return check(request, true, List.of(request.start()));
        }
        Trail game = open(request, true);
        Distance distance = solver.measure(
                        new Places(game.route(), List.of(new Places.Place(request.start(), 0, -1)), true, false))
                .get(0);
        // A search by titles has looked them up already.
        Trail named = game.renamed(
                distance.waypoints().isEmpty()
                        ? read(wiki -> wiki.ofTrail(game.typed(), List.of(), List::of))::articleOf
                        : typed -> distance.waypoints().get(game.typed().indexOf(typed)));
        String start = named.route().search().start();
        Trail started = named.arrive(start, start::equals);
        return started.at(requireNonNull(started.last()).measured(distance));
    }

    /** Follows a whole trail to its first foul. */
    Trail check(GameRequest request, boolean knowsGame, List<String> typed) {
        Trail game = open(request, knowsGame);
        List<String> titles = new ArrayList<>(typed);
        titles.removeIf(options::isBack);
        Clicks clicks = read(wiki -> wiki.ofTrail(
                knowsGame ? game.typed() : game.route().required(), titles, () -> options.clicksOf(typed)));
        Trail trail = game.renamed(clicks::articleOf);
        List<String> pages = new ArrayList<>(titles);
        pages.replaceAll(clicks::articleOf);
        Predicate<String> isBanned = solver.bans(game.route(), pages);
        for (int hop = 0; hop < typed.size() && trail.foul() == null; hop++) {
            trail = options.isBack(typed.get(hop)) ? stepBack(trail) : click(trail, typed.get(hop), clicks, isBanned);
        }
        if (!options.measures()) {
            return trail;
        }
        // The trail has today's titles, which no longer show that a typed one meant another page in the snapshot.
        boolean isRenamed = !game.typed().equals(trail.route().waypoints());
        return distances.measureJudged(trail, isRenamed && solver.startsLive(game.route()));
    }

    /** Judges one more move. */
    Trail next(Trail before, Position here, String typed) {
        if (before.isOver()) {
            return before.fouled(typed, Referee.Reason.GAME_OVER);
        }
        String goal = options.measures() && here.isPlayedLive()
                ? before.ahead().stream().findFirst().orElse(null)
                : null;
        Clicks clicks = read(
                wiki -> wiki.ofClick(new Link(here.page, typed), before.route().waypoints(), goal)
                        .requireKnown(before.ahead()));
        return measured(click(
                before.renamed(clicks::articleOf),
                typed,
                clicks,
                page -> solver.bans(before.route(), List.of(page)).test(page)));
    }

    Trail back(Trail trail) {
        return measured(stepBack(trail));
    }

    /** Takes a trail on trust, whatever the wiki and the rules say of its moves now. */
    Trail resume(GameRequest request, List<String> pages) {
        Trail game = open(request, true);
        // Only a page that may be a waypoint under another title must be looked up.
        List<String> doubtful = pages.stream()
                .skip(game.route().required().isEmpty() ? pages.size() - 1 : 0)
                .filter(page -> !page.equals(Referee.BACK))
                .toList();
        Clicks now = read(wiki -> wiki.ofTitles(
                Stream.concat(game.typed().stream(), doubtful.stream()).toList()));
        Trail trail = game;
        for (int hop = 0; hop < pages.size() && trail.foul() == null; hop++) {
            String page = pages.get(hop);
            Position here = trail.last();
            if (!page.equals(Referee.BACK)) {
                trail = trail.arrive(page, waypoint -> now.isSame(waypoint, page));
            } else if (here != null && here.behind != null) {
                trail = trail.at(here.back(options.costOfGoingBack()));
            } else {
                trail = trail.fouled(page, Referee.Reason.NO_WAY_BACK);
            }
        }
        if (!trail.isAtFinish()) {
            now.requireKnown(trail.ahead()).requireKnown(doubtful);
        }
        return measured(trail.renamed(now::articleOf));
    }

    /** Lists the legal clicks of a game that is not over. */
    List<String> options(Trail trail, Position here) {
        List<String> links = read(wiki -> wiki.linksOf(here.page));
        Set<String> banned =
                links.stream().filter(solver.bans(trail.route(), links)).collect(Collectors.toCollection(HashSet::new));
        if (banned.isEmpty()) {
            return links;
        }
        List<String> waypoints = trail.route().waypoints();
        waypoints.stream()
                .map(read(wiki -> wiki.ofTitles(waypoints))::articleOf)
                .forEach(banned::remove);
        return links.stream().filter(link -> !banned.contains(link)).toList();
    }

    /** Finds a shortest way to the finish. The one that a live wiki had at the last move serves if it can still be clicked. */
    List<String> bestPath(Trail trail, Position here) {
        List<String> guess = here.distance != null && here.distance.live() ? here.distance.way() : List.of();
        List<String> way = guess.size() > 1 && isClickable(guess, trail) ? guess : distances.way(trail, here);
        return way.isEmpty() || way.size() - 1 > trail.clicksAllowed()
                ? List.of()
                : List.copyOf(way.subList(1, way.size()));
    }

    private Trail open(GameRequest request, boolean knowsGame) {
        Route route = run.await(rules.route(request, false, run, solver.session()));
        return new Trail(request, route.waypoints(), route, knowsGame, null, null);
    }

    private Trail click(Trail trail, String typed, Clicks clicks, Predicate<String> isBanned) {
        if (trail.isOver()) {
            return trail.fouled(typed, Referee.Reason.GAME_OVER);
        }
        Position here = trail.last();
        String page = clicks.articleOf(typed);
        Predicate<String> isPage = waypoint -> clicks.articleOf(waypoint).equals(page);
        Referee.Reason reason = null;
        if (!clicks.isArticle(typed)) {
            reason = Referee.Reason.NO_SUCH_ARTICLE;
        } else if (here != null && !clicks.isLink(here.page, typed)) {
            reason = Referee.Reason.NO_LINK;
        }
        if (reason != null && typed.equals(Referee.BACK)) {
            return trail.fouled(typed, Referee.Reason.NO_WAY_BACK);
        }
        if (reason == null
                && here == null
                && !isPage.test(trail.route().search().start())) {
            reason = Referee.Reason.WRONG_START;
        } else if (reason == null && !trail.route().hasWaypoint(isPage) && isBanned.test(page)) {
            reason = Referee.Reason.AVOIDED;
        }
        if (reason == null) {
            return trail.arrive(page, isPage);
        }
        clicks.requireWiki();
        return trail.fouled(typed, reason);
    }

    private Trail stepBack(Trail trail) {
        Position here = trail.last();
        if (trail.isOver()) {
            return trail.fouled(Referee.BACK, Referee.Reason.GAME_OVER);
        }
        return here == null || here.behind == null || options.goingBack() == Referee.GoingBack.FORBIDDEN
                ? trail.fouled(Referee.BACK, Referee.Reason.NO_WAY_BACK)
                : trail.at(here.back(options.costOfGoingBack()));
    }

    private Trail measured(Trail trail) {
        return options.measures() && trail.foul() == null ? distances.measureLast(trail) : trail;
    }

    private boolean isClickable(List<String> way, Trail trail) {
        List<String> between = way.stream()
                .skip(1)
                .filter(page -> !trail.route().waypoints().contains(page))
                .toList();
        return solver.onWiki(wiki -> run.await(LinkCheck.of(Link.along(way), run, wiki.session())))
                        .broken()
                        .isEmpty()
                && between.stream().noneMatch(solver.bans(trail.route(), between));
    }

    private <T> T read(Function<Clicks, T> reading) {
        return Clicks.read(run, solver, reading);
    }

    /** A referee's settings. */
    record Options(Referee.GoingBack goingBack, boolean measures) {
        Options withoutDistances() {
            return new Options(goingBack, false);
        }

        /** A stored trail may have gone back under another rule, which counts as a click if this one forbids it. */
        int costOfGoingBack() {
            return goingBack == Referee.GoingBack.FREE ? 0 : 1;
        }

        /** Where going back is forbidden, the sign may still be a title in a user's own graph. */
        boolean isBack(String typed) {
            return goingBack != Referee.GoingBack.FORBIDDEN && typed.equals(Referee.BACK);
        }

        /** Lists the clicks of a trail, each from the page that the player was on. */
        List<Link> clicksOf(List<String> typed) {
            List<Link> clicks = new ArrayList<>();
            history(typed, clicks::add);
            return clicks;
        }

        /** Returns the pages that going back would lead through at the end of a trail, the present one first. */
        Deque<String> history(List<String> typed, Consumer<Link> clicks) {
            Deque<String> history = new ArrayDeque<>(List.of(typed.get(0)));
            for (String title : typed.subList(1, typed.size())) {
                if (!isBack(title)) {
                    clicks.accept(new Link(history.element(), title));
                    history.push(title);
                } else if (history.size() > 1) {
                    history.pop();
                }
            }
            return history;
        }
    }
}
