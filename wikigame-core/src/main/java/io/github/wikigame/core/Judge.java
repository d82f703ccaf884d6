package io.github.wikigame.core;

import static java.util.concurrent.CompletableFuture.completedFuture;

import io.github.wikigame.GameRequest;
import io.github.wikigame.PageNotFoundException;
import io.github.wikigame.core.internal.run.QuestionList;
import io.github.wikigame.core.internal.run.Run;
import io.github.wikigame.core.internal.solve.Drift;
import io.github.wikigame.core.internal.solve.GameRules;
import io.github.wikigame.core.internal.solve.Route;
import io.github.wikigame.core.internal.solve.Solver;
import io.github.wikigame.internal.question.Direction;
import io.github.wikigame.internal.question.Link;
import io.github.wikigame.internal.question.Outcome;
import io.github.wikigame.internal.question.Question;
import io.github.wikigame.internal.source.Session;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** Decides, for one call of a referee, which moves are legal. It blocks. */
final class Judge {
    final Distances distances;
    private final Run run;
    private final Solver solver;
    private final GameRules rules;

    Judge(Run run, Solver solver, Drift drift, GameRules rules) {
        this.run = run;
        this.solver = solver;
        this.rules = rules;
        this.distances = new Distances(run, solver, drift);
    }

    /** Returns a game before its start, with its titles as they were typed. */
    Trail open(GameRequest request, boolean knowsGame) {
        return new Trail(request, run.await(solver.route(rules, request, false)), knowsGame, null, null);
    }

    /** Follows a whole trail to its first foul. */
    Trail check(Trail game, List<String> typed, Options options) {
        if (options.measures()
                && !solver.isSnapshot()
                && typed.equals(List.of(game.request().start()))) {
            // A live search looks the titles up anyway.
            Outcome outcome = distances.search(game.rest(typed.get(0), 0, false), null);
            Trail named = outcome.found() ? game.renamed(titlesOf(game.route(), outcome)) : lookedUp(game);
            String start = named.route().search().start();
            return named.at(new Position(start, named.visitedAt(start), null, 0, null, distances.distanceOf(outcome)));
        }
        List<String> titles =
                typed.stream().filter(title -> !options.isBack(title)).toList();
        List<String> waypoints =
                game.knowsGame() ? game.route().waypoints() : game.route().required();
        Clicks clicks =
                onCurrent(session -> new Clicks(run, session).ofTrail(waypoints, titles, options.clicksOf(typed)));
        Trail trail = game.renamed(clicks::articleOf);
        Predicate<String> isBanned =
                bans(trail, titles.stream().map(clicks::articleOf).toList());
        for (int hop = 0; hop < typed.size() && trail.foul() == null; hop++) {
            trail = options.isBack(typed.get(hop))
                    ? back(trail, options)
                    : click(trail, typed.get(hop), clicks, isBanned, options);
        }
        return trail;
    }

    /** Judges one more click. */
    Trail next(Trail before, Position here, String typed, Options options) {
        if (before.isOver()) {
            return before.fouled(typed, Referee.Reason.GAME_OVER);
        }
        Clicks clicks = read(before, new Link(here.page, typed));
        Trail trail = before.renamed(clicks::articleOf);
        return click(trail, typed, clicks, page -> bans(trail, List.of(page)).test(page), options);
    }

    Trail back(Trail trail, Options options) {
        Position here = trail.last();
        Position there = here == null || options.goingBack() == Referee.GoingBack.FORBIDDEN ? null : here.behind;
        if (trail.isOver() || there == null) {
            return trail.fouled(Referee.BACK, trail.isOver() ? Referee.Reason.GAME_OVER : Referee.Reason.NO_WAY_BACK);
        }
        Distance distance = there.distance == null && options.measures()
                ? distances.measure(trail, there.page, there.visited, null)
                : there.distance;
        return trail.at(new Position(
                there.page,
                there.visited,
                here,
                options.goingBack() == Referee.GoingBack.FREE ? 0 : 1,
                there.behind,
                distance));
    }

    /** Takes a trail on trust, and measures only where it ends. */
    Trail resume(Trail game, List<String> pages, Options options) {
        Trail trail = lookedUp(game);
        for (int hop = 0; hop < pages.size() && trail.foul() == null; hop++) {
            String page = pages.get(hop);
            Options asked = hop == pages.size() - 1 ? options : options.withoutDistances();
            if (page.equals(Referee.BACK)) {
                trail = back(trail, asked);
            } else {
                trail = trail.isOver() ? trail.fouled(page, Referee.Reason.GAME_OVER) : arrive(trail, page, asked);
            }
        }
        return trail;
    }

