package io.github.wikigame.core.internal.solve;

import io.github.wikigame.Rules;
import io.github.wikigame.core.internal.run.Run;
import io.github.wikigame.internal.question.Banned;
import io.github.wikigame.internal.source.Session;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;

/**
 * The bans of a game with a snapshot and a live wiki. The snapshot decides for every article that it has. A newer one can be
 * banned only by its title.
 *
 * @param known what the snapshot says
 */
record ConfirmedBans(List<Rules> rules, Banned known, BanResolver resolver, Run run) {
    static CompletableFuture<ConfirmedBans> of(Route route, BanResolver resolver, Run run, Session snapshot) {
        List<Rules> rules = route.search().bans().rules();
        return resolver.resolve(rules, run, snapshot)
                .thenApply(known -> new ConfirmedBans(rules, known, resolver, run));
    }

    /** Says whether the live wiki need not be asked about some pages. */
    boolean decides(Collection<String> pages) {
        return pages.stream().allMatch(known.knows());
    }

    Predicate<String> inSnapshot() {
        return known.bans();
    }

    /** Returns the test for any article of the live wiki. */
    CompletableFuture<Predicate<String>> on(Session now) {
        List<Rules> byTitle = rules.stream()
                .map(all -> all.conditions().stream()
                        .reduce(Rules.none().avoiding(all.avoided()), Rules::avoidingIf, (a, b) -> b))
                .toList();
        return resolver.resolve(byTitle, run, now)
                .thenApply(newer -> page ->
                        (known.knows().test(page) ? known : newer).bans().test(page));
    }
}
