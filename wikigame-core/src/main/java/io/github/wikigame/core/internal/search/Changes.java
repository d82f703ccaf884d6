package io.github.wikigame.core.internal.search;

import static java.util.concurrent.CompletableFuture.completedFuture;

import io.github.wikigame.core.internal.run.Run;
import io.github.wikigame.internal.source.Abilities;
import io.github.wikigame.internal.source.Link;
import io.github.wikigame.internal.source.Outcome;
import io.github.wikigame.internal.source.Question;
import io.github.wikigame.internal.source.Session;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;
import java.util.function.Supplier;

/**
 * How the wiki differs today from an outcome that was found in a snapshot.
 *
 * @param broken the links that cannot be clicked
 * @param gone the pages that are no articles under their titles
 * @param renamed those of them that lead to an article which is not banned, with its title
 */
record Changes(Set<Link> broken, Set<String> gone, Map<String, String> renamed) {
    static CompletableFuture<Changes> to(
            Outcome outcome, Supplier<CompletableFuture<Predicate<String>>> bans, Run run, Session now) {
        TitleResolver titles = new TitleResolver(run, now);
        return LinkCheck.of(outcome.links(), run, now).thenCompose(check -> {
            // A link that is confirmed vouches for its pages, where the source tells articles from redirects.
            boolean vouches = now.abilities().lookups() == Abilities.Lookups.PROVING;
            List<String> doubtful = outcome.links().isEmpty()
                    ? List.of(outcome.start())
                    : new Question.Confirm(outcome.links().stream()
                                    .filter(link -> !vouches || check.broken().contains(link))
                                    .toList())
                            .titles();
            return titles.resolve(doubtful, false, null).thenCompose(resolved -> {
                Set<String> gone = new HashSet<>(check.missing());
                Map<String, String> renamed = new HashMap<>();
                doubtful.stream()
                        .filter(page -> !titles.find(page).equals(Optional.of(page)))
                        .forEach(gone::add);
                gone.forEach(page -> titles.find(page)
                        .filter(title -> !title.equals(page))
                        .ifPresent(title -> renamed.put(page, title)));
                Changes changes = new Changes(check.broken(), gone, renamed);
                return renamed.isEmpty()
                        ? completedFuture(changes)
                        : bans.get().thenApply(isBanned -> {
                            renamed.values().removeIf(isBanned);
                            return changes;
                        });
            });
        });
    }

    boolean isEmpty() {
        return broken.isEmpty() && gone.isEmpty();
    }

    boolean hasMoved(String page) {
        return gone.contains(page);
    }

    /** Says whether a link is gone although both its pages are still there. */
    boolean hasBroken(Link link) {
        return broken.contains(link) && !hasMoved(link.from()) && !hasMoved(link.to());
    }
}
