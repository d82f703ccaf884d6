package io.github.wikigame.examples.race;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.wikigame.GameRequest;
import io.github.wikigame.cli.console.Status;
import java.util.OptionalInt;

/**
 * How one entrant did in one game. Reaching a limit is a result, and a failure loses no other lap.
 *
 * @param note what stands in place of a number of clicks, such as "over 200 calls"
 */
record Lap(GameRequest game, String entrant, Status status, OptionalInt clicks, String note, long calls, long millis) {
    boolean isFinished() {
        return status == Status.FOUND || status == Status.NO_PATH;
    }

    String result() {
        return clicks.isPresent() ? String.valueOf(clicks.getAsInt()) : note;
    }

    String toJson() {
        ObjectNode json = JsonNodeFactory.instance
                .objectNode()
                .put("entrant", entrant)
                .put("start", game.start())
                .put("end", game.end());
        clicks.ifPresentOrElse(number -> json.put("clicks", number), () -> json.put("note", note));
        return json.put("calls", calls)
                .put("millis", millis)
                .put("outcome", status.word)
                .toString();
    }
}
