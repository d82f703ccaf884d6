package io.github.wikigame.core.internal.solve;

import static java.util.concurrent.CompletableFuture.completedFuture;

import io.github.wikigame.GameRequest;
import io.github.wikigame.Rules;
import io.github.wikigame.core.internal.run.Run;
import io.github.wikigame.core.internal.search.TitleResolver;
import io.github.wikigame.internal.question.Search;
import io.github.wikigame.internal.source.Session;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * What a builder has set for all its games.
 *
 */
public record GameRules(Rules rules, boolean oneWay) {
    /** Returns the game that a request sets under these rules. */
    public CompletableFuture<Route> route(GameRequest request, boolean allPaths, Run run, Session session) {
        List<String> typed = possibleRepeats(request);
        if (typed.isEmpty()) {
            return completedFuture(routeOf(request, allPaths, title -> title));
        }
        run.startSearch(session.info());
        TitleResolver articles = new TitleResolver(run, session);
        return articles.resolveAny(typed)
                .thenApply(done ->
                        routeOf(request, allPaths, title -> articles.find(title).orElse(title)));
    }

    /** Joins these and a request's own. Takes the article that a typed required page stands for. */
    Route routeOf(GameRequest request, boolean allPaths, UnaryOperator<String> articles) {
        List<Rules> bans = rules.equals(Rules.none()) && request.rules().equals(Rules.none())
                ? List.of()
                : Stream.of(rules, request.rules()).filter(GameRules::bansAny).toList();
        Search search = new Search(
                request.start(),
                request.end(),
                0,
                request.maxDepth(),
                bans.isEmpty() ? Search.Bans.NONE : new Search.Bans(bans, List.of(), Set.of(), Set.of()),
                oneWay,
                allPaths);
        return new Route(search, required(request.rules().required(), articles));
    }

    /** Lists the required pages that must be looked up, to see whether the request repeats some of these. */
    private List<String> possibleRepeats(GameRequest request) {
        List<String> more = request.rules().required();
        return rules.required().isEmpty() || more.isEmpty() || more.equals(rules.required())
                ? List.of()
                : Stream.concat(rules.required().stream(), more.stream()).toList();
    }

    /** Leaves out as many of the request's first pages as the game's own already visit in that order. */
    private List<String> required(List<String> more, UnaryOperator<String> articles) {
        if (rules.required().isEmpty()) {
            return more;
        }
        int visited = 0;
        for (String own : rules.required()) {
            if (visited < more.size() && articles.apply(own).equals(articles.apply(more.get(visited)))) {
                visited++;
            }
        }
        return Stream.concat(rules.required().stream(), more.stream().skip(visited))
                .toList();
    }

    private static boolean bansAny(Rules rules) {
        return !rules.avoided().isEmpty()
                || !rules.conditions().isEmpty()
                || !rules.categories().isEmpty()
                || rules.avoidsDisambiguation()
                || rules.mostLinked() > 0;
    }
}
