package io.github.wikigame.web;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.github.wikigame.GameRequest;
import io.github.wikigame.core.Referee;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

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

    /** Adds the game's own titles, and what the player may do next, from the last legal page. Returns the legal clicks. */
    List<String> addTo(Fields json, boolean rated) {
        GameRequest request = verdict.request();
        List<Option> options = rated
                ? referee.rateOptions(verdict).stream()
                        .map(move -> new Option(move.title(), orNull(move.clicksLeft()), orNull(move.regret())))
                        .toList()
                : referee.options(verdict).stream()
                        .map(title -> new Option(title, null, null))
                        .toList();
        boolean over =
                verdict.isFinished() || verdict.clicksLeft().orElse(-1) == 0 || verdict.clicks() >= request.maxDepth();
        int pagesBehind = verdict.moves().stream()
                .mapToInt(move -> move.isBack() ? -1 : 1)
                .sum();
        json.with("judged", judged)
                .with("from", request.start())
                .with("to", request.end())
                .with("via", request.rules().required())
                .with("options", options)
                .with("over", over)
                .with("canGoBack", !over && goingBack != Referee.GoingBack.FORBIDDEN && pagesBehind > 0);
        return options.stream().map(Option::title).toList();
    }

    private static @Nullable Integer orNull(OptionalInt number) {
        return number.isPresent() ? number.getAsInt() : null;
    }

    /** Returns the clicks of one shortest way to the finish, which are none if there is no way. */
    List<String> shortestWay() {
        if (!verdict.isLegal()) {
            throw new Refusal(400, "bad-request", "The way on cannot be shown. " + verdict + " Drop that click.");
        }
        return referee.bestPath(verdict);
    }

    @JsonInclude(JsonInclude.Include.NON_NULL)
    record Option(
            String title,
            @Nullable Integer clicksLeft,
            @Nullable Integer regret) {}
}
