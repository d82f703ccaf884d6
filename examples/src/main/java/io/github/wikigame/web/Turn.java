package io.github.wikigame.web;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.wikigame.core.Referee;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A player's game after the clicks of one request, and what the routes say of it. */
record Turn(Referee referee, Verdicts.Trail trail, Referee.Verdict verdict) {
    /** Adds what the player may do next. After a foul, that is from the last legal page. */
    ObjectNode withOptions(ObjectNode json, boolean rated) {
        ArrayNode options = json.putArray("options");
        if (rated) {
            for (Referee.Move move : referee.rateOptions(verdict)) {
                ObjectNode option = options.addObject().put("title", move.title());
                move.clicksLeft().ifPresent(clicks -> option.put("clicksLeft", clicks));
                move.regret().ifPresent(regret -> option.put("regret", regret));
            }
        } else {
            referee.options(verdict).forEach(title -> options.addObject().put("title", title));
        }
        boolean over = verdict.clicksLeft().orElse(-1) == 0
                || verdict.clicks() >= trail.request().maxDepth();
        int pagesBehind = verdict.moves().stream()
                .mapToInt(move -> move.isBack() ? -1 : 1)
                .sum();
        return json.put("over", over)
                .put("canGoBack", !over && trail.goingBack() != Referee.GoingBack.FORBIDDEN && pagesBehind > 0);
    }

    /** Follows hints to the finish, so the way keeps to the rules and the visits that are left. Empty if there is none. */
    List<String> shortestWay() {
        List<String> way = new ArrayList<>();
        Referee.Verdict at = verdict;
        Optional<String> click = referee.bestClick(at);
        while (at.isLegal() && click.isPresent()) {
            way.add(click.get());
            at = referee.next(at, click.get());
            click = referee.bestClick(at);
        }
        if (!at.isLegal() || (!way.isEmpty() && !at.isFinished())) {
            throw new Refusal(400, "bad-request", "The way on cannot be shown. " + at + " Reload the game.");
        }
        return way;
    }
}
