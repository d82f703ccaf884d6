package io.github.wikigame.core.internal.search;

import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.concurrent.CompletableFuture.failedFuture;

import io.github.wikigame.InvalidTitleException;
import io.github.wikigame.PageNotFoundException;
import io.github.wikigame.Provenance;
import io.github.wikigame.Rules;
import io.github.wikigame.WikiDataSource;
import io.github.wikigame.WikiSourceException;
import io.github.wikigame.core.internal.run.Run;
import io.github.wikigame.core.internal.wrappers.Sessions;
import io.github.wikigame.internal.Futures;
import io.github.wikigame.internal.source.Link;
import io.github.wikigame.internal.source.Origin;
import io.github.wikigame.internal.source.Outcome;
import io.github.wikigame.internal.source.Question;
import io.github.wikigame.internal.source.Search;
import io.github.wikigame.internal.source.Session;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Searches a snapshot, confirms the answer on the live wiki, and searches again around what has changed. */
final class ConfirmedSearch {
    private static final Logger LOG = LoggerFactory.getLogger(ConfirmedSearch.class);

    private final Run run;
    private final WikiDataSource live;
    private final Route asked;
    private final BanResolver bans;
    private final BiFunction<Session, Route, CompletableFuture<Outcome>> solver;

    /** The present titles of the snapshot's pages that have been renamed. */
    private final Map<String, String> renames = new HashMap<>();

    private Route search;
    private Provenance.Freshness freshness = Provenance.Freshness.UNCONFIRMED;
    private boolean confirmedByFallback;

    ConfirmedSearch(
            Run run,
            WikiDataSource live,
            Route asked,
            BanResolver bans,
            BiFunction<Session, Route, CompletableFuture<Outcome>> solver) {
        this.bans = bans;
        this.run = run;
        this.live = live;
        this.asked = asked;
        this.solver = solver;
        this.search = asked;
    }

    CompletableFuture<Sessions.Result<Outcome>> start() {
        CompletableFuture<Optional<Sessions.Result<Outcome>>> onSnapshot = Sessions.use(
                        run.settings().source(), this::searchSnapshot)
                .thenApply(Optional::of)
                .exceptionallyCompose(wrapped -> {
                    // A title that the snapshot lacks may be newer than it.
                    Throwable failure = Futures.unwrap(wrapped);
                    return failure instanceof PageNotFoundException || failure instanceof InvalidTitleException
                            ? completedFuture(Optional.empty())
                            : failedFuture(failure);
                });
        return onSnapshot.thenCompose(result -> result.isEmpty() ? playLive() : conclude(result.get()));
    }

    private CompletableFuture<Sessions.Result<Outcome>> conclude(Sessions.Result<Outcome> result) {
        if (result.stop() != null) {
            return completedFuture(result);
        }
        Origin origin = (confirmedByFallback ? result.origin().asFallback() : result.origin()).with(freshness);
        Sessions.Result<Outcome> marked = Sessions.Result.of(result.value(), origin);
        return result.value().found() ? completedFuture(marked) : playLiveOr(marked);
    }

    private CompletableFuture<Sessions.Result<Outcome>> playLive() {
        return Sessions.use(live, session -> solver.apply(session, asked));
    }

    /** Only the wiki itself can say that there is no path. Failing that, the snapshot may, unless it had one that broke. */
    private CompletableFuture<Sessions.Result<Outcome>> playLiveOr(Sessions.Result<Outcome> noPath) {
        if (!search.equals(asked)) {
            return playLive();
        }
        return playLive()
                .thenApply(result -> isStandIn(result.origin())
                                || (result.stop() != null
                                        && result.stop().bestPath().isEmpty())
                        ? noPath
                        : result)
                .exceptionallyCompose(wrapped -> {
                    Throwable failure = Futures.unwrap(wrapped);
                    return failure instanceof WikiSourceException || failure instanceof UnsupportedOperationException
                            ? completedFuture(unconfirmed(noPath, failure))
                            : failedFuture(failure);
                });
    }

