package io.github.wikigame.core.internal.solve;

import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.concurrent.CompletableFuture.failedFuture;

import io.github.wikigame.InvalidTitleException;
import io.github.wikigame.PageNotFoundException;
import io.github.wikigame.Provenance;
import io.github.wikigame.Rules;
import io.github.wikigame.SearchLimitException;
import io.github.wikigame.WikiDataSource;
import io.github.wikigame.WikiGameException;
import io.github.wikigame.WikiSourceException;
import io.github.wikigame.core.internal.run.Run;
import io.github.wikigame.core.internal.search.TitleResolver;
import io.github.wikigame.core.internal.search.TitleSearch;
import io.github.wikigame.core.internal.wrappers.Wrapper;
import io.github.wikigame.internal.Futures;
import io.github.wikigame.internal.question.Outcome;
import io.github.wikigame.internal.source.Origin;
import io.github.wikigame.internal.source.Session;
import java.time.Duration;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Searches a snapshot, confirms the answer on the live wiki, and searches again around what has changed. The live wiki says
 * what exists, and the snapshot what is banned, even in a game that must be played live.
 */
public final class ConfirmedSolver implements Solver {

    private static final Logger LOG = LoggerFactory.getLogger(ConfirmedSolver.class);

    private final Run run;
    private final Session session;
    private final BanResolver bans;
    private final LiveWiki live;
    private Drift drift = new Drift(false, false);

    private ConfirmedSolver(Run run, Session snapshot, BanResolver bans, LiveWiki live) {
        this.run = run;
        this.session = snapshot;
        this.bans = bans;
        this.live = live;
    }

    /** Lends the work a solver, as a source lends a session. */
    public static <T> CompletableFuture<T> use(
            WikiDataSource snapshots,
            LiveWiki live,
            BanResolver bans,
            Run run,
            Function<Solver, CompletableFuture<T>> work) {
        CompletableFuture<T> result = Wrapper.use(snapshots, snapshot -> {
            if (!run.isLocal(snapshot)) {
                throw new IllegalStateException(
                        "confirmWith needs a snapshot to search. Build the game on one, without unbatched(), or leave it out.");
            }
            // A refresh may have swapped in a snapshot of the other kind.
            Wrapper.requireSameLinks("confirmWith", snapshots, live.source());
            return work.apply(new ConfirmedSolver(run, snapshot, bans, live));
        });
        return Futures.recover(result, LiveFailure.class, failure -> failedFuture(failure.getCause()));
    }

    @Override
    public Session session() {
        return session;
    }

    @Override
    public <T> T onWiki(Function<TitleResolver, T> work) {
        return run.bypassingCache(() ->
                run.await(onLive(now -> completedFuture(work.apply(new TitleResolver(run, now))))));
    }

    @Override
    public Predicate<String> bans(Route route, Collection<String> pages) {
        ConfirmedBans known = run.await(ConfirmedBans.of(route, bans, run, session));
        return known.decides(pages) ? known.inSnapshot() : run.await(onLive(known::on));
    }

    /** Each search starts with no drift, so that a place's distance does not depend on which others were measured. */
    @Override
    public Outcome search(Route route, boolean playedLive) {
        drift = new Drift(true, playedLive);
        return run.bypassingCache(() -> run.await(solve(route)));
    }

    /** The snapshot may lack the link that was clicked, so only a live distance says anything of the next. */
    @Override
    public List<Distance> measure(Places places) {
        return places.inTurn((rest, before) -> before != null && before.live()
                ? before.afterClick(rest, places.linked(), route -> measure(route, true))
                : measure(rest, before == null && places.playedLive()));
    }

    @Override
    public boolean startsLive(Route typed) {
        return measure(typed.from(typed.search().start(), 0), false).live();
    }

    private Distance measure(Route rest, boolean playedLive) {
        Outcome outcome = search(rest, playedLive);
        return Distance.of(outcome, drift.isPlayedLive());
    }

    /** A title that the snapshot lacks still bans a page that is newer than it. */
    @Override
    public CompletableFuture<List<String>> missingBans(Rules rules) {
        return bans.resolve(rules, run, session).thenCompose(known -> {
            List<String> titles = known.missing().stream()
                    .filter(new HashSet<>(rules.avoided())::contains)
                    .toList();
            return orElse(
                    known::missing,
                    () -> onLive(now -> {
                        TitleResolver articles = new TitleResolver(run, now);
                        return articles.resolveAny(titles)
                                .thenApply(done -> known.missing().stream()
                                        .filter(title -> articles.find(title)
                                                .map(known.knows()::test)
                                                .orElse(true))
                                        .toList());
                    }));
        });
    }

    /** Only the wiki itself can say that there is no path. */
    @Override
    public CompletableFuture<Outcome> solve(Route route) {
        return solveAroundDrift(route).thenCompose(outcome -> {
            if (outcome.found() || drift.isPlayedLive()) {
                return completedFuture(outcome);
            }
            return drift.isEmpty() && !drift.mustConfirm() ? playLiveOr(outcome, route) : playLive(route);
        });
    }

