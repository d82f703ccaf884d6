package io.github.wikigame.http.internal.crawl;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.wikigame.http.internal.client.ApiReply;
import io.github.wikigame.http.internal.client.Continuation;
import io.github.wikigame.http.internal.client.Parameters;
import io.github.wikigame.internal.crawl.ChangeBatch;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Reads changes from the lists of revisions and log events, both in one request. Unlike the recent changes they are kept
 * for ever, and have the edits that scripts make in silence.
 */
final class ChangeLists {
    private static final Logger LOG = LoggerFactory.getLogger(ChangeLists.class);

    /** The events that can change a page without leaving a new revision under its title. */
    private static final Set<String> LOG_TYPES = Set.of("delete", "suppress", "move", "merge", "import");

    private ChangeLists() {}

    static Parameters ask(Parameters parameters, Instant since) {
        return parameters
                .with("list", "allrevisions|logevents")
                .with("arvstart", since.toString())
                .with("arvdir", "newer")
                .with("arvprop", "ids|timestamp")
                .with("arvlimit", "max")
                .with("lestart", since.toString())
                .with("ledir", "newer")
                .with("leprop", "ids|title|type|timestamp|details")
                .with("lelimit", "max");
    }

    static ChangeBatch read(ApiReply reply, Continuation at) {
        List<ChangeBatch.Change> changes = new ArrayList<>();
        Instant lastRevision = Instant.EPOCH;
        for (ApiReply.Item page : reply.list("allrevisions")) {
            for (ApiReply.Item revision : page.list("revisions")) {
                Instant time = ApiReply.time(revision.node(), "timestamp");
                changes.add(new ChangeBatch.Change(
                        "r" + revision.node().path("revid").asLong(), time, page.namespace(), page.title()));
                lastRevision = time.isAfter(lastRevision) ? time : lastRevision;
            }
        }
        Instant lastEvent = Instant.EPOCH;
        for (ApiReply.Item event : reply.list("logevents")) {
            lastEvent = ApiReply.time(event.node(), "timestamp");
            if (LOG_TYPES.contains(event.node().path("type").asText())) {
                addTitles(event, lastEvent, changes);
            }
        }
        Map<String, String> next = reply.continuation();
        Instant revisions = next.containsKey("arvcontinue") ? lastRevision : Instant.MAX;
        Instant events = next.containsKey("lecontinue") ? lastEvent : Instant.MAX;
        return new ChangeBatch(changes, revisions.isBefore(events) ? revisions : events, at.cursorAfter(reply));
    }

    /** A move and a merge are filed under the old title, and name the new one in their details. */
    private static void addTitles(ApiReply.Item event, Instant time, List<ChangeBatch.Change> changes) {
        String id = "l" + event.node().path("logid").asLong();
        if (!event.node().has("title")) {
            LOG.warn("The wiki hides which page its log event of {} is about. Crawl it again to be sure.", time);
            return;
        }
        changes.add(new ChangeBatch.Change(id, time, event.namespace(), event.title()));
        JsonNode details = event.node().path("params");
        for (String other : List.of("target", "dest")) {
            if (details.has(other + "_title")) {
                changes.add(new ChangeBatch.Change(
                        id + "+", time, details.path(other + "_ns").asInt(), ApiReply.text(details, other + "_title")));
            }
        }
    }
}
