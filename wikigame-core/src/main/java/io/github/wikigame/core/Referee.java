package io.github.wikigame.core;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonValue;
import io.github.wikigame.GameRequest;
import io.github.wikigame.PageNotFoundException;
import io.github.wikigame.Rules;
import io.github.wikigame.SearchLimitException;
import io.github.wikigame.WikiGame;
import io.github.wikigame.WikiSourceException;
import io.github.wikigame.core.internal.solve.Distance;
import io.github.wikigame.internal.Checks;
import io.github.wikigame.internal.title.Titles;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Judges people's games by the rules that a {@link WikiGame} plays by, with its source, limits and house rules.
 * Titles may be typed, pasted as addresses, or redirects. Immutable and thread-safe.
 *
 * <p>A {@link Verdict} is a game's state. Get the first from {@link #start}, and each later one from {@link #next} or
 * {@link #back}. The game's listener hears of the calls that they make.
 *
 * <p>The wiki may change during a game. Accepted moves, visits and a win are never judged again: a renamed page is the same
 * page, and a deleted one stays in the trail. Options, clicks left and hints are of the wiki as it is at the call. A cache
 * never decides a click, the options or that no path is left, though it may hide a new shortcut until it expires.
 *
 * <p>Every method throws {@link WikiSourceException} if the source fails and {@link SearchLimitException} if a limit is
 * reached: neither ever counts against a player. A snapshot that stands in for a failing source accepts the clicks that it
 * knows, and the referee throws for any other.
 *
 * <p>Verdicts, moves, fouls and scores are values, and Jackson writes each as its {@code toJson()}.
 */
public final class Referee {
    /** Stands in a trail for going back a page. */
    public static final String BACK = "<";

    private final Game game;
    private final Judge.Options options;

    private Referee(Game game, Judge.Options options) {
        this.game = game;
        this.options = options;
    }

    /**
     * Makes a referee.
     *
     * @param game a game from {@link WikiGames}, or a {@linkplain WikiGame#unwrap() proxy} of one; if it confirms with a live
     *     source, that says whether a click exists, and the snapshot what is banned and how far the goal is
     * @return the referee
     */
    public static Referee of(WikiGame game) {
        return new Referee(Game.of(game), new Judge.Options(GoingBack.FORBIDDEN, true));
    }

    /**
     * Sets the rule for going back.
     *
     * @param rule {@link GoingBack#FORBIDDEN} by default
     * @return a copy with that rule
     */
    public Referee withGoingBack(GoingBack rule) {
        return new Referee(game, new Judge.Options(requireNonNull(rule, "rule"), options.measures()));
    }

    /**
     * Judges moves without a search. A click then takes one request to the API, or two through a redirect. On a database it
     * takes two statements.
     *
     * @return a copy whose verdicts have no clicks left and no regrets
     */
    public Referee withoutDistances() {
        return new Referee(game, options.withoutDistances());
    }

    /**
     * Begins a game.
     *
     * @param request the game that the player is set
     * @return the verdict on a player who stands on the start
     * @throws PageNotFoundException if the request names a page that is no article
     */
    public Verdict start(GameRequest request) {
        return new Verdict(game.judge(request, options, judge -> judge.start(request)));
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
        GameRequest request =
                GameRequest.of(typed.get(0), options.history(typed, click -> {}).element());
        return new Verdict(
                game.judge(request, options.withoutDistances(), judge -> judge.check(request, false, typed)));
    }

    /**
     * Judges a game so far, under the request's rules and limits as well as the game's. Besides checking the links, it takes
     * up to one search for each page of the trail, all within one time limit and one budget.
     *
     * @param request the game that the player was set
     * @param trail the pages that the player visited, the start first, with {@link #BACK} for going back
     * @return the verdict, with the clicks left and the worth of each legal move
     * @throws PageNotFoundException if the request names a page that is no article
     */
    public Verdict check(GameRequest request, List<String> trail) {
        Checks.that(!trail.isEmpty(), "The trail must have at least one page");
        List<String> typed = List.copyOf(trail);
        return typed.equals(List.of(request.start()))
                ? start(request)
                : new Verdict(game.judge(request, options, judge -> judge.check(request, true, typed)));
    }

    /**
     * Takes up a game that was stored, without judging its moves again, whatever has become of its pages or of the rule for
     * going back. Only its last page gets its clicks left; {@link #review} measures the others.
     *
     * @param request what {@link Verdict#request()} gave. The request that the game began with will do, unless one of its
     *     titles has stopped leading to a page that the player reached under another.
     * @param trail what {@link Verdict#trail()} gave; it is taken on trust, so it must not come from the player
     * @return a verdict to go on from
     */
    public Verdict resume(GameRequest request, List<String> trail) {
        Checks.that(!trail.isEmpty(), "The trail must have at least one page");
        List<String> pages = List.copyOf(trail);
        return new Verdict(game.judge(request, options, judge -> judge.resume(request, pages)));
    }

    /**
     * Measures every position of a game on the wiki as it is now, even for a referee {@link #withoutDistances()}. That takes
     * up to one search for each, within one time limit and one budget. No move is judged again.
     *
     * @param verdict the game so far
     * @return the same game, with the clicks left and the regret of each move
     */
    public Verdict review(Verdict verdict) {
        return new Verdict(judge(verdict, judge -> judge.distances.measureAgain(verdict.trail)));
    }

    /**
     * Judges one more click, within the request's limits. Earlier moves are not judged again, so an edit cannot undo them.
     *
     * @param verdict the game so far; one with a foul is returned as it is, so keep the one before to let the player try again
     * @param title the page that was clicked, or {@link #BACK}
     * @return the verdict on the game with that move
     */
    public Verdict next(Verdict verdict, String title) {
        Trail trail = verdict.trail;
        Position here = trail.last();
        if (here == null || !verdict.isLegal()) {
            return verdict;
        }
        return options.isBack(title)
                ? back(verdict)
                : new Verdict(judge(verdict, judge -> judge.next(trail, here, title)));
    }

    /**
     * Goes back to the page before, as a browser's button does. That undoes any visit to a required page.
     *
     * @param verdict as for {@link #next}
     * @return the verdict on the game with that move, which is a foul at the start, or if going back is forbidden
     */
    public Verdict back(Verdict verdict) {
        return verdict.isLegal() ? new Verdict(judge(verdict, judge -> judge.back(verdict.trail))) : verdict;
    }

    /**
     * Lists the legal clicks. A link back to the same page is left out.
     *
     * @param verdict the game so far; after a foul, the player is where the trail was last legal
     * @return the articles' own titles, sorted; empty if the game is over
     */
    public List<String> options(Verdict verdict) {
        return whilePlaying(verdict, (judge, here) -> judge.options(verdict.trail, here));
    }

    /**
     * Says what each of the {@link #options} would be worth. On a snapshot they share one search. On any other source each takes
     * up to a search of its own, all within the request's limits.
     *
     * @param verdict as for {@link #options}
     * @return the move that each option would be, in the same order
     */
    public List<Move> rateOptions(Verdict verdict) {
        Trail trail = verdict.trail;
        return whilePlaying(verdict, (judge, here) -> {
            List<Position> after = judge.options(trail, here).stream()
                    .map(page -> trail.step(page, page::equals))
                    .toList();
            List<Distance> distances = judge.distances.measureOptions(trail, here, after);
            Position from = here.measured(distances.get(0));
            return IntStream.range(0, after.size())
                    .mapToObj(i -> new Move(from, after.get(i).measured(distances.get(i + 1)), from))
                    .toList();
        });
    }

    /**
     * Gives a hint, for far fewer calls to a live source than {@link #bestClicks(Verdict)}.
     *
     * @param verdict as for {@link #options}
     * @return the first click of {@link #bestPath}, if that has any
     */
    public Optional<String> bestClick(Verdict verdict) {
        return bestPath(verdict).stream().findFirst();
    }

    /**
     * Shows one shortest way to the finish, as for a player who gives up. On a live wiki, the way that was found for the
     * verdict is given if all of it can still be clicked; to see a shortcut that is newer than the verdict, {@link #resume} first.
     *
     * @param verdict as for {@link #options}
     * @return the articles to click, in order; none if the game is over, or no way is within the request's depth
     */
    public List<String> bestPath(Verdict verdict) {
        return verdict.trail.isAtFinish()
                ? List.of()
                : whilePlaying(verdict, (judge, here) -> judge.bestPath(verdict.trail, here));
    }

    /**
     * Finds the best next clicks in a game that is under way, with the required pages that are still to be visited.
     *
     * @param verdict as for {@link #options}
     * @return the sorted articles that are one click on and on a shortest way to the finish; empty if there is none
     *     within the clicks that the request's depth leaves
     */
    public List<String> bestClicks(Verdict verdict) {
        return verdict.trail.isAtFinish()
                ? List.of()
                : whilePlaying(verdict, (judge, here) -> judge.distances.firstClicks(verdict.trail, here));
    }

    /**
     * Says which articles the rules ban. A game's own start and goal are never banned in it, so use this to warn of such a ban.
     *
     * @param articles their own titles
     * @param rules those that hold besides the game's own
     * @return the banned ones, in the order given
     */
    public List<String> bannedAmong(List<String> articles, Rules rules) {
        return game.bannedAmong(List.copyOf(articles), requireNonNull(rules, "rules"));
    }

    /**
     * Compares a finished game with the fewest clicks from its start. A player who beats them, over a link that is newer than a
     * snapshot or has been removed since, has played a perfect game.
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
        Trail trail = verdict.trail;
        List<Position> direct = requireNonNull(trail.last()).along(position -> position.behind);
        List<String> own = Position.pagesOf(direct);
        Distance start = direct.get(0).distance;
        List<String> way = start == null ? List.of() : start.way();
        // A snapshot's distance comes without its path, which matters only if it is shorter than the player's.
        if (way.isEmpty() && own.size() > 1 && Distance.clicksOf(start).orElse(0) < own.size() - 1) {
            way = judge(verdict, judge -> judge.distances.way(trail, direct.get(0)));
        }
        return new Score(verdict.clicks(), way.isEmpty() || way.size() >= own.size() ? own : List.copyOf(way));
    }

    private <T> T judge(Verdict verdict, Function<Judge, T> work) {
        return game.judge(verdict.trail.request(), options, work);
    }

    /** Lists something about the player's position, or nothing if there is no move left to make. */
    private <T> List<T> whilePlaying(Verdict verdict, BiFunction<Judge, Position, List<T>> work) {
        Position here = verdict.trail.last();
        return here == null || verdict.trail.isOver() ? List.of() : judge(verdict, judge -> work.apply(judge, here));
    }

    /** What going back a page costs. Distances count links alone. */
    public enum GoingBack {
        /** It is a foul. */
        FORBIDDEN,
        /** Nothing, though the click that it undoes still counts. */
        FREE,
        /** One click. */
        ONE_CLICK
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
        GAME_OVER,
        /** The player went back where that is forbidden, or from the start. */
        NO_WAY_BACK
    }

    /** What the referee found. Immutable. */
    public static final class Verdict {
        private final Trail trail;

        private Verdict(Trail trail) {
            this.trail = trail;
        }

        /** {@return whether every hop is legal} */
        public boolean isLegal() {
            return trail.foul() == null;
        }

        /**
         * Gives the request to store beside the {@link #trail()}.
         *
         * @return the game's request, with its start, goal and required pages under the titles that they had when the player
         *     reached them, or else at the last move
         */
        public GameRequest request() {
            return trail.requestByOwnTitles();
        }

        /** {@return the own titles of the pages visited, those gone back to included, as far as the trail is legal} */
        public List<String> path() {
            return Position.pagesOf(trail.positions());
        }

        /** {@return the {@link #path()}, with {@link #BACK} for each page gone back to; store this to {@link #resume} the game} */
        public List<String> trail() {
            return trail.positions().stream()
                    .map(position -> position.wentBack ? BACK : position.page)
                    .toList();
        }

        /** {@return the clicks that the legal moves have cost} */
        public int clicks() {
            return trail.last() == null ? 0 : trail.last().clicks;
        }

        /** {@return the first illegal hop, if there is one} */
        public Optional<Foul> foul() {
            return Optional.ofNullable(trail.foul());
        }

        /** {@return whether every hop is legal, and the trail has ended at the goal after visiting all required pages} */
        public boolean isFinished() {
            return isLegal() && trail.isAtFinish();
        }

        /**
         * Says how far the finish is from the last legal page, even if the request's depth does not leave so many clicks.
         *
         * @return the fewest clicks; empty if no path is left, no request was given, or the referee does without distances
         */
        public OptionalInt clicksLeft() {
            return trail.last() == null ? OptionalInt.empty() : Distance.clicksOf(trail.last().distance);
        }

        /** {@return the legal moves, in order; none if no request was given} */
        public List<Move> moves() {
            List<Position> at = trail.positions();
            List<Move> moves = new ArrayList<>();
            for (int hop = 1, base = 0; hop < at.size() && trail.knowsGame(); hop++) {
                moves.add(new Move(at.get(hop - 1), at.get(hop), at.get(base)));
                Distance distance = at.get(hop).distance;
                base = distance != null && distance.clicks() < 0 ? base : hop;
            }
            return List.copyOf(moves);
        }

        /**
         * Writes the verdict as one JSON object: {@code legal}, {@code finished}, {@code path}, {@code clicks}, {@code moves} (each
         * with {@code title}, and any {@code back}, {@code closer}, {@code clicksLeft} and {@code regret}), any {@code clicksLeft}, and
         * any {@code foul} with {@code hop}, {@code title}, {@code reason} and {@code message}. Later releases may add fields.
         *
         * @return the object, on one line
         */
        public String toJson() {
            return VerdictText.json(this).toString();
        }

        @JsonValue
        private Map<String, Object> jsonFields() {
            return VerdictText.json(this).toMap();
        }

        /** Gives the verdict as a sentence for the player. The wording may change. */
        @Override
        public String toString() {
            return VerdictText.sentence(trail);
        }

        /** Two verdicts are equal if they are of equal requests, and say the same of the same moves. */
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Verdict that && fields().equals(that.fields());
        }

        /** Agrees with {@link #equals}. */
        @Override
        public int hashCode() {
            return fields().hashCode();
        }

        private List<?> fields() {
            return List.of(trail.request(), trail(), clicks(), moves(), clicksLeft(), foul(), isFinished());
        }
    }

    /** One legal click, or step back. Immutable. */
    public static final class Move {
        private final String title;
        private final boolean back;
        private final int cost;
        private final boolean measured;
        private final OptionalInt before;
        private final OptionalInt after;
        private final OptionalInt regret;

        /** Takes the last position before the move from which a path was left, unless there is none. */
        private Move(Position from, Position to, Position base) {
            this.title = to.page;
            this.back = to.wentBack;
            this.cost = to.cost();
            this.measured = from.distance != null && to.distance != null;
            this.before = Distance.clicksOf(from.distance);
            this.after = Distance.clicksOf(to.distance);
            OptionalInt promised = Distance.clicksOf(base.distance);
            this.regret = promised.isPresent() && after.isPresent()
                    ? OptionalInt.of(to.clicks - base.clicks + after.getAsInt() - promised.getAsInt())
                    : OptionalInt.empty();
        }

        /** {@return whether the player went back} */
        public boolean isBack() {
            return back;
        }

        /**
         * Says how many clicks the move lost: its cost, plus the clicks left after it, less those left before. Going back can make
         * that negative. A move into a dead end has no regret, and the move that leaves it has all that the detour lost. So
         * the regrets of a finished game add up to its extra clicks, unless the wiki changed meanwhile.
         *
         * @return the regret; empty if no path is left after the move, or it was not measured
         */
        public OptionalInt regret() {
            return regret;
        }

        boolean isMeasured() {
            return measured;
        }

        /** {@return the own title of the article that it led to} */
        public String title() {
            return title;
        }

        /** {@return the fewest clicks that would finish the game from there, or empty if none would or it was not measured} */
        public OptionalInt clicksLeft() {
            return after;
        }

        /** {@return whether that is fewer than before the click} */
        public boolean isCloser() {
            return measured && after.orElse(Integer.MAX_VALUE) < before.orElse(Integer.MAX_VALUE);
        }

        /** {@return the object that stands for this move in {@link Verdict#toJson()}} */
        public String toJson() {
            return VerdictText.json(this).toString();
        }

        @JsonValue
        private Map<String, Object> jsonFields() {
            return VerdictText.json(this).toMap();
        }

        /** Describes it for a log. The form may change. */
        @Override
        public String toString() {
            return VerdictText.sentence(this);
        }

        /** Two moves are equal if they lead to one page in the same way, and are worth the same. */
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Move that && fields().equals(that.fields());
        }

        /** Agrees with {@link #equals}. */
        @Override
        public int hashCode() {
            return fields().hashCode();
        }

        private List<?> fields() {
            return List.of(title, back, cost, measured, before, after, regret);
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

        /** {@return one JSON object, with {@code hop}, {@code title} and {@code reason}} */
        public String toJson() {
            return VerdictText.json(this).toString();
        }

        @JsonValue
        private Map<String, Object> jsonFields() {
            return VerdictText.json(this).toMap();
        }

        /** Describes it for a log. The form may change. */
        @Override
        public String toString() {
            return reason + " at hop " + hop + ", to " + Titles.quote(title);
        }

        /** Two fouls are equal if their hops, titles and reasons are. */
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Foul that && fields().equals(that.fields());
        }

        /** Agrees with {@link #equals}. */
        @Override
        public int hashCode() {
            return fields().hashCode();
        }

        private List<?> fields() {
            return List.of(hop, title, reason);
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
            return VerdictText.json(this).toString();
        }

        @JsonValue
        private Map<String, Object> jsonFields() {
            return VerdictText.json(this).toMap();
        }

        /** Describes it for a log. The form may change. */
        @Override
        public String toString() {
            return "Clicks: " + clicks + ", where the fewest is " + fewestClicks();
        }

        /** Two scores are equal if their clicks and fewest clicks are, between the same two articles. Which shortest path each holds does not count. */
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Score that && fields().equals(that.fields());
        }

        /** Agrees with {@link #equals}. */
        @Override
        public int hashCode() {
            return fields().hashCode();
        }

        private List<?> fields() {
            return List.of(clicks, fewestClicks(), shortestPath.get(0), shortestPath.get(fewestClicks()));
        }
    }
}
