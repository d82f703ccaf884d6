package io.github.wikigame.core;

import io.github.wikigame.GameRequest;
import io.github.wikigame.PageNotFoundException;
import io.github.wikigame.SearchLimitException;
import io.github.wikigame.WikiGame;
import io.github.wikigame.WikiSourceException;
import io.github.wikigame.core.internal.solve.Route;
import io.github.wikigame.internal.Checks;
import io.github.wikigame.internal.Json;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;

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
     * @param game a game from {@link WikiGames}; if it confirms with a live source, that says whether a click exists, and
     *     the snapshot what is banned and how far the goal is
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
        return new Verdict(game.judge(request, false, judge -> judge.check(typed, false)));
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
        return new Verdict(game.judge(request, false, judge -> judge.check(typed, true)));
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
        return game.judge(GameRequest.of(page, goal), false, Judge::firstClicks);
    }

    /**
     * Finds the best next clicks in a game that is under way, with the required pages that are still to be visited.
     *
     * @param verdict what {@link #check(GameRequest, List)} said; after a foul, the player is where the trail was last legal
     * @return the sorted articles that are one click on and on a shortest way to the finish; empty if there is none
     *     within the clicks that the request's depth leaves
     */
    public List<String> bestClicks(Verdict verdict) {
        Trail trail = verdict.trail;
        if (trail.positions().isEmpty() || trail.isAtFinish()) {
            return List.of();
        }
        Position here = trail.last();
        int allowed = trail.request().maxDepth() - trail.clicks();
        if (trail.measured() && (here.way().isEmpty() || here.way().size() - 1 > allowed)) {
            return List.of();
        }
        Route rest = trail.route().from(here.page(), here.visited(), allowed, true);
        return game.judge(trail.request(), here.playedLive(), judge -> judge.firstClicks(rest));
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
        List<String> path = verdict.path();
        int clicks = path.size() - 1;
        if (clicks == 0) {
            return new Score(0, path);
        }
        Trail trail = verdict.trail;
        Position start = trail.positions().get(0);
        Route whole = trail.route().from(start.page(), 0, Integer.MAX_VALUE, false);
        List<String> way =
                trail.measured() ? start.way() : game.judge(trail.request(), false, judge -> judge.wayOf(whole));
        return new Score(clicks, way.isEmpty() || way.size() >= path.size() ? path : way);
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
        private final Trail trail;

        private Verdict(Trail trail) {
            this.trail = trail;
        }

        /** {@return whether every hop is legal} */
        public boolean isLegal() {
            return trail.foul() == null;
        }

        /** {@return the articles' own titles, as far as the path is legal} */
        public List<String> path() {
            return trail.positions().stream().map(Position::page).toList();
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
         * @return the fewest clicks; empty if no path is left, or no request was given
         */
        public OptionalInt clicksLeft() {
            return trail.positions().isEmpty()
                    ? OptionalInt.empty()
                    : trail.last().clicksLeft();
        }

        /** {@return the legal moves, in order; none if no request was given} */
        public List<Move> moves() {
            List<Position> at = trail.positions();
            return IntStream.range(1, trail.measured() ? at.size() : 0)
                    .mapToObj(hop -> new Move(
                            at.get(hop).page(),
                            at.get(hop - 1).clicksLeft(),
                            at.get(hop).clicksLeft()))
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
            return VerdictText.json(this);
        }

        /** Gives the verdict as a sentence for the player. The wording may change. */
        @Override
        public String toString() {
            return VerdictText.sentence(trail);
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
