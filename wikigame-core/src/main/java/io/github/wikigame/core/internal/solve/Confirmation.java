package io.github.wikigame.core.internal.solve;

import static java.util.concurrent.CompletableFuture.completedFuture;

import io.github.wikigame.PageNotFoundException;
import io.github.wikigame.core.internal.run.Run;
import io.github.wikigame.core.internal.search.TitleResolver;
import io.github.wikigame.internal.question.Link;
import io.github.wikigame.internal.question.Outcome;
import io.github.wikigame.internal.question.Question;
import io.github.wikigame.internal.source.Abilities;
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
import java.util.stream.Stream;

/** Checks one outcome from a snapshot on the live wiki, and notes what has changed in a {@link Drift}. */
final class Confirmation {
    private final Run run;
    private final Session now;
    private final Drift drift;
    private final TitleResolver present;
    private final TitleResolver past;

    Confirmation(Run run, Session snapshot, Session now, Drift drift) {
        this.run = run;
        this.now = now;
        this.drift = drift;
        this.present = new TitleResolver(run, now);
        this.past = new TitleResolver(run, snapshot);
    }

    /**
     * Says whether every link can be clicked.
     *
     * @param bans is asked only if a page has a new title
     * @throws PageNotFoundException if a waypoint no longer stands for the same article
     */
    CompletableFuture<Boolean> holds(
            Route route, Outcome outcome, Supplier<CompletableFuture<Predicate<String>>> bans) {
        Outcome today = drift.today(outcome);
        Map<String, String> redirects = typedRedirects(route.waypoints(), outcome.waypoints());
        return LinkCheck.of(today.links(), run, now).thenCompose(check -> {
            List<String> doubtful = doubtful(today, check);
            List<String> typed = Stream.concat(doubtful.stream(), redirects.keySet().stream())
                    .toList();
            return present.resolveAny(typed).thenCompose(resolved -> {
                Set<String> moved = new HashSet<>(check.missing());
                doubtful.stream().filter(page -> !standsFor(page, page)).forEach(moved::add);
                for (String waypoint : today.waypoints()) {
                    if (moved.contains(waypoint)) {
                        throw new PageNotFoundException(waypoint);
                    }
                }
                redirects.forEach((title, article) -> {
                    if (!standsFor(title, article)) {
                        throw new PageNotFoundException(title);
                    }
                });
                for (Link link : outcome.links()) {
                    Link click = link.renamed(drift::today);
                    if (check.broken().contains(click)
                            && !moved.contains(click.from())
                            && !moved.contains(click.to())) {
                        drift.broken.add(link);
                    }
                }
                return moved.isEmpty()
                        ? completedFuture(check.broken().isEmpty())
                        : follow(outcome, moved, bans).thenApply(followed -> false);
            });
        });
    }

    /** A link that is confirmed vouches for its pages, where the source tells articles from redirects. */
    private List<String> doubtful(Outcome outcome, LinkCheck check) {
        boolean vouches = now.info().abilities().lookups() == Abilities.Lookups.PROVING;
        return outcome.links().isEmpty()
                ? List.of(outcome.start())
                : new Question.Confirm(outcome.links().stream()
                                .filter(link -> !vouches || check.broken().contains(link))
                                .toList())
                        .titles();
    }

    /** A source that knows no redirects cannot say that one has changed. */
    private Map<String, String> typedRedirects(List<String> typed, List<String> articles) {
        Map<String, String> redirects = new HashMap<>();
        for (int i = 0; i < typed.size() && now.info().abilities().lookups() != Abilities.Lookups.NONE; i++) {
            if (TitleResolver.isRedirect(typed.get(i), articles.get(i))) {
                redirects.put(typed.get(i), articles.get(i));
            }
        }
        return redirects;
    }

    /** Follows a page to a title that is new. One that leads to another page of the snapshot, or nowhere, is gone. */
    private CompletableFuture<?> follow(
            Outcome outcome, Set<String> moved, Supplier<CompletableFuture<Predicate<String>>> bans) {
        List<String> titles =
                moved.stream().flatMap(page -> newTitle(page).stream()).toList();
        CompletableFuture<Predicate<String>> banned = titles.isEmpty() ? completedFuture(title -> true) : bans.get();
        return banned.thenCompose(isBanned -> past.resolveAny(titles).thenRun(() -> {
            for (String page : new Question.Confirm(outcome.links()).titles()) {
                if (moved.contains(drift.today(page))) {
                    newTitle(page)
                            .filter(title -> !drift.renames.containsValue(title) && !isBanned.test(title))
                            .filter(title -> past.find(title).orElse(page).equals(page))
                            .ifPresentOrElse(title -> drift.renames.put(page, title), () -> drift.gone.add(page));
                }
            }
        }));
    }

    private Optional<String> newTitle(String page) {
        return present.find(page).filter(title -> !title.equals(page));
    }

    private boolean standsFor(String title, String article) {
        return present.find(title).equals(Optional.of(article));
    }
}
