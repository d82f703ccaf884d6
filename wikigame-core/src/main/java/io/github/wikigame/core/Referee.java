package io.github.wikigame.core;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonRawValue;
import com.fasterxml.jackson.annotation.JsonValue;
import io.github.wikigame.GameRequest;
import io.github.wikigame.PageNotFoundException;
import io.github.wikigame.SearchLimitException;
import io.github.wikigame.WikiGame;
import io.github.wikigame.WikiSourceException;
import io.github.wikigame.internal.Checks;
import io.github.wikigame.internal.Json;
import io.github.wikigame.internal.title.Titles;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Judges people's games by the rules that a {@link WikiGame} plays by, with its source, limits and house rules.
 * Titles may be typed, pasted as addresses, or redirects. Immutable and thread-safe.
 *
 * <p>A {@link Verdict} is a game's state. Get the first from {@link #check(GameRequest, List)}, with the start alone as the
 * trail, and each later one from {@link #next} or {@link #back}. The game's listener hears of the calls that they make.
 *
 * <p>Every method throws {@link WikiSourceException} if the source fails and {@link SearchLimitException} if a limit is
 * reached: neither ever counts against a player.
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
     * takes one statement, or up to three for a redirect or an untidy title.
     *
     * @return a copy whose verdicts have no clicks left and no regrets
     */
    public Referee withoutDistances() {
        return new Referee(game, options.withoutDistances());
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
        return new Verdict(game.judge(
                request, judge -> judge.check(judge.open(request, false), typed, options.withoutDistances())));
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
        return new Verdict(game.judge(request, judge -> judge.check(judge.open(request, true), typed, options)));
    }

    /**
     * Takes up a game that was stored, without judging its moves again. Only its last page gets its clicks left.
     *
     * @param request the game that the player was set
     * @param trail what {@link Verdict#trail()} gave; it is taken on trust, so it must not come from the player
     * @return a verdict to go on from
     * @throws PageNotFoundException if the request names a page that is no article
     */
    public Verdict resume(GameRequest request, List<String> trail) {
        Checks.that(!trail.isEmpty(), "The trail must have at least one page");
        List<String> pages = List.copyOf(trail);
        return new Verdict(game.judge(request, judge -> judge.resume(judge.open(request, true), pages, options)));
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
                : new Verdict(game.judge(trail.request(), judge -> judge.next(trail, here, title, options)));
    }

    /**
     * Goes back to the page before, as a browser's button does. That undoes any visit to a required page.
     *
     * @param verdict as for {@link #next}
     * @return the verdict on the game with that move, which is a foul at the start, or if going back is forbidden
     */
    public Verdict back(Verdict verdict) {
        return verdict.isLegal()
                ? new Verdict(game.judge(verdict.trail.request(), judge -> judge.back(verdict.trail, options)))
                : verdict;
    }

    /**
     * Lists the legal clicks. A link back to the same page is left out.
     *
     * @param verdict the game so far; after a foul, the player is where the trail was last legal
     * @return the articles' own titles, sorted; empty if the game is over
     */
    public List<String> options(Verdict verdict) {
        Trail trail = verdict.trail;
        Position here = trail.last();
        return here == null || trail.isOver()
                ? List.of()
                : game.judge(trail.request(), judge -> judge.options(trail, here));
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
        Position here = trail.last();
        if (here == null || trail.isOver()) {
            return List.of();
        }
        return game.judge(trail.request(), judge -> {
            List<String> pages = judge.options(trail, here);
            List<Distance> after = judge.distances.measureEach(trail, here, pages);
            return IntStream.range(0, pages.size())
                    .mapToObj(i -> new Move(pages.get(i), false, 1, here.distance, after.get(i)))
                    .toList();
        });
    }

    /**
     * Gives a hint: one of the {@link #bestClicks(Verdict)}, for far fewer calls to a live source.
     *
     * @param verdict as for {@link #options}
     * @return the first click of one shortest way to the finish; empty if there is none within the request's depth
     */
    public Optional<String> bestClick(Verdict verdict) {
        Trail trail = verdict.trail;
        Position here = trail.last();
        return here == null || !verdict.canFinish()
                ? Optional.empty()
                : game.judge(trail.request(), judge -> judge.bestClick(trail, here));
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
        return game.judge(
                request,
                judge -> judge.distances.firstClicks(
                        judge.open(request, true).rest(page, 0, true), null, Integer.MAX_VALUE));
    }

    /**
     * Finds the best next clicks in a game that is under way, with the required pages that are still to be visited.
     *
     * @param verdict as for {@link #options}
     * @return the sorted articles that are one click on and on a shortest way to the finish; empty if there is none
     *     within the clicks that the request's depth leaves
     */
    public List<String> bestClicks(Verdict verdict) {
        Trail trail = verdict.trail;
        Position here = trail.last();
        return here == null || !verdict.canFinish()
                ? List.of()
                : game.judge(
                        trail.request(),
                        judge -> judge.distances.firstClicks(
                                trail.rest(here.page, here.visited, true), here.distance, trail.clicksAllowed()));
    }

    /**
     * Compares a finished game with the fewest clicks from its start. A player who beats a snapshot, over a link that is newer
     * than it, has played a perfect game.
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
        List<String> own = direct.stream().map(position -> position.page).toList();
        Distance start = direct.get(0).distance;
        // A snapshot's distance comes without its path, which matters only if it is shorter than the player's.
        if (own.size() > 1
                && (start == null
                        || (start.way().isEmpty() && start.clicks() >= 0 && start.clicks() < own.size() - 1))) {
            start = game.judge(
                    trail.request(),
                    judge ->
                            judge.distances.distanceOf(judge.distances.search(trail.rest(own.get(0), 0, false), null)));
        }
        List<String> way = start == null ? List.of() : start.way();
        return new Score(verdict.clicks(), way.isEmpty() || way.size() >= own.size() ? own : way);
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

        /** {@return the own titles of the pages visited, those gone back to included, as far as the trail is legal} */
        public List<String> path() {
            return trail.positions().stream().map(position -> position.page).toList();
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
            return IntStream.range(1, trail.knowsGame() ? at.size() : 0)
                    .mapToObj(hop -> new Move(at.get(hop - 1), at.get(hop)))
                    .toList();
        }

        /**
         * Writes the verdict as one JSON object: {@code legal}, {@code finished}, {@code path}, {@code clicks}, {@code moves} (each
         * with {@code title}, and any {@code back}, {@code closer}, {@code clicksLeft} and {@code regret}), any {@code clicksLeft}, and
         * any {@code foul} with {@code hop}, {@code title}, {@code reason} and {@code message}. Later releases may add fields.
         *
         * @return the object, on one line
         */
        @JsonValue
        @JsonRawValue
        public String toJson() {
            return VerdictText.json(this);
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

        /** Says whether a search might find a way to the finish. */
        private boolean canFinish() {
            boolean measured = trail.last() != null && trail.last().distance != null;
            return !trail.isAtFinish()
                    && trail.clicksAllowed() > 0
                    && (!measured || clicksLeft().stream().anyMatch(left -> left <= trail.clicksAllowed()));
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

        private Move(Position from, Position to) {
            this(to.page, to.wentBack, to.clicks - from.clicks, from.distance, to.distance);
        }

        private Move(String title, boolean back, int cost, @Nullable Distance before, @Nullable Distance after) {
            this.title = title;
            this.back = back;
            this.cost = cost;
            this.measured = before != null && after != null;
            this.before = Distance.clicksOf(before);
            this.after = Distance.clicksOf(after);
        }

        /** {@return whether the player went back} */
        public boolean isBack() {
            return back;
        }

        /**
         * Says how many clicks the move lost: its cost, plus the clicks left after it, less those left before. Going back can make
         * that negative. The regrets of a finished game add up to its extra clicks.
         *
         * @return the regret; empty if no path was left before or after, or either was not measured
         */
        public OptionalInt regret() {
            return before.isPresent() && after.isPresent()
                    ? OptionalInt.of(cost + after.getAsInt() - before.getAsInt())
                    : OptionalInt.empty();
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
        @JsonValue
        @JsonRawValue
        public String toJson() {
            return VerdictText.json(this).toString();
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
            return List.of(title, back, cost, measured, before, after);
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
        @JsonValue
        @JsonRawValue
        public String toJson() {
            return VerdictText.json(this).toString();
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
        @JsonValue
        @JsonRawValue
        public String toJson() {
            return new Json()
                    .put("clicks", clicks)
                    .put("fewestClicks", fewestClicks())
                    .put("extraClicks", extraClicks())
                    .put("shortestPath", shortestPath)
                    .toString();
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
