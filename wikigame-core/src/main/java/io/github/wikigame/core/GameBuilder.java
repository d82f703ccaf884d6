package io.github.wikigame.core;

import static java.util.Objects.requireNonNull;

import io.github.wikigame.GameRequest;
import io.github.wikigame.Provenance;
import io.github.wikigame.Rules;
import io.github.wikigame.WikiDataSource;
import io.github.wikigame.WikiGame;
import io.github.wikigame.core.internal.run.Limits;
import io.github.wikigame.core.internal.run.Settings;
import io.github.wikigame.core.internal.run.SharedThreads;
import io.github.wikigame.core.internal.solve.BanResolver;
import io.github.wikigame.core.internal.solve.ConfirmedSolver;
import io.github.wikigame.core.internal.solve.GameRules;
import io.github.wikigame.core.internal.wrappers.Wrapper;
import io.github.wikigame.internal.Checks;
import java.time.Duration;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/** The settings of a game. Not thread-safe. A later change does not affect a game that was built before. */
public final class GameBuilder {
    private final WikiDataSource source;
    private ConfirmedSolver.@Nullable LiveWiki live;
    private Executor executor = SharedThreads.DEFAULT;
    private boolean oneWay;
    private boolean batched = true;
    private int maxCallsInFlight = 64;
    private Duration timeLimit = Duration.ofMinutes(5);
    private long callBudget = 100_000;
    private @Nullable Long pageLimit;

    private Rules rules = Rules.none();
    private @Nullable GameListener listener;

    GameBuilder(WikiDataSource source) {
        this.source = source;
    }

    /**
     * Sets where the source's calls run. They block, and none waits for a task that has not started, so any executor
     * works, {@code Runnable::run} included. The default is virtual threads, or before Java 21 up to 256 shared daemon
     * threads that end when idle. A {@link WikiExecutor} behind a proxy of its interfaces counts as an ordinary pool, whose
     * shutdown does not wait for games.
     *
     * <p>A call holds a thread only while the source works, not while it waits for a permit, a retry or another game's load.
     * With {@code Runnable::run}, an asynchronous game that has had to wait goes on in a thread of wikigame's. The time limit
     * holds even if the executor drops tasks. {@code play} searches a snapshot on the calling thread.
     *
     * @param executor an executor that stays yours to shut down
     * @return this builder
     */
    public GameBuilder executor(Executor executor) {
        this.executor = requireNonNull(executor, "executor");
        return this;
    }

    /**
     * Follows links forward only. The answers are as exact as the default two-way search's, and cost far more.
     *
     * @return this builder
     */
    public GameBuilder oneWay() {
        this.oneWay = true;
        return this;
    }

    /**
     * Asks the source about one page at a time, even if it has a faster way. This is for comparing and teaching.
     *
     * @return this builder
     */
    public GameBuilder unbatched() {
        this.batched = false;
        return this;
    }

    /**
     * Bounds the calls that one game has started or queued. A source may have a lower bound of its own.
     *
     * @param maxCallsInFlight one or more; 64 by default
     * @return this builder
     */
    public GameBuilder maxCallsInFlight(int maxCallsInFlight) {
        this.maxCallsInFlight = Checks.positive(maxCallsInFlight, "maxCallsInFlight");
        return this;
    }

    /**
     * Sets the default for {@link GameRequest#withTimeLimit}.
     *
     * @param timeLimit more than zero; five minutes by default
     * @return this builder
     */
    public GameBuilder timeLimit(Duration timeLimit) {
        this.timeLimit = Checks.positive(timeLimit, "timeLimit");
        return this;
    }

    /**
     * Sets the default for {@link GameRequest#withCallBudget}.
     *
     * @param callBudget one or more; 100,000 by default
     * @return this builder
     */
    public GameBuilder callBudget(long callBudget) {
        this.callBudget = Checks.positive(callBudget, "callBudget");
        return this;
    }

    /**
     * Sets the default for {@link GameRequest#withPageLimit}.
     *
     * @param pageLimit one or more; by default 1,000,000, and none on a snapshot, whose memory does not grow with a game
     * @return this builder
     */
    public GameBuilder pageLimit(long pageLimit) {
        this.pageLimit = Checks.positive(pageLimit, "pageLimit");
        return this;
    }

    /**
     * Sets the house rules of every game, which its referee keeps too. A request may add its own.
     *
     * @param rules the rules; none by default
     * @return this builder
     */
    public GameBuilder rules(Rules rules) {
        this.rules = requireNonNull(rules, "rules");
        return this;
    }

    /**
     * Sets who hears of each level, each call and each game's end.
     *
     * @param listener the one listener; none by default
     * @return this builder
     */
    public GameBuilder listener(GameListener listener) {
        this.listener = requireNonNull(listener, "listener");
        return this;
    }

    /**
     * Checks each path from a snapshot against the live wiki. A page that was renamed is followed, a link that is gone is
     * banned, and the snapshot is searched again. A game is played live if its start or end is missing from the snapshot or
     * has changed since, and before it ends with no path. If the live source fails, or falls back to a snapshot, the
     * snapshot's answer is returned. {@link Provenance#freshness()} says which of these happened. The snapshot says what is
     * banned, even in a game that is played live; a page that it lacks can be banned only by its title.
     *
     * <p>An unchanged path of up to 50 pages takes one request to the API. A link through a redirect adds one, or several
     * if its pages have over 50 redirects and over 500 links. A start or an end that is typed as a redirect adds one more.
     * From a page where the snapshot has no way on, a referee takes distances from the live wiki for the rest of that game.
     *
     * <p>The builder's own source must be a snapshot, or a wrapper around one, and searched batched. Otherwise games
     * throw {@link IllegalStateException}. If only one of the two has prose links, {@link #build()} throws
     * {@link IllegalArgumentException}.
     *
     * @param live the same wiki as it is now
     * @return this builder
     */
    public GameBuilder confirmWith(WikiDataSource live) {
        this.live = new ConfirmedSolver.LiveWiki(requireNonNull(live, "live"), null);
        return this;
    }

    /**
     * Does what {@link #confirmWith(WikiDataSource)} does, but does not let a wiki that hangs hold back the snapshot's answer
     * until the time limit. A referee cannot do without the wiki, and still waits.
     *
     * @param live the same wiki as it is now
     * @param patience more than zero; a game that has had no reply for so long returns the snapshot's answer, unconfirmed
     * @return this builder
     */
    public GameBuilder confirmWith(WikiDataSource live, Duration patience) {
        this.live = new ConfirmedSolver.LiveWiki(requireNonNull(live, "live"), Checks.positive(patience, "patience"));
        return this;
    }

    /** {@return a game with these settings} */
    public WikiGame build() {
        if (live != null) {
            Wrapper.requireSameLinks("confirmWith", source, live.source());
        }
        GameExecutor pool = executor instanceof GameExecutor own ? own : null;
        Settings settings = new Settings(pool == null ? executor : pool.threads(), batched, maxCallsInFlight);
        Limits limits = new Limits(timeLimit, callBudget, pageLimit);
        return new Game(
                new Game.Setup(source, live, new GameRules(rules, oneWay), new BanResolver(), settings, pool, limits),
                listener);
    }
}
