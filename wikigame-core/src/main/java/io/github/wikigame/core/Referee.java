package io.github.wikigame.core;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.github.wikigame.GameRequest;
import io.github.wikigame.PageNotFoundException;
import io.github.wikigame.SearchLimitException;
import io.github.wikigame.WikiDataSource;
import io.github.wikigame.WikiGame;
import io.github.wikigame.WikiSourceException;
import io.github.wikigame.core.internal.wrappers.Sessions;
import io.github.wikigame.internal.Checks;
import io.github.wikigame.internal.title.Titles;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Judges people's games by the rules that a {@link WikiGame} plays by, with its source, limits and pages to avoid.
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
        Checks.that(requireNonNull(game, "game") instanceof Game, "The game must come from WikiGames");
        return new Referee((Game) game);
    }

    /**
     * Checks that each page of a path is an article, and one click from the page before it.
     *
     * @param path the pages that the player visited, at least one
     * @return the verdict, which names the first illegal hop if there is one
     */
    public Verdict check(List<String> path) {
        Checks.that(!path.isEmpty(), "The path must have at least one page");
        List<String> typed = List.copyOf(path);
        WikiDataSource source =
                requireNonNullElse(game.settings().live(), game.settings().source());
        return game.await(
                        GameRequest.of(typed.get(0), typed.get(typed.size() - 1)),
                        run -> Sessions.use(source, session -> new PathCheck(run, session, typed).start()))
                .value();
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
        List<List<String>> layers =
                game.shortestPaths(GameRequest.of(page, goal)).layers();
        return layers.size() < 2 ? List.of() : layers.get(1);
    }

    /**
     * Compares a finished game with the shortest path between its two ends.
     *
     * @param verdict what {@link #check} said of the player's path
     * @return the score
     * @throws IllegalArgumentException if the path was not legal
     */
    public Score score(Verdict verdict) {
        Checks.that(verdict.isLegal(), "Only a legal path has a score. " + verdict);
        List<String> path = verdict.path();
        int clicks = path.size() - 1;
        List<String> shorter = clicks == 0 ? List.of() : game.play(path.get(0), path.get(clicks), clicks - 1);
        return new Score(clicks, shorter.isEmpty() ? path : shorter);
    }

    /** Why a hop is illegal. Later releases may add reasons. */
    public enum Reason {
        /** The title names no article. */
        NO_SUCH_ARTICLE,
        /** The page before has no link to it. */
        NO_LINK,
        /** The game avoids it, and it is neither the start nor the end. */
        AVOIDED
    }

    /** What the referee found. Immutable. */
    public static final class Verdict {
        private final List<String> path;
        private final @Nullable Foul foul;

        Verdict(List<String> path, @Nullable Foul foul) {
            this.path = List.copyOf(path);
            this.foul = foul;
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
                    };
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
    }
}
