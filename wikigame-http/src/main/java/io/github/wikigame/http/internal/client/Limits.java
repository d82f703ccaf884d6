package io.github.wikigame.http.internal.client;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.wikigame.internal.source.StaleAnswerException;

/** Follows whether the wiki grants {@code apihighlimits}. Each reply to a request for {@code max} rows tells. */
final class Limits {
    static final int USUAL_ROWS = 500;
    private static final int HIGH_VALUES = 500;

    private volatile boolean high;

    /** Returns the most values that a parameter takes, as far as is known. */
    int values() {
        return high ? HIGH_VALUES : Parameters.MAX_VALUES;
    }

    /** Takes a reply, which may be an error, and throws {@link StaleAnswerException} if it shows the right to be lost. */
    void learn(Parameters sent, JsonNode body) {
        // Older releases only warn, and answer for the first 50 values.
        boolean refused = isRefusal(body) || body.path("warnings").toString().contains("Too many values");
        int rows = rowsOf(body);
        boolean granted = !refused && (rows == 0 ? high : rows > USUAL_ROWS);
        high = granted;
        if (refused || (rows > 0 && !granted && sent.mostValues() > Parameters.MAX_VALUES)) {
            throw new StaleAnswerException("The wiki took fewer titles in a request than it had granted.");
        }
    }

    static boolean isRefusal(JsonNode body) {
        String code = body.at("/error/code").asText();
        return code.equals("toomanyvalues") || code.startsWith("too-many-");
    }

    /** Returns the most rows that a module of a reply could hold, or zero if it does not say. */
    static int rowsOf(JsonNode body) {
        int most = 0;
        for (JsonNode limit : body.path("limits")) {
            most = Math.max(most, limit.asInt());
        }
        return most;
    }
}
