package io.github.wikigame.cli.games;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.wikigame.GameRequest;
import io.github.wikigame.InvalidTitleException;
import io.github.wikigame.PageNotFoundException;
import io.github.wikigame.WikiGameException;
import io.github.wikigame.cli.console.Exit;
import io.github.wikigame.cli.console.Status;
import io.github.wikigame.cli.table.TrailRow;
import io.github.wikigame.core.Referee;
import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * How one trail was judged, whatever happened.
 *
 * @param exit what the trail makes of the exit code of a whole file, in which a foul is an answer like any other
 * @param message what to tell a person, unless the trail is legal
 * @param verdict absent if the trail could not be judged
 */
record TrailReport(
        String outcome, int exit, String message, Referee.@Nullable Verdict verdict, Referee.@Nullable Score score) {

    static TrailReport of(Referee referee, Referee.Verdict verdict) {
        return new TrailReport(
                verdict.isFinished() ? "finished" : verdict.isLegal() ? "unfinished" : "illegal",
                Exit.DONE,
                verdict.isLegal() ? "" : verdict.toString(),
                verdict,
                verdict.isFinished() ? referee.score(verdict) : null);
    }

    /** Judges a row, towards {@code usualGoal} if it has no goal of its own. */
    static TrailReport of(Referee referee, TrailRow row, @Nullable String usualGoal) {
        if (row.fault() != null) {
            return unjudged(Status.INVALID, row.fault());
        }
        try {
            String goal = row.goal() == null ? usualGoal : row.goal();
            List<String> trail = row.path();
            Referee.Verdict verdict = goal == null ? towardsLastPage(referee, trail) : towards(goal, referee, trail);
            String cut = row.joined() ? titleCutAtFoul(referee, trail, verdict) : null;
            return cut == null
                    ? of(referee, verdict)
                    : unjudged(
                            Status.INVALID,
                            "\"" + cut + "\" is an article, but \";\" separates titles. Write it as "
                                    + cut.replace(";", "%3B") + ".");
        } catch (WikiGameException e) {
            return unjudged(Status.of(e), String.valueOf(e.getMessage()));
        }
    }

    static TrailReport unjudged(Status status, String message) {
        return new TrailReport(status.word, status == Status.MISSING ? Exit.DONE : status.exit, message, null, null);
    }

    /**
     * Rates each move by the last page. Where that makes no game, because an end is no article or the player was at the
     * last page before, only the hops are checked.
     */
    static Referee.Verdict towardsLastPage(Referee referee, List<String> trail) {
        try {
            Referee.Verdict rated = referee.check(GameRequest.of(trail.get(0), trail.get(trail.size() - 1)), trail);
            return hasFoul(rated, Referee.Reason.GAME_OVER) ? referee.check(trail) : rated;
        } catch (PageNotFoundException | InvalidTitleException e) {
            return referee.check(trail);
        }
    }

    static boolean hasFoul(Referee.Verdict verdict, Referee.Reason reason) {
        return verdict.foul().filter(foul -> foul.reason() == reason).isPresent();
    }

    private static Referee.Verdict towards(String goal, Referee referee, List<String> trail) {
        try {
            return referee.check(GameRequest.of(trail.get(0), goal), trail);
        } catch (PageNotFoundException | InvalidTitleException e) {
            // A start that is no article is the player's foul, like any other page of the trail.
            Referee.Verdict start = referee.check(trail.subList(0, 1));
            if (start.isLegal()) {
                throw e;
            }
            return start;
        }
    }

    /** Finds a title such as Steins;Gate, whose halves would make a foul of a legal trail. */
    private static @Nullable String titleCutAtFoul(Referee referee, List<String> trail, Referee.Verdict verdict) {
        int hop = verdict.foul().map(Referee.Foul::hop).orElse(trail.size());
        for (int first = Math.max(0, hop - 1); first <= hop && first + 1 < trail.size(); first++) {
            String whole = trail.get(first) + ";" + trail.get(first + 1);
            // Whatever follows a section's name would be ignored.
            if (!whole.contains("#") && isArticle(referee, whole)) {
                return whole;
            }
        }
        return null;
    }

    private static boolean isArticle(Referee referee, String title) {
        try {
            return referee.check(List.of(title)).isLegal();
        } catch (PageNotFoundException | InvalidTitleException e) {
            return false;
        }
    }

    /** Returns the library's verdict with any score, or else why there is none. */
    ObjectNode toJson() {
        if (verdict == null) {
            return JsonNodeFactory.instance.objectNode().put("message", message);
        }
        ObjectNode json = GameReport.parsed(verdict.toJson());
        return score == null ? json : json.set("score", GameReport.parsed(score.toJson()));
    }

    ObjectNode toJson(JsonNode id) {
        ObjectNode json = JsonNodeFactory.instance.objectNode().set("id", id);
        return json.put("outcome", outcome).setAll(toJson());
    }

    /** Returns the id, the outcome, the clicks, the extra clicks, the clicks left, the regrets and the message. */
    List<Object> cells(JsonNode id) {
        String name = id.isValueNode() ? id.asText() : id.toString();
        if (verdict == null) {
            return List.of(name, outcome, "", "", "", "", message);
        }
        return List.of(
                name,
                outcome,
                verdict.clicks(),
                score == null ? "" : score.extraClicks(),
                cell(verdict.clicksLeft()),
                verdict.moves().stream().map(move -> cell(move.regret())).collect(joining(";")),
                message);
    }

    private static String cell(OptionalInt number) {
        return number.isPresent() ? String.valueOf(number.getAsInt()) : "";
    }
}
