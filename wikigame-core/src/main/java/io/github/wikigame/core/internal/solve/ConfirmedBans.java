package io.github.wikigame.core.internal.solve;

import io.github.wikigame.Rules;
import io.github.wikigame.core.internal.run.Run;
import io.github.wikigame.internal.question.Banned;
import io.github.wikigame.internal.question.Search;
import io.github.wikigame.internal.source.Session;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;

/**
 * The bans of a game with a snapshot and a live wiki. The snapshot decides for every article that it has. A newer one can be
 * banned only by its title.
 *
 * @param known what the snapshot says
 */
record ConfirmedBans(List<Search.Ban> rules, Banned known, BanResolver resolver, Run run) {
    static CompletableFuture<ConfirmedBans> of(Route route, BanResolver resolver, Run run, Session snapshot) {
        List<Search.Ban> rules = route.search().bans().rules();
        return resolver.resolve(
                        rules.stream()
                                .map(ban -> new Search.Ban(ban.rules(), false))
                                .toList(),
                        run,
                        snapshot)
                .thenApply(known -> new ConfirmedBans(rules, known, resolver, run));
    }

    /** Says whether the live wiki need not be asked about some pages. */
    boolean decides(Collection<String> pages) {
        return pages.stream().allMatch(known.knows()) && mustExistLive().isEmpty();
    }

    Predicate<String> inSnapshot() {
        return known.bans();
    }

    /** Returns the test for any article of the live wiki. */
    CompletableFuture<Predicate<String>> on(Session now) {
        List<Search.Ban> byTitle = rules.stream()
                .map(Search.Ban::rules)
                .map(all -> all.conditions().stream()
                        .reduce(Rules.none().avoiding(all.avoided()), Rules::avoidingIf, (a, b) -> b))
                .map(titles -> new Search.Ban(titles, false))
                .toList();
        Search.Ban strict = new Search.Ban(Rules.none().avoiding(mustExistLive()), true);
        return resolver.resolve(List.of(strict), run, now)
                .thenCompose(named -> resolver.resolve(byTitle, run, now)
                        .thenApply(newer -> named.bans()
                                .or(page -> (known.knows().test(page) ? known : newer)
                                        .bans()
                                        .test(page))));
    }

    /** Lists the titles that must name an article, and name none in the snapshot. Such a game is played live. */
    private List<String> mustExistLive() {
        Set<String> missing = new HashSet<>(known.missing());
        return missing.isEmpty()
                ? List.of()
                : rules.stream()
                        .filter(Search.Ban::strict)
                        .flatMap(ban -> ban.rules().avoided().stream())
                        .filter(missing::contains)
                        .toList();
    }
}