    private CompletableFuture<Outcome> searchSnapshot(Session snapshot) {
        if (snapshot.localSearch() == null || !run.settings().batched()) {
            throw new IllegalStateException(
                    "confirmWith needs a snapshot to search. Build the game on one, without unbatched(), or leave it out.");
        }
        // A refresh may have swapped in a snapshot of the other kind.
        Sessions.requireSameLinks("confirmWith", run.settings().source(), live);
        search = asked;
        renames.clear();
        return Futures.repeat(() -> solver.apply(snapshot, search)
                .thenCompose(outcome ->
                        outcome.found() ? confirm(outcome, snapshot) : completedFuture(Optional.of(outcome))));
    }

    /** Returns the outcome as it reads today, or nothing if the snapshot must be searched again. */
    private CompletableFuture<Optional<Outcome>> confirm(Outcome outcome, Session snapshot) {
        Outcome renamed = outcome.with(this::renamed);
        CompletableFuture<Sessions.Result<Optional<Changes>>> checked = Sessions.use(
                live,
                now -> isStandIn(now.origin())
                        ? completedFuture(Optional.empty())
                        : Changes.to(renamed, () -> bans.resolve(byTitle(), run, now), run, now)
                                .thenApply(Optional::of));
        return Futures.recover(
                        checked,
                        WikiSourceException.class,
                        failure -> completedFuture(
                                unconfirmed(Sessions.Result.of(Optional.empty(), Origin.LIVE), failure)))
                .thenCompose(result -> {
                    Optional<Changes> changes = result.stop() == null ? result.value() : Optional.empty();
                    if (changes.isPresent() && !changes.get().isEmpty()) {
                        return adaptTo(changes.get(), outcome, snapshot).thenApply(adapted -> Optional.empty());
                    }
                    if (changes.isPresent()) {
                        freshness = Provenance.Freshness.CONFIRMED;
                        confirmedByFallback = result.origin().fromFallback();
                    }
                    return completedFuture(Optional.of(renamed));
                });
    }

    /** Follows a page to a title that is new. One that leads to another page of the snapshot, or nowhere, is gone. */
    private CompletableFuture<Route> adaptTo(Changes changes, Outcome outcome, Session snapshot) {
        for (String endpoint : Stream.concat(
                        Stream.of(outcome.start(), outcome.end()),
                        outcome.legs().stream().map(Outcome::end))
                .toList()) {
            if (changes.hasMoved(endpoint)) {
                throw new PageNotFoundException(endpoint);
            }
        }
        TitleResolver known = new TitleResolver(run, snapshot);
        return known.resolve(List.copyOf(changes.renamed().values()), false, null)
                .thenApply(resolved -> {
                    List<Link> banned = outcome.links().stream()
                            .filter(link -> changes.hasBroken(renamed(link)))
                            .toList();
                    List<String> gone = new ArrayList<>();
                    for (String page : new Question.Confirm(outcome.links()).titles()) {
                        if (changes.hasMoved(renames.getOrDefault(page, page))) {
                            String title = changes.renamed().get(page);
                            if (title != null
                                    && !renames.containsValue(title)
                                    && known.find(title).orElse(page).equals(page)) {
                                renames.put(page, title);
                            } else {
                                gone.add(page);
                            }
                        }
                    }
                    search = search.without(gone, banned);
                    return search;
                });
    }

    /** Lists the bans that a page may come under by getting a new title. Its class it takes along. */
    private List<Search.Ban> byTitle() {
        return asked.search().bans().rules().stream()
                .map(Search.Ban::rules)
                .map(rules -> new Search.Ban(
                        rules.conditions().stream()
                                .reduce(Rules.none().avoiding(rules.avoided()), Rules::avoidingIf, (a, b) -> b),
                        false))
                .toList();
    }

    private Link renamed(Link link) {
        return new Link(renames.getOrDefault(link.from(), link.from()), renames.getOrDefault(link.to(), link.to()));
    }

    /** A snapshot that stands in for a failing source says nothing of the wiki as it is now. */
    private static boolean isStandIn(Origin origin) {
        return origin.fromFallback() && origin.snapshotDate().isPresent();
    }

    private static <T> T unconfirmed(T answer, Throwable failure) {
        LOG.warn("Returning the snapshot's answer unconfirmed: {}", failure.getMessage());
        return answer;
    }
}
