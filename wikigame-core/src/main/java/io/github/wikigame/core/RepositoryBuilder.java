package io.github.wikigame.core;

import static java.util.Objects.requireNonNull;

import io.github.wikigame.WikiDataSource;
import io.github.wikigame.WikiRepository;
import io.github.wikigame.core.internal.wrappers.Repository;
import io.github.wikigame.core.internal.wrappers.SharedGames;
import io.github.wikigame.internal.Checks;
import java.time.Duration;
import java.util.concurrent.ScheduledExecutorService;
import java.util.function.Function;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The settings of a repository. Not thread-safe. A later change does not affect a repository that was built before. */
public final class RepositoryBuilder {
    private final Supplier<? extends WikiDataSource> supplier;
    private final boolean swapping;
    private long maxWeight = 500_000;
    private Duration expiry = Duration.ofHours(1);
    private @Nullable Duration period;

    private @Nullable ScheduledExecutorService scheduler;
    private Function<Duration, @Nullable SharedGames> shared = expiry -> null;
    private LongSupplier clock = System::nanoTime;

    RepositoryBuilder(Supplier<? extends WikiDataSource> supplier, boolean swapping) {
        this.supplier = supplier;
        this.swapping = swapping;
    }

    /**
     * Bounds the cache by the number of titles in it. A title takes roughly 100 bytes.
     *
     * @param maxWeight one or more; 500,000 by default
     * @return this builder
     */
    public RepositoryBuilder maxWeight(long maxWeight) {
        this.maxWeight = Checks.positive(maxWeight, "maxWeight");
        return this;
    }

    /**
     * Bounds the age of what games are given, counted from when it was loaded or last refreshed.
     *
     * @param expiry more than zero; one hour by default
     * @return this builder
     */
    public RepositoryBuilder expireAfter(Duration expiry) {
        this.expiry = Checks.positive(expiry, "expiry");
        return this;
    }

    /**
     * Refreshes in the background, with a fixed delay from the end of one refresh to the start of the next. A failed
     * refresh is logged, keeps the old data and does not end the schedule. By default nothing is scheduled.
     *
     * @param delay more than zero; also the time before the first refresh
     * @return this builder
     */
    public RepositoryBuilder refreshEvery(Duration delay) {
        this.period = Checks.positive(delay, "delay");

        return this;
    }

    /**
     * Sets where scheduled refreshes run. Each holds one of its threads while it lasts. By default the repository has a
     * daemon thread of its own until it is closed.
     *
     * @param scheduler a scheduler that stays yours to shut down
     * @return this builder
     */
    public RepositoryBuilder scheduler(ScheduledExecutorService scheduler) {
        this.scheduler = requireNonNull(scheduler, "scheduler");
        return this;
    }

    /**
     * Shares finished games with other replicas, which is worth it where all of them count as one client, as at Wikimedia.
     * The repository's expiry and refreshes bound the age of what it takes from the store. Games on a snapshot, on a
     * fallback's second source or under {@code Rules.avoidingIf} are not shared. Games are stored in the background, so a
     * process that ends at once may not store its last.
     *
     * @param store the store, which stays yours to close; none by default
     * @param wiki a name that is the same on replicas whose sources have the same wiki and settings, and on no others
     * @return this builder
     */
    public RepositoryBuilder sharedThrough(GameStore store, String wiki) {
        requireNonNull(store, "store");
        requireNonNull(wiki, "wiki");
        this.shared = expiry -> new SharedGames(store::get, store::put, wiki, expiry);
        return this;
    }

    RepositoryBuilder clock(LongSupplier nanos) {
        this.clock = nanos;
        return this;
    }

    /** {@return a repository with these settings, which you must close} */
    public WikiRepository build() {
        Repository repository = new Repository(supplier, swapping, maxWeight, expiry, clock, shared.apply(expiry));
        if (period != null) {
            repository.refreshOn(scheduler, period);
        }
        return repository;
    }
}
