package io.github.wikigame.web;

import io.github.wikigame.GameRequest;
import io.github.wikigame.GameResult;
import io.github.wikigame.Rules;
import io.github.wikigame.SearchLimitException;
import io.github.wikigame.ShortestPaths;
import io.github.wikigame.WikiGame;
import io.github.wikigame.core.Referee;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What {@code /api/solve} and {@code /api/rules} answer.
 *
 * @param reviewer has a shorter time limit, for a part that the answer can do without
 * @param brief stops after its first calls, by which a source has refused a rule that it cannot apply
 */
record SolveRoute(ServedWiki wiki, WikiGame reviewer, WikiGame brief) {
    private static final int LISTED = 10;

    private static final Map<String, Rules> OPTIONAL_RULES = Map.of(
            "avoidCategory", Rules.none().avoidingCategory("Any"),
            "avoidDisambiguation", Rules.none().avoidingDisambiguation(),
            "avoidHubs", Rules.none().avoidingMostLinked(1));

    List<String> unsupportedRules() {
        return OPTIONAL_RULES.entrySet().stream()
                .filter(rule -> isRefused(rule.getValue()))
                .map(Map.Entry::getKey)
                .sorted()
                .toList();
    }

    Fields onePath(WikiGame game, GameRequest request) {
        GameResult result = game.solve(request);
        if (result instanceof GameResult.Stopped stop) {
            throw Refusal.atLimit(stop.fewestClicksPossible());
        }
        return withIdleBans(
                Fields.of(result),
                game,
                request.rules(),
                result instanceof GameResult.Found found ? found.path() : List.of());
    }

    /** Leads with a path that the client has shown already, if that is still a shortest. */
    Fields allPaths(WikiGame game, GameRequest request, List<String> shown) {
        ShortestPaths paths = game.shortestPaths(request);
        boolean holds = shown.size() > 1
                && shown.size() == paths.layers().size()
                && IntStream.range(1, shown.size())
                        .allMatch(i -> paths.linksFrom(shown.get(i - 1)).contains(shown.get(i)));
        List<String> marked = holds ? shown : paths.stream().findFirst().orElse(List.of());
        Fields json = Fields.of(paths)
                .with("paths", paths.stream().limit(LISTED).toList())
                .with("svg", wiki.draw(paths, marked));
        return withIdleBans(holds ? json.with("path", shown) : json, game, request.rules(), marked);
    }

    private Fields withIdleBans(Fields json, WikiGame game, Rules rules, List<String> path) {
        if (!path.isEmpty() && !rules.equals(Rules.none())) {
            List<String> ends =
                    Stream.of(path.get(0), path.get(path.size() - 1)).distinct().toList();
            json.withIfAvailable("bannedEnds", () -> Referee.of(reviewer).bannedAmong(ends, rules));
        }
        return json.with("missingBans", game.missingBans(rules));
    }

    private boolean isRefused(Rules rule) {
        try {
            brief.missingBans(rule);
            return false;
        } catch (UnsupportedOperationException | SearchLimitException e) {
            return e instanceof UnsupportedOperationException;
        }
    }
}