    /** Lists the legal clicks of a game that is not over. A page that was deleted under the player has none. */
    List<String> options(Trail trail, Position here) {
        List<String> links = onCurrent(session -> {
            List<String> found = linksOf(here.page, session);
            if (!found.isEmpty()) {
                return found;
            }
            String renamed = new Clicks(run, session)
                    .ofTrail(List.of(), List.of(here.page), List.of())
                    .articleOf(here.page);
            return renamed.equals(here.page) ? found : linksOf(renamed, session);
        });
        return links.stream().filter(bans(trail, links).negate()).toList();
    }

    /** The way that was found may be old, so its first click is judged before it is given. */
    Optional<String> bestClick(Trail trail, Position here) {
        List<String> way = here.distance == null ? List.of() : here.distance.way();
        if (way.size() > 1) {
            Clicks clicks = read(trail, new Link(here.page, way.get(1)));
            String page = clicks.articleOf(way.get(1));
            if (clicks.faultOf(here.page, way.get(1)) == null
                    && !bans(trail, List.of(page)).test(page)) {
                return Optional.of(page);
            }
        }
        Outcome outcome = distances.search(trail.rest(here.page, here.visited, false), here.distance);
        return outcome.found() && outcome.clicks() <= trail.clicksAllowed()
                ? outcome.path().stream().skip(1).findFirst()
                : Optional.empty();
    }

    private Trail click(Trail trail, String typed, Clicks clicks, Predicate<String> isBanned, Options options) {
        Position here = trail.last();
        String page = clicks.articleOf(typed);
        Referee.Reason reason =
                trail.isOver() ? Referee.Reason.GAME_OVER : clicks.faultOf(here == null ? null : here.page, typed);
        if (reason != null && !trail.isOver() && typed.equals(Referee.BACK)) {
            reason = Referee.Reason.NO_WAY_BACK;
        } else if (reason == null
                && here == null
                && !page.equals(trail.route().search().start())) {
            reason = Referee.Reason.WRONG_START;
        } else if (reason == null && isBanned.test(page)) {
            reason = Referee.Reason.AVOIDED;
        }
        return reason == null ? arrive(trail, page, options) : trail.fouled(typed, reason);
    }

    private Trail arrive(Trail trail, String page, Options options) {
        Position here = trail.last();
        int visited = trail.visitedAt(page);
        Distance distance = options.measures()
                ? distances.measure(trail, page, visited, here == null ? null : here.distance)
                : null;
        return trail.at(new Position(page, visited, here, 1, here, distance));
    }

    private Trail lookedUp(Trail game) {
        return game.renamed(
                onCurrent(session ->
                        new Clicks(run, session).ofTrail(game.route().waypoints(), List.of(), List.of()))::articleOf);
    }

    private Clicks read(Trail trail, Link click) {
        return onCurrent(
                session -> new Clicks(run, session).ofClick(click, trail.route().waypoints()));
    }

    /** Returns the test for some pages. No waypoint is banned. */
    private Predicate<String> bans(Trail trail, List<String> pages) {
        List<String> waypoints = trail.route().waypoints();
        return run.await(solver.bans(trail.route(), pages)).and(page -> !waypoints.contains(page));
    }

    private List<String> linksOf(String page, Session session) {
        Set<String> links = new TreeSet<>();
        QuestionList questions = new QuestionList();
        questions.read(new Question.Expand(Direction.FORWARD, List.of(page)), reply -> {
            reply.links().forEach(link -> links.add(link.to()));
            links.addAll(reply.reached().keySet());
        });
        try {
            run.await(run.carryOut(questions, session));
        } catch (PageNotFoundException e) {
            // A user's own source says so of a page that has become a redirect.
            return List.of();
        }
        links.remove(page);
        return List.copyOf(links);
    }

    private <T> T onCurrent(Function<Session, T> work) {
        return run.await(solver.onCurrent(session -> completedFuture(work.apply(session))));
    }

    private static UnaryOperator<String> titlesOf(Route route, Outcome outcome) {
        return typed -> outcome.waypoints().get(route.waypoints().indexOf(typed));
    }

    /** A referee's settings. */
    record Options(Referee.GoingBack goingBack, boolean measures) {
        Options withoutDistances() {
            return new Options(goingBack, false);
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
