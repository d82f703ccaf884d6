package io.github.wikigame.core;

import io.github.wikigame.internal.Direction;
import io.github.wikigame.internal.Outcome;
import io.github.wikigame.internal.Question;
import io.github.wikigame.internal.Search;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The search by title, from typed titles to an outcome: resolve them, let two sides meet, trace the way back. */
final class TitleSearch {
    private final Run run;
    private final Access access;
    private final Search search;
    private final Articles articles;

    TitleSearch(Run run, Access access, Search search) {
        this.run = run;
        this.access = access;
        this.search = search;
        this.articles = new Articles(run, access);
    }

    CompletableFuture<Outcome> start() {
        List<String> typed = Stream.concat(Stream.of(search.start(), search.end()), search.avoided().stream())
                .toList();
        return articles.resolve(typed, true, search.end()).thenCompose(resolved -> {
            String start = articles.get(search.start());
            String end = articles.get(search.end());
            // A one-way search would learn that its goal is missing only after reading the whole wiki.
            return proveExistence(search.oneWay() ? List.of(end) : List.of()).thenCompose(proven -> meet(start, end));
        });
    }

    private CompletableFuture<Outcome> meet(String start, String end) {
        Set<String> avoided =
                search.avoided().stream().map(articles::get).collect(Collectors.toCollection(HashSet::new));
        avoided.remove(start);
        avoided.remove(end);
        Frontiers frontiers = new Frontiers(start, end, avoided::contains, search.allPaths(), access.abilities(run));
        TwoWaySearch twoWay = new TwoWaySearch(run, search, access.abilities(run), frontiers, articles.headStart());
        return Dispatcher.carryOut(run, access, twoWay).thenCompose(met -> {
            Outcome outcome = twoWay.outcome();
            List<String> unread = Stream.of(frontiers.forward, frontiers.backward)
                    .filter(side -> outcome.links().isEmpty() && side.depth() == 0)
                    .map(Side::root)
                    .filter(root -> !(search.oneWay() && root.equals(end)))
                    .distinct()
                    .toList();
            return proveExistence(unread).thenApply(proven -> outcome);
        });
    }

    /** A user's own source may say that a page is missing only when it is asked for the page's links. */
    private CompletableFuture<Plan> proveExistence(List<String> titles) {
        QuestionList questions = new QuestionList();
        if (access.isPlain()) {
            titles.forEach(title -> questions.ask(new Question.Expand(Direction.FORWARD, List.of(title)), reply -> {}));
        }
        return Dispatcher.carryOut(run, access, questions);
    }
}
