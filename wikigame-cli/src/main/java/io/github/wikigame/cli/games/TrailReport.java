package io.github.wikigame.cli.games;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import com.fasterxml.jackson.databind.JsonNode;
import io.github.wikigame.GameRequest;
import io.github.wikigame.InvalidTitleException;
import io.github.wikigame.PageNotFoundException;
import io.github.wikigame.WikiGameException;
import io.github.wikigame.cli.console.Exit;
import io.github.wikigame.cli.console.Status;
import io.github.wikigame.cli.table.Column;
import io.github.wikigame.cli.table.Row;
import io.github.wikigame.core.Referee;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Predicate;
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
    static TrailReport of(Referee referee, Row row, @Nullable String usualGoal) {
        if (row.fault() != null) {
            return unjudged(Status.INVALID, row.fault());
        }
        if (row.value(Column.END).isContainerNode()) {
            return unjudged(Status.INVALID, "The goal is no text. Give one title.");
        }
        try {
            Predicate<String> isArticle = title -> isArticle(referee, title);
            Trail trail = Trail.of(row, isArticle);
            if (trail.fault() != null) {
                return unjudged(Status.INVALID, trail.fault());
            }
            String goal = row.text(Column.END).isEmpty() ? usualGoal : row.text(Column.END);
            Referee.Verdict verdict =
                    goal == null ? towardsLastPage(referee, trail.titles()) : towards(goal, referee, trail.titles());
            String cut = verdict.foul()
                    .map(foul -> trail.titleCutAt(foul.hop(), isArticle))
                    .orElse(null);
            return cut == null ? of(referee, verdict) : unjudged(Status.INVALID, cut);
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

    private static boolean isArticle(Referee referee, String title) {
        try {
            return referee.check(List.of(title)).isLegal();
        } catch (PageNotFoundException | InvalidTitleException e) {
            return false;
        }
    }

    /** Returns the library's verdict with any score, or else why there is none. */
    String toJson() {
        return jsonAfter(new StringBuilder("{"));
    }

    /** Returns the same after the id and the outcome. */
    String toJson(JsonNode id) {
        String written = id.isTextual() ? quoted(id.asText()) : id.isIntegralNumber() ? id.asText() : id.toString();
        return jsonAfter(new StringBuilder("{\"id\":")
                .append(written)
                .append(",\"outcome\":\"")
                .append(outcome)
                .append("\","));
    }

    /** Joins objects as text, since a tree of a long trail's moves takes many times their memory. */
    private String jsonAfter(StringBuilder json) {
        if (verdict == null) {
            return json.append("\"message\":")
                    .append(quoted(message))
                    .append('}')
                    .toString();
        }
        json.append(verdict.toJson().substring(1));
        if (score != null) {
            json.setLength(json.length() - 1);
            json.append(",\"score\":").append(score.toJson()).append('}');
        }
        return json.toString();
    }

    /** A node's {@code toString} would start Jackson's mapper, which takes as long as judging thousands of trails. */
    private static String quoted(String text) {
        StringBuilder quoted = new StringBuilder("\"");
        JsonStringEncoder.getInstance().quoteAsString(text, quoted);
        return quoted.append('"').toString();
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
