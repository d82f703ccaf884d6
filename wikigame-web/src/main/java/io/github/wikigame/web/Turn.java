package io.github.wikigame.web;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.wikigame.GameRequest;
import io.github.wikigame.core.Referee;
import java.util.List;
import java.util.stream.Stream;

/**
 * A player's game after the clicks of one request, and what the routes say of it.
 *
 * @param judged how many of the clicks were taken on trust
 */
record Turn(Referee referee, Referee.GoingBack goingBack, int judged, Referee.Verdict verdict) {
    /** Each click after the judged ones has a search and a call budget of its own. */
    private static final int MAX_NEW_CLICKS = 100;

    /** Takes the first clicks on trust, since an earlier answer accepted them, and judges the rest on the wiki as it is now. */
    static Turn of(Referee anyRule, Referee.GoingBack goingBack, GameRequest request, List<String> clicks, int judged) {
        Referee referee = anyRule.withGoingBack(goingBack);
        List<String> trail =
                Stream.concat(Stream.of(request.start()), clicks.stream()).toList();
        if (judged == 0) {
            return new Turn(referee, goingBack, 0, referee.check(request, trail));
        }
        if (clicks.size() - judged > MAX_NEW_CLICKS) {
            throw Query.tooLarge("Give at most " + MAX_NEW_CLICKS + " clicks after the judged ones.");
        }
        List<String> accepted = trail.subList(0, judged + 1);
        List<String> fresh = clicks.subList(judged, clicks.size());
        // The page that the player leaves needs no search, unless a foul keeps the player there.
        if (!fresh.isEmpty()) {
            Referee.Verdict moved = after(referee, referee.withoutDistances().resume(request, accepted), fresh);
            if (moved.trail().size() > accepted.size()) {
                return new Turn(referee, goingBack, judged, moved);
            }
        }
        return new Turn(referee, goingBack, judged, after(referee, referee.resume(request, accepted), fresh));
    }

    private static Referee.Verdict after(Referee referee, Referee.Verdict before, List<String> clicks) {
        Referee.Verdict verdict = before;
        for (String click : clicks) {
            verdict = referee.next(verdict, click);
        }
        return verdict;
    }

    /** Adds the game's own titles, and what the player may do next. After a foul, that is from the last legal page. */
    ObjectNode addTo(ObjectNode json, boolean rated) {
        GameRequest request = verdict.request();
        json.put("judged", judged).put("from", request.start()).put("to", request.end());
        request.rules().required().forEach(json.putArray("via")::add);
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
        boolean over =
                verdict.isFinished() || verdict.clicksLeft().orElse(-1) == 0 || verdict.clicks() >= request.maxDepth();
        int pagesBehind = verdict.moves().stream()
                .mapToInt(move -> move.isBack() ? -1 : 1)
                .sum();
        return json.put("over", over)
                .put("canGoBack", !over && goingBack != Referee.GoingBack.FORBIDDEN && pagesBehind > 0);
    }

    /** Returns the clicks of one shortest way to the finish, which are none if there is no way. */
    List<String> shortestWay() {
        if (!verdict.isLegal()) {
            throw new Refusal(400, "bad-request", "The way on cannot be shown. " + verdict + " Drop that click.");
        }
        return referee.bestPath(verdict);
    }
}
