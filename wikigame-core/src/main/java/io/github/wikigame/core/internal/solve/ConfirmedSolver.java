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
import io.github.wikigame.internal.question.Search;
import io.github.wikigame.internal.source.Origin;
import io.github.wikigame.internal.source.Session;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Searches a snapshot, confirms the answer on the live wiki, and searches again around what has changed. The live wiki says
 * what exists, and the snapshot what is banned, even in a game that must be played live.
 */
final class ConfirmedSolver extends Solver {
    private static final Logger LOG = LoggerFactory.getLogger(ConfirmedSolver.class);

    private final WikiDataSource live;
    private final Drift drift;

    ConfirmedSolver(Run run, Session snapshot, BanResolver bans, WikiDataSource live, Drift drift) {
        super(run, snapshot, bans);
        this.live = live;
        this.drift = drift;
    }

    @Override
    public <T> CompletableFuture<T> onCurrent(Function<Session, CompletableFuture<T>> work) {
        return Futures.recover(Wrapper.use(live, work), WikiSourceException.class, failure -> {
            throw new LiveFailure(failure);
        });
    }

    @Override
    public CompletableFuture<Predicate<String>> bans(Route route, Collection<String> pages) {
        return ConfirmedBans.of(route, bans, run, session)
                .thenCompose(
                        known -> known.decides(pages) ? completedFuture(known.inSnapshot()) : onCurrent(known::on));
    }

    @Override
    public boolean confirms() {
        return true;
    }

    /** A title that the snapshot lacks still bans a page that is newer than it. */
    @Override
    public CompletableFuture<List<String>> missingBans(Rules rules) {
        return bans.resolve(List.of(new Search.Ban(rules, false)), run, session)
                .thenCompose(known -> onCurrent(now -> {
                    TitleResolver articles = new TitleResolver(run, now);
                    return articles.resolveAny(known.missing().stream()
                                    .filter(new HashSet<>(rules.avoided())::contains)
                                    .toList())
                            .thenApply(done -> known.missing().stream()
                                    .filter(title -> articles.find(title)
                                            .map(known.knows()::test)
                                            .orElse(true))
                                    .toList());
                }));
    }

    /** Only the wiki itself can say that there is no path. */
    @Override
    public CompletableFuture<Outcome> solve(Route route) {
        return solvePart(route).thenCompose(outcome -> {
            if (outcome.found() || drift.isPlayedLive()) {
                return completedFuture(outcome);
            }
            return drift.isEmpty() && !drift.mustConfirm() ? playLiveOr(outcome, route) : playLive(route);
        });
    }

    @Override
    public CompletableFuture<Outcome> solvePart(Route part) {
        if (drift.isPlayedLive()) {
            return playLive(part);
        }
        CompletableFuture<Outcome> confirmed = Futures.repeat(() -> {
            Route old = drift.inSnapshot(part);
            return super.solve(old).thenCompose(outcome -> {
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
        CompletableFuture<Optional<Outcome>> checked = onCurrent(now -> {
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
        return Futures.recover(checked, RuntimeException.class, failure -> {
            boolean unconfirmed = failure instanceof LiveFailure || failure instanceof SearchLimitException;
            return unconfirmed && !drift.mustConfirm() ? unconfirmed(today, failure) : failedFuture(failure);
        });
    }

    private CompletableFuture<Outcome> playLive(Route route) {
        return onCurrent(now -> {
                    // A cache of outcomes would take the snapshot's bans for the live wiki's own.
                    if (route.search().bans().rules().isEmpty()) {
                        return byLegs(route, search -> search(now, search));
                    }
                    run.startSearch(now.info());
                    return bansOn(now, route)
                            .thenCompose(isBanned -> byLegs(route, search -> {
                                run.startSearch(now.info());
                                return new TitleSearch(run, now, search, isBanned).start();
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
        return Futures.recover(
                playLive(route).thenApply(outcome -> isStandIn(run.origin()) ? snapshots.get() : outcome),
                RuntimeException.class,
                failure -> failure instanceof LiveFailure
                                || (failure instanceof SearchLimitException stop
                                        && stop.bestPath().isEmpty())
                        ? unconfirmed(snapshots.get(), failure)
                        : failedFuture(failure));
    }

    private CompletableFuture<Predicate<String>> bansOn(Session now, Route route) {
        return ConfirmedBans.of(route, bans, run, session).thenCompose(known -> known.on(now));
    }

    /** A snapshot that stands in for a failing source says nothing of the wiki as it is now. It still judges clicks. */
    private boolean isStandIn(Origin origin) {
        return origin.fromFallback() && origin.snapshotTime().isPresent() && !drift.mustConfirm();
    }

    private static <T> CompletableFuture<T> unconfirmed(T answer, Throwable failure) {
        if (failure instanceof LiveFailure) {
            LOG.warn("Returning the snapshot's answer unconfirmed: {}", failure.getMessage());
        }
        return completedFuture(answer);
    }

    /** Carries a failure of the live source past the snapshot's wrappers, which must not take it for theirs. */
    static final class LiveFailure extends RuntimeException {
        private static final long serialVersionUID = 1;

        LiveFailure(WikiSourceException cause) {
            super(cause.getMessage(), cause);
        }
    }
}
