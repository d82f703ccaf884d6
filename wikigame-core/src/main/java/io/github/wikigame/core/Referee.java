package io.github.wikigame.core;

import static java.util.Objects.requireNonNullElse;
import static java.util.concurrent.CompletableFuture.completedFuture;

import io.github.wikigame.GameRequest;
import io.github.wikigame.PageNotFoundException;
import io.github.wikigame.SearchLimitException;
import io.github.wikigame.WikiDataSource;
import io.github.wikigame.WikiGame;
import io.github.wikigame.WikiSourceException;
import io.github.wikigame.core.internal.search.Route;
import io.github.wikigame.core.internal.search.Solver;
import io.github.wikigame.core.internal.wrappers.Sessions;
import io.github.wikigame.internal.Checks;
import io.github.wikigame.internal.Futures;
import io.github.wikigame.internal.Json;
import io.github.wikigame.internal.source.Link;
import io.github.wikigame.internal.source.Outcome;
import io.github.wikigame.internal.title.Titles;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Judges people's games by the rules that a {@link WikiGame} plays by, with its source, limits and house rules.
 * Titles may be typed, pasted as addresses, or redirects. Immutable and thread-safe.
 *
 * <p>Every method throws {@link WikiSourceException} if the source fails and {@link SearchLimitException} if a limit is
 * reached: neither ever counts against a player.
 */
public final class Referee {
    private final Game game;

    private Referee(Game game) {
        this.game = game;
    }

    /**
     * Makes a referee.
     *
     * @param game a game from {@link WikiGames}; if it confirms with a live source, paths are checked there
     * @return the referee
     */
    public static Referee of(WikiGame game) {
        return new Referee(Game.of(game));
    }

    /**
     * Checks that each page of a path is an article, and one click from the page before it. The last page is taken for the
     * goal; to judge a game that is under way, use {@link #check(GameRequest, List)}.
     *
     * @param path the pages that the player visited, at least one
     * @return the verdict, which names the first illegal hop if there is one
     */
    public Verdict check(List<String> path) {
        Checks.that(!path.isEmpty(), "The path must have at least one page");
        List<String> typed = List.copyOf(path);
        GameRequest request = GameRequest.of(typed.get(0), typed.get(typed.size() - 1));
        Route route = Route.of(game.settings(), request, false);
        return game.await(
                request,
                run -> Sessions.use(
                                judge(),
                                session -> new PathCheck(run, session, game.solver(), route, typed, false).start())
                        .thenApply(trail -> new Verdict(request, trail.value(), List.of())));
    }

    /**
     * Judges a game so far, under the request's rules and limits as well as the game's. Besides checking the links, it takes
     * up to one search for each page of the trail, all within one time limit and one budget.
     *
     * @param request the game that the player was set
     * @param trail the pages that the player visited, the start first
     * @return the verdict, with the clicks left and the worth of each legal move
     * @throws PageNotFoundException if the request names a page that is no article
     */
    public Verdict check(GameRequest request, List<String> trail) {
        Checks.that(!trail.isEmpty(), "The trail must have at least one page");
        List<String> typed = List.copyOf(trail);
        Route route = Route.of(game.settings(), request, false);
        Solver solver = game.solver();
        return game.await(request, run -> {
            if (game.settings().live() == null) {
                return Sessions.use(
                                judge(),
                                session -> new PathCheck(run, session, solver, route, typed, true)
                                        .start()
                                        .thenCompose(legal -> measure(
                                                request, route, legal, rest -> solver.solve(run, session, rest))))
                        .thenApply(Sessions.Result::value);
            }
            return Sessions.use(judge(), session -> new PathCheck(run, session, solver, route, typed, true).start())
                    .thenCompose(legal -> measure(
                            request,
                            route,
                            legal.value(),
                            rest -> solver.solve(run, rest).thenApply(Sessions.Result::value)));
        });
    }

    private WikiDataSource judge() {
        return requireNonNullElse(game.settings().live(), game.settings().source());
    }

    /** Goes from the last page to the first, since a page is at most one click further out than the next, and only less needs a search. */
    private static CompletableFuture<Verdict> measure(
            GameRequest request,
            Route route,
            PathCheck.Trail trail,
            Function<Route, CompletableFuture<Outcome>> solver) {
        Deque<OptionalInt> left = new ArrayDeque<>();
        return Futures.repeat(() -> {
            int hop = trail.path().size() - 1 - left.size();
            if (hop < 0) {
                return completedFuture(Optional.of(new Verdict(request, trail, List.copyOf(left))));
            }
            OptionalInt next = left.isEmpty() ? OptionalInt.empty() : left.getFirst();
            return solver.apply(route.from(
                            trail.path().get(hop), trail.visited().get(hop), next.orElse(Integer.MAX_VALUE), false))
                    .thenApply(rest -> {
                        left.addFirst(
                                rest.found()
                                        ? OptionalInt.of(rest.clicks())
                                        : next.stream()
                                                .map(clicks -> clicks + 1)
                                                .findAny());
                        return Optional.empty();
                    });
        });
    }

