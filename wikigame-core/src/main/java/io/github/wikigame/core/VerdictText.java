package io.github.wikigame.core;

import static java.util.Objects.requireNonNull;

import io.github.wikigame.internal.Json;
import io.github.wikigame.internal.title.Titles;
import java.util.ArrayList;
import java.util.List;

/** Puts a verdict into words and into JSON. */
final class VerdictText {
    private VerdictText() {}

    static String sentence(Trail trail) {
        Referee.Foul foul = trail.foul();
        if (foul == null) {
            return "The path is legal.";
        }
        String title = Titles.quote(foul.title());
        return (foul.hop() == 0 ? "The start" : "Hop " + foul.hop()) + " is illegal: "
                + switch (foul.reason()) {
                    case NO_SUCH_ARTICLE -> "there is no article " + title + ".";
                    case NO_LINK -> Titles.quote(requireNonNull(trail.last()).page) + " has no link to " + title + ".";
                    case AVOIDED -> title + " must be avoided.";
                    case WRONG_START ->
                        "the game starts at " + Titles.quote(trail.request().start()) + ".";
                    case GAME_OVER ->
                        "the game was over before " + (foul.title().equals(Referee.BACK) ? "going back" : title) + ".";
                    case NO_WAY_BACK -> "going back is forbidden, or there is no page to go back to.";
                };
    }

    static String sentence(Referee.Move move) {
        String worth = move.regret().isPresent() ? " (regret " + move.regret().getAsInt() + ")" : "";
        return (move.isBack() ? "Back to " : "To ") + move.title() + worth;
    }

    static Json json(Referee.Verdict verdict) {
        List<Json> moves = new ArrayList<>();
        verdict.moves().forEach(move -> moves.add(json(move)));
        return new Json()
                .put("legal", verdict.isLegal())
                .put("finished", verdict.isFinished())
                .put("path", verdict.path())
                .put("clicks", verdict.clicks())
                .put("moves", moves)
                .put("clicksLeft", verdict.clicksLeft())
                .put("foul", verdict.foul().map(foul -> json(foul).put("message", verdict.toString())));
    }

    static Json json(Referee.Score score) {
        return new Json()
                .put("clicks", score.clicks())
                .put("fewestClicks", score.fewestClicks())
                .put("extraClicks", score.extraClicks())
                .put("shortestPath", score.shortestPath());
    }

    static Json json(Referee.Foul foul) {
        return new Json().put("hop", foul.hop()).put("title", foul.title()).put("reason", foul.reason());
    }

    static Json json(Referee.Move move) {
        return new Json()
                .put("title", move.title())
                .put("back", move.isBack() ? true : null)
                .put("closer", move.isMeasured() ? move.isCloser() : null)
                .put("clicksLeft", move.clicksLeft())
                .put("regret", move.regret());
    }
}
