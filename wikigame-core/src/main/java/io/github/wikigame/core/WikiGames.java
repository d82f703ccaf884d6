package io.github.wikigame.core;

import static java.util.Objects.requireNonNull;

import io.github.resilience4j.circuitbreaker.CircuitBreaker;
import io.github.resilience4j.ratelimiter.RateLimiter;
import io.github.wikigame.Provenance;
import io.github.wikigame.WikiDataSource;
import io.github.wikigame.WikiGame;
import io.github.wikigame.WikiSourceException;
import io.github.wikigame.core.internal.wrappers.FallbackSource;
import io.github.wikigame.core.internal.wrappers.RateLimitedSource;
import io.github.wikigame.internal.Checks;
import io.github.wikigame.internal.pacing.Throttle;
import java.util.function.Supplier;

/**
 * Makes games, and wraps sources.
 *
 * <pre>{@code
 * List<String> path = WikiGames.twoWay(source).play("Otter", "Moon", 6);
 * }</pre>
 *
 * <p>Wrappers can be nested in any order. Each keeps the batching of the source inside it, and none closes that source.
 */
public final class WikiGames {
    private WikiGames() {}

    /**
     * Makes a game that searches from both ends, with the {@linkplain GameBuilder defaults}. This is the fast way.
     *
     * @param source the wiki to play on
     * @return the game
     */
    public static WikiGame twoWay(WikiDataSource source) {
        return builder(source).build();
    }

    /**
     * Makes a game that only follows links forward, for a source that has no backlinks.
     *
     * @param source the wiki to play on
     * @return the game
     */
    public static WikiGame oneWay(WikiDataSource source) {
        return builder(source).oneWay().build();
    }

    /**
     * Starts a game with settings.
     *
     * @param source the wiki to play on
     * @return a builder that holds the defaults
     */
    public static GameBuilder builder(WikiDataSource source) {
        return new GameBuilder(requireNonNull(source, "source"));
    }

    /**
     * Lets one caller watch its own games, as for a progress bar. This is cheap, and the bans that have been worked out stay
     * shared.
     *
     * @param game a game from this class, or a {@linkplain WikiGame#unwrap() proxy} of one
     * @param listener who hears of the copy's games, in place of the game's own listener
     * @return a copy of the game
     */
    public static WikiGame withListener(WikiGame game, GameListener listener) {
        return Game.of(game).withListener(requireNonNull(listener, "listener"));
    }

    /**
     * Starts a cache in front of a source. A refresh reloads what is cached.
     *
     * @param source the source, which the repository never closes
     * @return a builder that holds the defaults
     */
    public static RepositoryBuilder repository(WikiDataSource source) {
        requireNonNull(source, "source");
        return new RepositoryBuilder(() -> source, false);
    }

    /**
     * Starts a cache in front of a source that is replaced whole at each refresh, such as a snapshot. A game stays on
     * the source that it started on.
     *
     * @param supplier called once by {@code build()} and once for each refresh; what it returns is closed after its
     *     last game, if it is {@link AutoCloseable}
     * @return a builder that holds the defaults
     */
    public static RepositoryBuilder repository(Supplier<? extends WikiDataSource> supplier) {
        return new RepositoryBuilder(requireNonNull(supplier, "supplier"), true);
    }

    /**
     * Spreads the calls to a source evenly over time. All games on the returned source share the rate.
     *
     * @param source the source to protect
     * @param callsPerMinute one or more
     * @return a source whose calls wait for their turn
     */
    public static WikiDataSource rateLimited(WikiDataSource source, int callsPerMinute) {
        return new RateLimitedSource(source, Throttle.perMinute(Checks.positive(callsPerMinute, "callsPerMinute")));
    }

    /**
     * Takes a permit from your limiter for each call to a source. A call waits until there is one or its game ends,
     * whatever the limiter's own time-out. After that time, the limiter's other users may overtake it.
     *
     * @param source the source to protect
     * @param limiter the limiter, which others may use too
     * @return a source whose calls wait for their turn
     */
    public static WikiDataSource rateLimited(WikiDataSource source, RateLimiter limiter) {
        return new RateLimitedSource(source, limiter);
    }

    /**
     * Plays a game again on a second source when the first throws {@link WikiSourceException}. Once half of the last
     * ten games have failed, or the first three, the first source is left alone for 30 seconds. A game that runs out of time
     * counts as failed only if the source has answered nothing for its last two seconds.
     * {@link Provenance#fromFallback()} says which one answered.
     *
     * @param first the source to prefer
     * @param second the source to fall back on
     * @return a source that never mixes the two in one game
     * @throws IllegalArgumentException if only one of them has prose links
     */
    public static WikiDataSource withFallback(WikiDataSource first, WikiDataSource second) {
        return withFallback(first, second, FallbackSource.defaultBreaker());
    }

    /**
     * Does what {@link #withFallback(WikiDataSource, WikiDataSource)} does, behind your circuit breaker.
     *
     * @param first the source to prefer
     * @param second the source to fall back on
     * @param breaker sees each game on the first source as one call
     * @return a source that never mixes the two in one game
     */
    public static WikiDataSource withFallback(WikiDataSource first, WikiDataSource second, CircuitBreaker breaker) {
        return new FallbackSource(first, second, breaker);
    }
}
