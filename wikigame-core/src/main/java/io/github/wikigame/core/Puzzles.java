package io.github.wikigame.core;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.github.wikigame.GameRequest;
import io.github.wikigame.PageNotFoundException;
import io.github.wikigame.Rules;
import io.github.wikigame.SearchLimitException;
import io.github.wikigame.WikiGame;
import io.github.wikigame.WikiSourceException;
import io.github.wikigame.core.internal.solve.PuzzleSearch;
import io.github.wikigame.internal.Checks;
import io.github.wikigame.internal.question.Link;
import io.github.wikigame.internal.question.PuzzleSpec;
import java.time.Duration;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.UUID;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;

/**
 * Picks pairs of articles to play, with a {@link WikiGame}'s source, limits and house rules. Immutable and thread-safe; each
 * stream is for one thread.
 *
 * <p>A puzzle's shortest path has exactly its number of clicks, and neither end is banned or required. Ends are well linked,
 * and no lists, years or disambiguation pages as far as those can be told, unless the length leaves no others. The same
 * wiki, kind of source, settings and seed give the same puzzles.
 *
 * <p>A snapshot gives fewer puzzles than were asked for only if no more exist. The API and a database are searched by trial,
 * so a rare length may be missed. With {@link GameBuilder#confirmWith}, a snapshot's puzzle is left out if a game would not
 * confirm it.
 *
 * <p>Each puzzle has the limits of one game, and a snapshot's puzzles of one length share their time. Picking throws
 * {@link SearchLimitException} at a limit, {@link WikiSourceException} if the source fails, {@link PageNotFoundException} for
 * a listed or required page that is no article, and {@link UnsupportedOperationException} on a source of your own.
 */
public final class Puzzles {
    private static final int USUAL_CLICKS = 3;
    private static final int LONGER_DAILY_LENGTHS = 8;

    private final Game game;
    private final Rules rules;
    private final @Nullable Long seed;
    private final @Nullable Integer minBacklinks;
    private final List<String> starts;
    private final List<String> goals;
    private final @Nullable Duration timeLimit;

    private Puzzles(
            Game game,
            Rules rules,
            @Nullable Long seed,
            @Nullable Integer minBacklinks,
            List<String> starts,
            List<String> goals,
            @Nullable Duration timeLimit) {
        this.game = game;
        this.rules = rules;
        this.seed = seed;
        this.minBacklinks = minBacklinks;
        this.starts = starts;
        this.goals = goals;
        this.timeLimit = timeLimit;
    }

    /**
     * Picks puzzles for a game.
     *
     * @param game a game from {@link WikiGames}, or a {@linkplain WikiGame#unwrap() proxy} of one
     * @return its puzzles
     */
    public static Puzzles of(WikiGame game) {
        return new Puzzles(Game.of(game), Rules.none(), null, null, List.of(), List.of(), null);
    }

    /**
     * Sets rules that hold besides the game's own.
     *
     * @param rules none by default
     * @return a copy with these rules
     */
    public Puzzles withRules(Rules rules) {
        return new Puzzles(game, requireNonNull(rules, "rules"), seed, minBacklinks, starts, goals, timeLimit);
    }

    /**
     * Makes the choice repeatable. Keep the seed secret if nobody may know tomorrow's puzzle.
     *
     * @param seed any number; by default a random one for each call, and 0 for {@link #daily}
     * @return a copy with that seed
     */
    public Puzzles withSeed(long seed) {
        return new Puzzles(game, rules, seed, minBacklinks, starts, goals, timeLimit);
    }

    /**
     * Sets how well linked an end that is not listed must be. On a snapshot, {@link #pairs} and {@link #set} then draw among
     * all such articles alike, lists and years included, unless that would keep repeating a start.
     *
     * @param minBacklinks the fewest articles that link to it, zero or more
     * @return a copy with that minimum
     */
    public Puzzles withMinBacklinks(int minBacklinks) {
        return new Puzzles(
                game, rules, seed, Checks.notNegative(minBacklinks, "minBacklinks"), starts, goals, timeLimit);
    }

    /**
     * Lists the starts, which take turns. Picking throws {@link IllegalArgumentException} if the rules ban or require one.
     *
     * @param starts as typed, or none for any article
     * @return a copy with these starts
     */
    public Puzzles withStarts(Collection<String> starts) {
        return new Puzzles(game, rules, seed, minBacklinks, List.copyOf(starts), goals, timeLimit);
    }

    /**
     * Lists the goals, as {@link #withStarts} does the starts.
     *
     * @param goals as typed, or none for any article
     * @return a copy with these goals
     */
    public Puzzles withGoals(Collection<String> goals) {
        return new Puzzles(game, rules, seed, minBacklinks, starts, List.copyOf(goals), timeLimit);
    }

    /**
     * Limits the time for each puzzle.
     *
     * @param timeLimit more than zero; the game's by default
     * @return a copy with that limit
     */
    public Puzzles withTimeLimit(Duration timeLimit) {
        return new Puzzles(game, rules, seed, minBacklinks, starts, goals, Checks.positive(timeLimit, "timeLimit"));
    }

