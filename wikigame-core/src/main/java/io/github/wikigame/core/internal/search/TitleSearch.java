package io.github.wikigame.core.internal.search;

import io.github.wikigame.core.internal.run.Plan;
import io.github.wikigame.core.internal.run.QuestionList;
import io.github.wikigame.core.internal.run.Run;
import io.github.wikigame.internal.question.Direction;
import io.github.wikigame.internal.question.Outcome;
import io.github.wikigame.internal.question.Question;
import io.github.wikigame.internal.question.Search;
import io.github.wikigame.internal.source.Abilities;
import io.github.wikigame.internal.source.Session;
import io.github.wikigame.internal.source.SourceInfo;
import io.github.wikigame.internal.source.StaleAnswerException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The search by title, from typed titles to an outcome: resolve them, let two sides meet, trace the way back. */
public final class TitleSearch {
    private final Run run;
    private final Session session;
    private final Search search;
    private final Predicate<String> isBanned;
    private TitleResolver articles;

    /** Takes the test for what the search's rules ban. */
    public TitleSearch(Run run, Session session, Search search, Predicate<String> isBanned) {
        this.isBanned = isBanned;
        this.run = run;
        this.session = session;
        this.search = search;
        this.articles = new TitleResolver(run, session);
    }

    /** Searches, and spares the first call if this run's last look-up, on the same source, has its answer. */
    public CompletableFuture<Outcome> start(@Nullable TitleResolver earlier) {
        List<String> typed = Stream.concat(Stream.of(search.start(), search.end()), search.bans().exempt().stream())
                .toList();
        if (earlier != null && earlier.hasOpened(typed, search.end())) {
            articles = earlier;
            return meet(search.start(), search.end());
        }
        return articles.resolve(typed, true, search.end()).thenCompose(resolved -> {
            String start = articles.get(search.start());
            String end = articles.get(search.end());
            // A one-way search would learn that its goal is missing only after reading the whole wiki.
            return proveExistence(search.oneWay() ? List.of(end) : List.of()).thenCompose(proven -> meet(start, end));
        });
    }

    private CompletableFuture<Outcome> meet(String start, String end) {
        Search.Bans bans = search.bans();
        Set<String> exempt = bans.exempt().stream().map(articles::get).collect(Collectors.toSet());
        Frontiers.View view = new Frontiers.View(
                page -> !page.equals(start)
                        && !page.equals(end)
                        && (bans.pages().contains(page) || (!exempt.contains(page) && isBanned.test(page))),
                bans.links());
        Frontiers frontiers = new Frontiers(start, end, view, search.allPaths(), run.abilitiesOf(session));
        TwoWaySearch twoWay = new TwoWaySearch(run, search, run.abilitiesOf(session), frontiers, articles.headStart());
        return run.carryOut(twoWay, session).thenCompose(met -> {
            Outcome outcome = twoWay.outcome();
            List<String> unread = Stream.of(frontiers.forward, frontiers.backward)
                    .filter(side -> outcome.links().isEmpty() && side.depth() == 0)
                    .map(Side::root)
                    .filter(root -> !(search.oneWay() && root.equals(end)))
                    .distinct()
                    .toList();
            return proveExistence(unread)
                    .thenCompose(proven -> checkNotRenamed(frontiers, outcome))
                    .thenApply(checked -> outcome);
        });
    }

    /** A page that was renamed during the search looks like a dead end, and a root that was is never met. */
    private CompletableFuture<Void> checkNotRenamed(Frontiers frontiers, Outcome outcome) {
        List<String> pages = new ArrayList<>(frontiers.forward.deadEnds());
        pages.addAll(frontiers.backward.deadEnds());
        SourceInfo info = session.info();
        if (outcome.unreachable() && info.abilities().lookups() == Abilities.Lookups.PROVING && !info.isSnapshot()) {
            pages.addAll(List.of(outcome.start(), outcome.end()));
        }
        TitleResolver now = new TitleResolver(run, session);
        return now.resolveAny(pages).thenRun(() -> {
            for (String page : pages) {
                if (!now.find(page).orElse(page).equals(page)) {
                    throw StaleAnswerException.renamed(page);
                }
            }
        });
    }

    /** A user's own source may say that a page is missing only when it is asked for the page's links. */
    private CompletableFuture<Plan> proveExistence(List<String> titles) {
        QuestionList questions = new QuestionList();
        if (session.info().abilities().lookups() != Abilities.Lookups.PROVING) {
            titles.forEach(title -> questions.ask(new Question.Expand(Direction.FORWARD, List.of(title)), reply -> {}));
        }
        return run.carryOut(questions, session);
    }
}
