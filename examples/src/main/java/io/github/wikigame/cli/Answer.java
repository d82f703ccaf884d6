package io.github.wikigame.cli;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.wikigame.GameRequest;
import io.github.wikigame.GameResult;
import io.github.wikigame.InvalidTitleException;
import io.github.wikigame.PageNotFoundException;
import io.github.wikigame.Provenance;
import io.github.wikigame.SearchLimitException;
import io.github.wikigame.ShortestPaths;
import io.github.wikigame.WikiGame;
import io.github.wikigame.WikiGameException;
import java.time.LocalDate;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * How one game ended, whatever happened.
 *
 * @param all every shortest path, if they were asked for
 * @param message what to tell a person, unless a path was found
 * @param stop what was known when a limit was reached
 */
record Answer(
        String start,
        String end,
        Kind kind,
        List<String> path,
        @Nullable ShortestPaths all,
        @Nullable Provenance provenance,
        String message,
        @Nullable SearchLimitException stop) {
    static Answer of(WikiGame game, GameRequest request, boolean allPaths) {
        try {
            if (allPaths) {
                ShortestPaths all = game.shortestPaths(request);
                return played(
                        request,
                        all.stream().findFirst().orElse(List.of()),
                        all,
                        all.provenance(),
                        request.maxDepth() == Integer.MAX_VALUE);
            }
            GameResult result = game.solve(request);
            if (result instanceof GameResult.Stopped stopped) {
                throw new SearchLimitException(stopped.limit(), stopped.fewestClicksPossible(), stopped.bestPath());
            }
            return result instanceof GameResult.Found found
                    ? played(request, found.path(), null, result.provenance(), false)
                    : played(
                            request,
                            List.of(),
                            null,
                            result.provenance(),
                            ((GameResult.NoPath) result).provenUnreachable());
        } catch (SearchLimitException e) {
            return new Answer(
                    request.start(),
                    request.end(),
                    Kind.STOPPED,
                    List.of(),
                    null,
                    null,
                    String.valueOf(e.getMessage()),
                    e);
        } catch (WikiGameException e) {
            return unplayed(request.start(), request.end(), Kind.of(e), String.valueOf(e.getMessage()));
        }
    }

    static Answer unplayed(String start, String end, Kind kind, String message) {
        return new Answer(start, end, kind, List.of(), null, null, message, null);
    }

    private static Answer played(
            GameRequest request,
            List<String> path,
            @Nullable ShortestPaths all,
            Provenance provenance,
            boolean unreachable) {
        String none = unreachable
                ? "There is no path."
                : "There is no path within " + Subcommand.counted(request.maxDepth(), "click") + ".";
        return new Answer(
                request.start(),
                request.end(),
                path.isEmpty() ? Kind.NO_PATH : Kind.FOUND,
                path,
                all,
                provenance,
                path.isEmpty() ? none : "",
                null);
    }

    ObjectNode toJson() {
        ObjectNode json = JsonNodeFactory.instance
                .objectNode()
                .put("start", start)
                .put("end", end)
                .put("outcome", kind.word);
        if (kind == Kind.FOUND) {
            path.forEach(json.put("clicks", path.size() - 1).putArray("path")::add);
        }
        if (stop != null) {
            json.put("fewestClicksPossible", stop.fewestClicksPossible());
            if (!stop.bestPath().isEmpty()) {
                stop.bestPath().forEach(json.putArray("bestPath")::add);
            }
        }
        if (all != null) {
            json.put("count", all.count().toString());
        }
        if (provenance != null && guarantee().isPresent()) {
            json.put("freshness", provenance.freshness().name().toLowerCase(Locale.ROOT));
            json.put("snapshotDate", provenance.snapshotDate().orElseThrow().toString());
        }
        return provenance == null ? json.put("message", message) : json;
    }

    /** Describes the best path of a game that was stopped, if it had one. */
    Optional<String> unproven() {
        return Optional.ofNullable(stop)
                .map(SearchLimitException::bestPath)
                .filter(best -> !best.isEmpty())
                .map(best -> String.join(" -> ", best) + " (" + Subcommand.counted(best.size() - 1, "click")
                        + ", not proven shortest)");
    }

    /** Says what a snapshot's answer is worth after a live source was asked about it. */
    Optional<String> guarantee() {
        if (provenance == null) {
            return Optional.empty();
        }
        String date = provenance.snapshotDate().map(LocalDate::toString).orElse("");
        return switch (provenance.freshness()) {
            case CONFIRMED ->
                Optional.of("Clickable now, and shortest among the links of " + date + " that still exist.");
            case UNCONFIRMED ->
                Optional.of("Unconfirmed: that was so on " + date + ", and the live source did not answer.");
            case LIVE, SNAPSHOT -> Optional.empty();
        };
    }

    enum Kind {
        FOUND("found", Exit.DONE),
        NO_PATH("no-path", Exit.NO_PATH),
        STOPPED("stopped", Exit.FAILED),
        MISSING("missing", Exit.BAD_INPUT),
        INVALID("invalid", Exit.BAD_INPUT),
        FAILED("failed", Exit.FAILED);

        final String word;
        final int exit;

        Kind(String word, int exit) {
            this.word = word;
            this.exit = exit;
        }

        static Kind of(WikiGameException failure) {
            if (failure instanceof PageNotFoundException) {
                return MISSING;
            }
            if (failure instanceof InvalidTitleException) {
                return INVALID;
            }
            return failure instanceof SearchLimitException ? STOPPED : FAILED;
        }
    }
}
