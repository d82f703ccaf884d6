package io.github.wikigame.http;

import io.github.wikigame.internal.Query;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * One request about links, which is also how a follow-up is named to the search.
 *
 * @param titles the articles that the search asked about
 * @param names titles as they would be linked, each with the article that it stands for
 * @param continuation the parameters that the reply before this one gave, if there was one
 */
record LinkRequest(Kind kind, List<String> titles, Map<String, String> names, Map<String, String> continuation)
        implements Query {

    LinkRequest(Kind kind, List<String> titles, Map<String, String> names) {
        this(kind, titles, Map.copyOf(names), Map.of());
    }

    /** Returns a list that holds the request for the next reply, if there is one, and takes more. */
    List<Query> followUps(ApiReply reply) {
        Map<String, String> next = reply.continuation();
        if (!next.isEmpty() && next.equals(continuation)) {
            throw Setback.brokenReply("repeats its continuation");
        }
        return new ArrayList<>(next.isEmpty() ? List.of() : List.of(new LinkRequest(kind, titles, names, next)));
    }

    enum Kind {
        /** The articles that the titles link to, and which of those link to the names. */
        NEIGHBOURS,
        /** The pages that link to the titles, and the redirects to them. */
        BACKLINKS,
        /** The pages that link to the names, which are redirects. */
        ALIAS_BACKLINKS,
        /** Which titles link to which names. */
        TEST,
        /** The redirects to the names, for a test against them. */
        ALIASES
    }
}
