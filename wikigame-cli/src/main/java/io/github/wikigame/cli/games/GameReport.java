package io.github.wikigame.cli.games;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.wikigame.GameRequest;
import io.github.wikigame.GameResult;
import io.github.wikigame.Provenance;
import io.github.wikigame.SearchLimitException;
import io.github.wikigame.ShortestPaths;
import io.github.wikigame.WikiGame;
import io.github.wikigame.WikiGameException;
import io.github.wikigame.cli.console.Status;
import io.github.wikigame.cli.console.Subcommand;
import java.io.UncheckedIOException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * How one game ended, whatever happened.
 *
 * @param all every shortest path, if they were asked for
 * @param message what to tell a person, unless a path was found
 * @param libraryJson gives the result as the library writes it, if the game was played to its end
 * @param stop what was known when a limit was reached
 */
record GameReport(
        String start,
        String end,
        Status status,
        List<String> path,
        @Nullable ShortestPaths all,
        @Nullable Provenance provenance,
        String message,
        @Nullable Supplier<String> libraryJson,
        @Nullable SearchLimitException stop) {
    private static final ObjectMapper MAPPER = new ObjectMapper();

    static GameReport of(WikiGame game, GameRequest request, boolean allPaths) {
        try {
            if (allPaths) {
                ShortestPaths all = game.shortestPaths(request);
                return played(
                        request,
                        all.stream().findFirst().orElse(List.of()),
                        all,
                        all.provenance(),
                        all::toJson,
                        request.maxDepth() == Integer.MAX_VALUE);
            }
            GameResult result = game.solve(request);
            if (result instanceof GameResult.Stopped stopped) {
                throw new SearchLimitException(stopped.limit(), stopped.fewestClicksPossible(), stopped.bestPath());
            }
            return result instanceof GameResult.Found found
                    ? played(request, found.path(), null, result.provenance(), result::toJson, false)
                    : played(
                            request,
                            List.of(),
                            null,
                            result.provenance(),
                            result::toJson,
                            ((GameResult.NoPath) result).provenUnreachable());
        } catch (SearchLimitException e) {
            return new GameReport(
                    request.start(),
                    request.end(),
                    Status.STOPPED,
                    List.of(),
                    null,
                    null,
                    String.valueOf(e.getMessage()),
                    null,
                    e);
        } catch (WikiGameException e) {
            return unplayed(request.start(), request.end(), Status.of(e), String.valueOf(e.getMessage()));
        }
    }

    static GameReport unplayed(String start, String end, Status status, String message) {
        return new GameReport(start, end, status, List.of(), null, null, message, null, null);
    }

    private static GameReport played(
            GameRequest request,
            List<String> path,
            @Nullable ShortestPaths all,
            Provenance provenance,
            Supplier<String> libraryJson,
            boolean unreachable) {
        String none = unreachable
                ? "There is no path."
                : "There is no path within " + Subcommand.counted(request.maxDepth(), "click") + ".";
        return new GameReport(
                request.start(),
                request.end(),
                path.isEmpty() ? Status.NO_PATH : Status.FOUND,
                path,
                all,
                provenance,
                path.isEmpty() ? none : "",
                libraryJson,
                null);
    }

    private static ObjectNode parsed(String json) {
        try {
            return (ObjectNode) MAPPER.readTree(json);
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Leaves out the library's other fields, such as the cost, so that two runs print the same. */
    ObjectNode toJson() {
        ObjectNode json = MAPPER.createObjectNode().put("start", start).put("end", end);
        if (libraryJson != null) {
            ObjectNode result = parsed(libraryJson.get());
            if (guarantee().isEmpty()) {
                result.remove(List.of("freshness", "snapshotDate"));
            }
            json.setAll(result.retain("outcome", "clicks", "path", "count", "freshness", "snapshotDate"));
            exactTime().ifPresent(time -> json.put("snapshotTime", time.toString()));
            return json;
        }
        json.put("outcome", status.word);
        if (stop != null) {
            json.put("fewestClicksPossible", stop.fewestClicksPossible());
            if (!stop.bestPath().isEmpty()) {
                stop.bestPath().forEach(json.putArray("bestPath")::add);
            }
        }
        return json.put("message", message);
    }

    /** Describes the best path of a game that was stopped, if it had one. */
    Optional<String> unproven() {
        return Optional.ofNullable(stop)
                .map(SearchLimitException::bestPath)
                .filter(best -> !best.isEmpty())
                .map(best -> String.join(" -> ", best) + " (" + Subcommand.counted(best.size() - 1, "click")
                        + ", not proven shortest)");
    }

    /** Returns the time that a snapshot reflects, if it knows more than a dump's day. */
    Optional<Instant> exactTime() {
        return Optional.ofNullable(provenance)
                .flatMap(Provenance::snapshotTime)
                .filter(time -> !time.equals(time.truncatedTo(ChronoUnit.DAYS)));
    }

    /** Says what a snapshot's answer is worth after a live source was asked about it. */
    Optional<String> guarantee() {
        if (provenance == null) {
            return Optional.empty();
        }
        String date = provenance
                .snapshotTime()
                .map(time -> LocalDate.ofInstant(time, ZoneOffset.UTC).toString())
                .orElse("");
        return switch (provenance.freshness()) {
            case CONFIRMED ->
                Optional.of("Clickable now, and shortest among the links of " + date + " that still exist.");
            case UNCONFIRMED ->
                Optional.of("Unconfirmed: that was so on " + date + ", and the live source did not answer.");
            case LIVE, SNAPSHOT -> Optional.empty();
        };
    }
}