    /**
     * Finds the best next clicks.
     *
     * @param page where the player is
     * @param goal where the player must get
     * @return the sorted articles that are one click from the page and on a shortest path; empty if the page is the goal
     *     or no path leads there
     * @throws PageNotFoundException if either title names no article
     */
    public List<String> bestClicks(String page, String goal) {
        GameRequest request = GameRequest.of(page, goal);
        return firstClicks(request, Route.of(game.settings(), request, true));
    }

    /**
     * Finds the best next clicks in a game that is under way, with the required pages that are still to be visited.
     *
     * @param verdict what {@link #check(GameRequest, List)} said; after a foul, the player is where the trail was last legal
     * @return the sorted articles that are one click on and on a shortest way to the finish; empty if there is none
     */
    public List<String> bestClicks(Verdict verdict) {
        int last = verdict.path().size() - 1;
        Route route = Route.of(game.settings(), verdict.request, true);
        return last < 0
                ? List.of()
                : firstClicks(
                        verdict.request,
                        route.from(
                                verdict.path().get(last),
                                verdict.trail.visited().get(last),
                                Integer.MAX_VALUE,
                                true));
    }

    private List<String> firstClicks(GameRequest limits, Route route) {
        Outcome all = game.solveQuietly(limits, route).value();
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

    /**
     * Compares a finished game with the shortest path between its two ends.
     *
     * @param verdict what {@link #check} said of the player's path
     * @return the score
     * @throws IllegalArgumentException if the path was not legal, or is not finished
     */
    public Score score(Verdict verdict) {
        Checks.that(verdict.isLegal(), "Only a legal path has a score. " + verdict);
        Checks.that(
                verdict.isFinished(),
                "Only a finished game has a score. This one has yet to reach its goal, or a required page.");
        List<String> path = verdict.path();
        int clicks = path.size() - 1;
        if (clicks == 0) {
            return new Score(0, path);
        }
        Route route = Route.of(game.settings(), verdict.request, false).from(path.get(0), 0, clicks - 1, false);
        Outcome shorter = game.solveQuietly(verdict.request, route).value();
        return new Score(clicks, shorter.found() ? List.copyOf(shorter.path()) : path);
    }

    /** Why a hop is illegal. Later releases may add reasons. */
    public enum Reason {
        /** The title names no article. */
        NO_SUCH_ARTICLE,
        /** The page before has no link to it. */
        NO_LINK,
        /** The rules ban it, and it is neither the start, the end nor a required page. */
        AVOIDED,
        /** The trail does not begin at the game's start. */
        WRONG_START,
        /** The player had finished already, or had made all the clicks that the depth allows. */
        GAME_OVER
    }

    /** What the referee found. Immutable. */
    public static final class Verdict {
        private final GameRequest request;
        private final PathCheck.Trail trail;
        private final List<String> path;
        private final @Nullable Foul foul;
        private final List<OptionalInt> clicksLeft;

        private Verdict(GameRequest request, PathCheck.Trail trail, List<OptionalInt> clicksLeft) {
            this.request = request;
            this.trail = trail;
            this.path = List.copyOf(trail.path());
            this.foul = trail.foul();
            this.clicksLeft = clicksLeft;
        }

        /** {@return whether every hop is legal} */
        public boolean isLegal() {
            return foul == null;
        }

        /** {@return the articles' own titles, as far as the path is legal} */
        public List<String> path() {
            return path;
        }

        /** {@return the first illegal hop, if there is one} */
        public Optional<Foul> foul() {
            return Optional.ofNullable(foul);
        }

        /** {@return whether every hop is legal, and the trail has ended at the goal after visiting all required pages} */
        public boolean isFinished() {
            return foul == null && trail.finished();
        }

        /** {@return the fewest clicks that finish the game from the last legal page; empty if none do, or no request was given} */
        public OptionalInt clicksLeft() {
            return clicksLeft.isEmpty() ? OptionalInt.empty() : clicksLeft.get(clicksLeft.size() - 1);
        }

        /** {@return the legal moves, in order; none if no request was given} */
        public List<Move> moves() {
            return IntStream.range(1, clicksLeft.size())
                    .mapToObj(hop -> new Move(path.get(hop), clicksLeft.get(hop - 1), clicksLeft.get(hop)))
                    .toList();
        }

        /**
         * Writes the verdict as one JSON object: {@code legal}, {@code finished}, {@code path}, {@code moves} (each with
         * {@code title}, {@code closer} and any {@code clicksLeft}), any {@code clicksLeft}, and any {@code foul} with
         * {@code hop}, {@code title}, {@code reason} and {@code message}. Later releases may add fields.
         *
         * @return the object, on one line
         */
        public String toJson() {
            return new Json()
                    .put("legal", isLegal())
                    .put("finished", isFinished())
                    .put("path", path)
                    .put(
                            "moves",
                            moves().stream()
                                    .map(move -> new Json()
                                            .put("title", move.title())
                                            .put("closer", move.isCloser())
                                            .put("clicksLeft", move.clicksLeft()))
                                    .toList())
                    .put("clicksLeft", clicksLeft())
                    .put(
                            "foul",
                            foul().map(it -> new Json()
                                    .put("hop", it.hop())
                                    .put("title", it.title())
                                    .put("reason", it.reason())
                                    .put("message", toString())))
                    .toString();
        }

        /** Gives the verdict as a sentence for the player. The wording may change. */
        @Override
        public String toString() {
            if (foul == null) {
                return "The path is legal.";
            }
            String title = Titles.quote(foul.title());
            return (foul.hop() == 0 ? "The start" : "Hop " + foul.hop()) + " is illegal: "
                    + switch (foul.reason()) {
                        case NO_SUCH_ARTICLE -> "there is no article " + title + ".";
                        case NO_LINK -> Titles.quote(path.get(path.size() - 1)) + " has no link to " + title + ".";
                        case AVOIDED -> title + " must be avoided.";
                        case WRONG_START -> "the game starts at " + Titles.quote(request.start()) + ".";
                        case GAME_OVER -> "the game was over before " + title + ".";
                    };
        }
    }

    /** One legal click. Immutable. */
    public static final class Move {
        private final String title;
        private final OptionalInt before;
        private final OptionalInt after;

        private Move(String title, OptionalInt before, OptionalInt after) {
            this.title = title;
            this.before = before;
            this.after = after;
        }

        /** {@return the own title of the article that it led to} */
        public String title() {
            return title;
        }

        /** {@return the fewest clicks that would finish the game from there, or empty if none would} */
        public OptionalInt clicksLeft() {
            return after;
        }

        /** {@return whether that is fewer than before the click} */
        public boolean isCloser() {
            return after.orElse(Integer.MAX_VALUE) < before.orElse(Integer.MAX_VALUE);
        }
    }

    /** An illegal hop. Immutable. */
    public static final class Foul {
        private final int hop;
        private final String title;
        private final Reason reason;

        Foul(int hop, String title, Reason reason) {
            this.hop = hop;
            this.title = title;
            this.reason = reason;
        }

        /** {@return the index in the player's path of the page that the hop leads to, so 0 if the start is at fault} */
        public int hop() {
            return hop;
        }

        /** {@return that page, as the player gave it} */
        public String title() {
            return title;
        }

        /** {@return why the hop is illegal} */
        public Reason reason() {
            return reason;
        }
    }

    /** How a legal path compares with the best. Immutable. */
    public static final class Score {
        private final int clicks;
        private final List<String> shortestPath;

        private Score(int clicks, List<String> shortestPath) {
            this.clicks = clicks;
            this.shortestPath = shortestPath;
        }

        /** {@return the player's clicks} */
        public int clicks() {
            return clicks;
        }

        /** {@return the fewest clicks that would have done} */
        public int fewestClicks() {
            return shortestPath.size() - 1;
        }

        /** {@return the clicks that the player could have saved, which is zero for a perfect game} */
        public int extraClicks() {
            return clicks - fewestClicks();
        }

        /** {@return a shortest path, which is the player's own after a perfect game} */
        public List<String> shortestPath() {
            return shortestPath;
        }

        /** {@return one JSON object, with {@code clicks}, {@code fewestClicks}, {@code extraClicks} and {@code shortestPath}} */
        public String toJson() {
            return new Json()
                    .put("clicks", clicks)
                    .put("fewestClicks", fewestClicks())
                    .put("extraClicks", extraClicks())
                    .put("shortestPath", shortestPath)
                    .toString();
        }
    }
}
