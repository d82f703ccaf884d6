package io.github.wikigame.web;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.wikigame.PageNotFoundException;
import io.github.wikigame.SearchLimitException;
import io.github.wikigame.WikiGameException;
import io.github.wikigame.WikiSourceException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Why a request got no answer, in words for a player. */
final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1;
    private static final Logger LOG = LoggerFactory.getLogger(Refusal.class);

    final int status;
    private final ObjectNode json = JsonNodeFactory.instance.objectNode();

    Refusal(int status, String error, String message) {
        super(message);
        this.status = status;
        json.put("error", error).put("message", message);
    }

    /** Words a failure. What the source said goes only to the log, since it names addresses that are the operator's. */
    static Refusal of(Throwable failure) {
        if (failure instanceof Refusal refusal) {
            return refusal;
        }
        if (failure instanceof PageNotFoundException missing) {
            Refusal refusal = new Refusal(404, "missing", "There is no article called “" + missing.title() + "”.");
            missing.suggestions()
                    .forEach(refusal.json.put("title", missing.title()).putArray("suggestions")::add);
            return refusal;
        }
        if (failure instanceof SearchLimitException stop) {
            return atLimit(stop.fewestClicksPossible());
        }

        if (failure instanceof UnsupportedOperationException) {
            return new Refusal(422, "unsupported", String.valueOf(failure.getMessage()));
        }
        if (failure instanceof WikiSourceException) {
            LOG.warn("The source failed: {}", failure.getMessage());
            return new Refusal(502, "failed", "The wiki did not answer, so nothing is known yet. Try again later.");
        }
        if (failure instanceof WikiGameException || failure instanceof IllegalArgumentException) {
            return new Refusal(400, "bad-request", String.valueOf(failure.getMessage()));
        }
        LOG.error("A request failed", failure);
        return new Refusal(500, "failed", "The server failed. Its log says why.");
    }

    static Refusal atLimit(int fewestClicks) {
        return new Refusal(
                504,
                "limit",
                "The search reached this server's limit before it knew the answer."
                        + (fewestClicks > 1 ? " Any path has at least " + fewestClicks + " clicks." : ""));
    }

    JsonNode toJson() {
        return json;
    }
}
