package io.github.wikigame.core;

import static java.util.concurrent.CompletableFuture.completedFuture;

import io.github.wikigame.PageNotFoundException;
import io.github.wikigame.Provenance;
import io.github.wikigame.SearchLimitException;
import io.github.wikigame.WikiDataSource;
import io.github.wikigame.WikiSourceException;
import io.github.wikigame.internal.Outcome;
import io.github.wikigame.internal.Search;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Searches a snapshot, and confirms its answer on the live wiki. See {@link GameBuilder#confirmWith}. */
final class FreshSearch {
    private static final Logger LOG = LoggerFactory.getLogger(FreshSearch.class);

    private final Run run;
    private final WikiDataSource snapshot;
    private final WikiDataSource live;
    private final Search asked;

    FreshSearch(Run run, WikiDataSource snapshot, WikiDataSource live, Search asked) {
        this.run = run;
        this.snapshot = snapshot;
        this.live = live;
        this.asked = asked;
    }

    CompletableFuture<Outcome> start() {
        // A title that the snapshot lacks may be newer than it, and one that has changed since throws the same.
        return Futures.recover(
                Wrapper.visit(snapshot, access -> searchAndConfirm(access, asked)),
                PageNotFoundException.class,
                stale -> Wrapper.visit(live, access -> access.search(run, asked)));
    }

    private CompletableFuture<Outcome> searchAndConfirm(Access access, Search search) {
        if (access.localSearch(run) == null) {
            throw new IllegalStateException(
                    "confirmWith needs a snapshot to search. Build the game on one, without unbatched(), or leave it out.");
        }
        return access.search(run, search)
                .thenCompose(outcome -> Wrapper.<LinkCheck>visit(live, now -> check(outcome, now))
                        .thenApply(Optional::of)
                        .exceptionally(FreshSearch::withoutCheck)
                        .thenCompose(check -> check.isPresent()
                                ? afterCheck(access, search, outcome, check.get())
                                : marked(outcome, Provenance.Freshness.UNCONFIRMED)));
    }

    private CompletableFuture<LinkCheck> check(Outcome outcome, Access now) {
        // Without links, nothing else would show that an endpoint has changed.
        List<String> endpoints = outcome.links().isEmpty() ? List.of(outcome.start(), outcome.end()) : List.of();
        Articles articles = new Articles(run, now);
        return articles.resolve(endpoints, true, null).thenCompose(resolved -> {
            for (String endpoint : endpoints) {
                if (!articles.get(endpoint).equals(endpoint)) {
                    throw new PageNotFoundException(endpoint);
                }
            }
            return LinkCheck.of(outcome.links(), run, now);
        });
    }

    private CompletableFuture<Outcome> afterCheck(Access access, Search search, Outcome outcome, LinkCheck check) {
        for (String endpoint : List.of(outcome.start(), outcome.end())) {
            if (check.gone().contains(endpoint)) {
                throw new PageNotFoundException(endpoint);
            }
        }
        return check.broken().isEmpty()
                ? marked(outcome, Provenance.Freshness.CONFIRMED)
                : searchAndConfirm(access, search.without(check.gone(), check.broken()));
    }

    private static Optional<LinkCheck> withoutCheck(Throwable wrapped) {
        Throwable failure = Futures.unwrap(wrapped);
        if (!(failure instanceof WikiSourceException || failure instanceof SearchLimitException)) {
            throw new CompletionException(failure);
        }
        LOG.warn("Returning the snapshot's answer unconfirmed: {}", failure.getMessage());
        return Optional.empty();
    }

    private CompletableFuture<Outcome> marked(Outcome outcome, Provenance.Freshness freshness) {
        run.markAs(freshness);
        return completedFuture(outcome);
    }
}
