package io.github.wikigame.core.internal.search;

import io.github.wikigame.WikiDataSource;
import io.github.wikigame.core.internal.run.Run;
import io.github.wikigame.core.internal.run.Settings;
import io.github.wikigame.core.internal.wrappers.Sessions;
import io.github.wikigame.internal.source.LocalSearch;
import io.github.wikigame.internal.source.Outcome;
import io.github.wikigame.internal.source.Search;
import io.github.wikigame.internal.source.Session;
import java.util.concurrent.CompletableFuture;

/** The one place that chooses the search for a game and its source. */
public final class Solver {
    private Solver() {}

    /** Plays the run's request, and says where the outcome came from. */
    public static CompletableFuture<Sessions.Result<Outcome>> solve(Run run, boolean allPaths) {
        Settings settings = run.settings();
        Search search = settings.searchFor(run.request(), allPaths);
        WikiDataSource live = settings.live();
        return live == null
                ? Sessions.use(settings.source(), session -> search(run, session, search))
                : new ConfirmedSearch(run, live, search, (session, asked) -> search(run, session, asked)).start();
    }

    private static CompletableFuture<Outcome> search(Run run, Session session, Search search) {
        LocalSearch local = session.localSearch();
        run.startSearch(local != null);
        return local != null && run.settings().batched()
                ? run.compute(() -> local.search(search, run))
                : session.outcomeOf(search, () -> new TitleSearch(run, session, search).start());
    }
}
