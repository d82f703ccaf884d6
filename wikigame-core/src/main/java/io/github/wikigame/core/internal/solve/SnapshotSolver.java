package io.github.wikigame.core.internal.solve;

import static java.util.Objects.requireNonNull;

import io.github.wikigame.Rules;
import io.github.wikigame.core.internal.run.Run;
import io.github.wikigame.core.internal.search.TitleResolver;
import io.github.wikigame.internal.question.Banned;
import io.github.wikigame.internal.question.Outcome;
import io.github.wikigame.internal.question.Search;
import io.github.wikigame.internal.source.Session;
import io.github.wikigame.internal.source.SnapshotReader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Lets a snapshot search itself. It cannot change during a run, and measures many places at once. */
public final class SnapshotSolver implements Solver {
    private final Run run;
    private final Session session;
    private final BanResolver resolver;
    private @Nullable SnapshotReader reader;

    SnapshotSolver(Run run, Session session, BanResolver resolver) {
        this.run = run;
        this.session = session;
        this.resolver = resolver;
    }

    @Override
    public Session session() {
        return session;
    }

    @Override
    public <T> T judging(Supplier<T> work) {
        return session.read(run, lent -> {
            reader = lent;
            return work.get();
        });
    }

    /** Returns the reader, while {@link #judging}. */
    public SnapshotReader reader() {
        return requireNonNull(reader);
    }

    @Override
    public CompletableFuture<Outcome> solve(Route route) {
        return Legs.solve(route, search -> {
            run.startSearch(session.info());
            return session.solve(search, run, () -> {
                throw new IllegalStateException("A snapshot asks itself no questions");
            });
        });
    }

    @Override
    public CompletableFuture<List<String>> missingBans(Rules rules) {
        return resolver.resolve(rules, run, session).thenApply(Banned::missing);
    }

    @Override
    public <T> T onWiki(Function<TitleResolver, T> work) {
        return work.apply(new TitleResolver(run, session));
    }

    @Override
    public Predicate<String> bans(Route route, Collection<String> pages) {
        List<Rules> rules = route.search().bans().rules();
        return (rules.isEmpty() ? Banned.NONE : run.await(resolver.resolve(rules, run, session))).bans();
    }

    @Override
    public Outcome search(Route route, boolean playedLive) {
        return run.await(solve(route));
    }

    /** Places with the same visits left share one search from the next waypoint. */
    @Override
    public List<Distance> measure(Places places) {
        run.startSearch(session.info());
        List<Places.Place> all = places.all();
        Distance[] distances = new Distance[all.size()];
        for (int visited = 0; visited <= places.game().required().size(); visited++) {
            int[] indexes = new int[all.size()];
            List<String> starts = new ArrayList<>();
            for (int i = 0; i < all.size(); i++) {
                if (all.get(i).visited() == visited) {
                    indexes[starts.size()] = i;
                    starts.add(all.get(i).page());
                }
            }
            if (!starts.isEmpty()) {
                int[] clicks = clicksFrom(starts, places.game().from(starts.get(0), visited));
                for (int i = 0; i < clicks.length; i++) {
                    distances[indexes[i]] = Distance.of(clicks[i]);
                }
            }
        }
        return Arrays.asList(distances);
    }

    /** Measures a route from each of some pages in place of its start, with -1 for no path. */
    private int[] clicksFrom(List<String> pages, Route route) {
        Search first = route.leg(0, Integer.MAX_VALUE);
        int[] clicks = reader().clicksTo(first.end(), pages, first.bans());
        for (int number = 1; number <= route.required().size(); number++) {
            Search leg = route.leg(number, Integer.MAX_VALUE);
            int more = reader().clicksTo(leg.end(), List.of(leg.start()), leg.bans())[0];
            Arrays.setAll(clicks, i -> clicks[i] < 0 || more < 0 ? -1 : clicks[i] + more);
        }
        return clicks;
    }
}