    /** {@return whether the game's source can give puzzles, as all but a source of your own can} */
    public boolean isAvailable() {
        return PuzzleSearch.worksOn(game.sourceInfo());
    }

    /**
     * Picks different pairs of one length. A start or a goal comes again only when others are scarce.
     *
     * @param clicks the length, one or more; people do best with 3 or 4
     * @param count how many, one or more
     * @return up to so many puzzles, found as the stream is read
     */
    public Stream<Puzzle> pairs(int clicks, int count) {
        Checks.positive(clicks, "clicks");
        Checks.positive(count, "count");
        return picker(true).share(clicks, count, seedOrRandom(), isUniform());
    }

    /**
     * Makes a set with an equal share of each length, in which the shorter lengths get any remainder. No goal comes twice,
     * unless the goals are listed.
     *
     * @param fewestClicks the shortest length, one or more
     * @param mostClicks the longest length
     * @param count how many in all, and at least one for each length
     * @return the puzzles, the shortest first, found as the stream is read; a share may fall short
     */
    public Stream<Puzzle> set(int fewestClicks, int mostClicks, int count) {
        Checks.positive(fewestClicks, "fewestClicks");
        Checks.that(mostClicks >= fewestClicks, "mostClicks must be at least fewestClicks");
        int shares = mostClicks - fewestClicks + 1;
        Checks.that(count >= shares, "count must be at least " + shares + ", one for each length");
        Picker picker = picker(!goals.isEmpty());
        Random seeds = new Random(seedOrRandom());
        return IntStream.range(0, shares)
                .boxed()
                .flatMap(i -> picker.share(
                        fewestClicks + i,
                        count / shares + (i < count % shares ? 1 : 0),
                        seeds.nextLong(),
                        isUniform()));
    }

    /**
     * Picks the puzzle of a day, which needs no store: replicas and restarts agree on it. An edit changes it only if it
     * touches one of the few articles that led to the choice, as when an end is deleted. It has 3 clicks, and two more for
     * each required page, or another length if none of that turns up.
     *
     * @param day any date
     * @return the puzzle, or empty if the wiki and the rules leave none
     */
    public Optional<Puzzle> daily(LocalDate day) {
        // A one-way hash, so that the puzzles of past days do not give the seed away.
        long ofDay = UUID.nameUUIDFromBytes(
                        (requireNonNullElse(seed, 0L) + " " + requireNonNull(day, "day")).getBytes(UTF_8))
                .getMostSignificantBits();
        Picker picker = picker(true);
        int usual = USUAL_CLICKS + 2 * picker.allRules.required().size();
        return IntStream.concat(
                        IntStream.iterate(usual, clicks -> clicks > 0, clicks -> clicks - 1),
                        IntStream.rangeClosed(usual + 1, usual + LONGER_DAILY_LENGTHS))
                .mapToObj(clicks -> picker.share(clicks, 1, ofDay, false).findFirst())
                .flatMap(Optional::stream)
                .findFirst();
    }

    private long seedOrRandom() {
        return seed != null ? seed : ThreadLocalRandom.current().nextLong();
    }

    private boolean isUniform() {
        return minBacklinks != null && starts.isEmpty() && goals.isEmpty();
    }

    private Picker picker(boolean goalsRepeat) {
        return game.searchPuzzles(rules, timeLimit, 1, search -> new Picker(search, goalsRepeat));
    }

    /** What the shares of one call have in common. */
    private final class Picker implements PuzzleShare.Runs {
        private final PuzzleSpec.Ends ends;
        private final Rules allRules;
        private final boolean onSnapshot;
        private final List<Link> given = new ArrayList<>();

        Picker(PuzzleSearch search, boolean goalsRepeat) {
            this.ends = new PuzzleSpec.Ends(
                    requireNonNullElse(minBacklinks, 0),
                    search.ends(starts, "start"),
                    search.ends(goals, "goal"),
                    goalsRepeat);
            this.allRules = search.rules();
            this.onSnapshot = search.isOnSnapshot();
        }

        Stream<Puzzle> share(int clicks, int count, long shareSeed, boolean uniform) {
            PuzzleSpec spec = new PuzzleSpec(clicks, count, shareSeed, uniform, ends, List.of());
            return StreamSupport.stream(new PuzzleShare(this, spec, onSnapshot, given), false)
                    .map(pair ->
                            new Puzzle(GameRequest.of(pair.from(), pair.to()).withRules(allRules), clicks));
        }

        @Override
        public <T> T run(int puzzles, Function<PuzzleSearch, T> work) {
            return game.searchPuzzles(rules, timeLimit, puzzles, work);
        }
    }

    /**
     * A game to play, and its best score.
     *
     * @param request the start and the goal under their own titles, with all the rules that it was picked under
     * @param clicks the length of its shortest path
     */
    public record Puzzle(GameRequest request, int clicks) {}
}