    @Override
    public CompletableFuture<Outcome> solvePart(Route part, Solver ofWhole) {
        drift = ((ConfirmedSolver) ofWhole).drift;
        return solveAroundDrift(part);
    }

    private CompletableFuture<Outcome> solveAroundDrift(Route part) {
        if (drift.isPlayedLive()) {
            return playLive(part);
        }
        CompletableFuture<Outcome> confirmed = Futures.repeat(() -> {
            Route old = drift.inSnapshot(part);
            return new SnapshotSolver(run, session, bans).solve(old).thenCompose(outcome -> {
                run.setOrigin(session.info().origin().with(Provenance.Freshness.UNCONFIRMED));
                return outcome.found() ? confirm(old, outcome) : completedFuture(Optional.of(outcome));
            });
        });
        return Futures.recover(confirmed, WikiGameException.class, failure -> {
            // A title that the snapshot lacks may be newer than it.
            boolean unknown = failure instanceof PageNotFoundException || failure instanceof InvalidTitleException;
            return unknown ? playLive(part) : failedFuture(failure);
        });
    }

    /** Returns the outcome as it reads today, or nothing if the snapshot must be searched again. */
    private CompletableFuture<Optional<Outcome>> confirm(Route route, Outcome outcome) {
        Optional<Outcome> today = Optional.of(drift.today(outcome));
        Supplier<CompletableFuture<Optional<Outcome>>> check = () -> onLive(now -> {
            Origin by = now.info().origin();
            if (isStandIn(by)) {
                return completedFuture(today);
            }
            return new Confirmation(run, session, now, drift)
                    .holds(route, outcome, () -> bansOn(now, route))
                    .thenApply(holds -> {
                        if (holds) {
                            Origin origin = run.origin().with(Provenance.Freshness.CONFIRMED);
                            run.setOrigin(by.fromFallback() ? origin.asFallback() : origin);
                        }
                        return today.filter(same -> holds);
                    });
        });
        return drift.mustConfirm() ? check.get() : orElse(() -> today, check);
    }

    private CompletableFuture<Outcome> playLive(Route route) {
        return onLive(now -> {
                    // A cache of outcomes would take the snapshot's bans for the live wiki's own.
                    if (route.search().bans().rules().isEmpty()) {
                        return Solver.of(run, now, bans).solve(route);
                    }
                    run.startSearch(now.info());
                    return bansOn(now, route)
                            .thenCompose(isBanned -> Legs.solve(route, search -> {
                                run.startSearch(now.info());
                                return new TitleSearch(run, now, search, isBanned).start(null);
                            }));
                })
                .thenApply(outcome -> {
                    drift.playLive();
                    return outcome;
                });
    }

    /** If the live wiki cannot say, the snapshot's "no path" stands, as unconfirmed. */
    private CompletableFuture<Outcome> playLiveOr(Outcome noPath, Route route) {
        Origin unconfirmed = run.origin();
        Supplier<Outcome> snapshots = () -> {
            run.setOrigin(unconfirmed);
            return noPath;
        };
        return orElse(
                snapshots,
                () -> playLive(route).thenApply(outcome -> isStandIn(run.origin()) ? snapshots.get() : outcome));
    }

    /** Gives the snapshot's answer if the live wiki fails, stays silent, or reaches a limit before it has found a path. */
    private <T> CompletableFuture<T> orElse(Supplier<T> unconfirmed, Supplier<CompletableFuture<T>> asking) {
        Duration patience = live.patience();
        return Futures.recover(
                patience == null ? Futures.attempt(asking) : run.whileAnswered(patience, asking),
                RuntimeException.class,
                failure -> {
                    if (failure instanceof LiveFailure) {
                        LOG.warn("Returning the snapshot's answer unconfirmed: {}", failure.getMessage());
                    } else if (!(failure instanceof SearchLimitException stop)
                            || !stop.bestPath().isEmpty()) {
                        throw failure;
                    }
                    return completedFuture(unconfirmed.get());
                });
    }

    private <T> CompletableFuture<T> onLive(Function<Session, CompletableFuture<T>> work) {
        return Futures.recover(Wrapper.use(live.source(), work), WikiSourceException.class, failure -> {
            throw new LiveFailure(failure);
        });
    }

    private CompletableFuture<Predicate<String>> bansOn(Session now, Route route) {
        return ConfirmedBans.of(route, bans, run, session).thenCompose(known -> known.on(now));
    }

    /** A snapshot that stands in for the live wiki confirms nothing. It still serves the referee, whose fouls it cannot decide. */
    private boolean isStandIn(Origin origin) {
        return origin.isStandIn() && !drift.mustConfirm();
    }

    /**
     * The wiki that confirms a snapshot's answers.
     *
     * @param patience how long a game that has the snapshot's answer waits for a reply; null for as long as its limits allow
     */
    public record LiveWiki(WikiDataSource source, @Nullable Duration patience) {}

    /** Carries a failure of the live source past the snapshot's wrappers, which must not take it for theirs. */
    private static final class LiveFailure extends RuntimeException {
        private static final long serialVersionUID = 1;

        LiveFailure(WikiSourceException cause) {
            super(cause.getMessage(), cause);
        }
    }
}
