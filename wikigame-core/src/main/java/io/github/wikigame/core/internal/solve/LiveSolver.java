package io.github.wikigame.core.internal.solve;

import io.github.wikigame.PageNotFoundException;
import io.github.wikigame.Rules;
import io.github.wikigame.core.internal.run.Run;
import io.github.wikigame.core.internal.search.TitleResolver;
import io.github.wikigame.core.internal.search.TitleSearch;
import io.github.wikigame.internal.question.Banned;
import io.github.wikigame.internal.question.Link;
import io.github.wikigame.internal.question.Outcome;
import io.github.wikigame.internal.source.Session;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Searches by asking a source about its pages. A game takes what a cache says. For the referee, a cached path is only a guess
 * to check, and a cached "no path" is searched again.
 */
final class LiveSolver implements Solver {

    private final Run run;
    private final Session session;
    private final BanResolver resolver;

    /** The request that judges a click also opens the search from the page clicked. */
    private @Nullable TitleResolver lastLookup;

    LiveSolver(Run run, Session session, BanResolver resolver) {
        this.run = run;
        this.session = session;
        this.resolver = resolver;
    }

    @Override
    public Session session() {
        return session;
    }

    @Override
    public CompletableFuture<Outcome> solve(Route route) {
        return Legs.solve(route, search -> {
            run.startSearch(session.info());
            Supplier<CompletableFuture<Outcome>> byQuestions = () -> resolver.resolve(
                            search.bans().rules(), run, session)
                    .thenCompose(banned -> new TitleSearch(run, session, search, banned.bans()).start(lastLookup));
            // A snapshot comes here only in an unbatched game, which must not let it search itself.
            return session.info().isSnapshot() ? byQuestions.get() : session.solve(search, run, byQuestions);
        });
    }

    @Override
    public CompletableFuture<List<String>> missingBans(Rules rules) {
        return resolver.resolve(rules, run, session).thenApply(Banned::missing);
    }

    @Override
    public <T> T onWiki(Function<TitleResolver, T> work) {
        TitleResolver articles = new TitleResolver(run, session);
        lastLookup = articles;
        return run.bypassingCache(() -> work.apply(articles));
    }

    @Override
    public Predicate<String> bans(Route route, Collection<String> pages) {
        return run.await(resolver.resolve(route.search().bans().rules(), run, session))
                .bans();
    }

    @Override
    public Outcome search(Route route, boolean playedLive) {
        Outcome outcome = guess(route);
        return !session.hasUsedCache()
                        || (outcome.found() && brokenAmong(outcome.links()).isEmpty())
                ? outcome
                : searchWiki(route);
    }

    @Override
    public List<Distance> measure(Places places) {
        // A cached distance may be too long by now, so it rules nothing out for the next place.
        List<Distance> found = places.inTurn((rest, before) -> before == null
                ? distanceOf(guess(rest))
                : before.afterClick(
                        rest, places.linked() && !session.hasUsedCache(), route -> distanceOf(guess(route))));
        return session.hasUsedCache() ? checked(found, places) : found;
    }

    /** A cached answer may lead the search to a title that the wiki no longer has. */
    private Outcome guess(Route route) {
        try {
            return run.await(solve(route));
        } catch (PageNotFoundException e) {
            if (!session.hasUsedCache()) {
                throw e;
            }
            return searchWiki(route);
        }
    }

    /** Checks all the ways together, which takes far fewer calls than one by one. */
    private List<Distance> checked(List<Distance> guesses, Places places) {
        Set<Link> broken = brokenAmong(guesses.stream()
                .flatMap(guess -> Link.along(guess.way()).stream())
                .distinct()
                .toList());
        return IntStream.range(0, guesses.size())
                .mapToObj(i -> guesses.get(i).clicks() >= 0
                                && Collections.disjoint(
                                        broken, Link.along(guesses.get(i).way()))
                        ? guesses.get(i)
                        : distanceOf(searchWiki(places.restAt(i))))
                .toList();
    }

    private Outcome searchWiki(Route route) {
        return run.bypassingCache(() -> run.await(solve(route)));
    }

    private Set<Link> brokenAmong(List<Link> links) {
        return run.bypassingCache(() -> run.await(LinkCheck.of(links, run, session)))
                .broken();
    }

    private Distance distanceOf(Outcome outcome) {
        return Distance.of(outcome, !session.info().isSnapshot());
    }
}
