package io.github.wikigame.http.internal.requests;

import io.github.wikigame.http.internal.client.ApiReply;
import io.github.wikigame.http.internal.client.ArticleSpaces;
import io.github.wikigame.http.internal.client.Continuation;
import io.github.wikigame.http.internal.client.Parameters;
import io.github.wikigame.internal.question.Link;
import io.github.wikigame.internal.question.Links;
import java.util.List;
import java.util.Map;

/**
 * Asks which titles link to which names.
 *
 * @param filtered whether the server picks the links out, which it does for a batch of names at most, and by walking their
 *     backlinks; if not, the titles' links are read whole
 */
record LinkTestRequest(List<String> titles, Map<String, String> names, boolean filtered, Continuation at)
        implements ApiRequest<Links> {
    LinkTestRequest(List<String> titles, Map<String, String> names, boolean filtered) {
        this(titles, names, filtered, Continuation.START);
    }

    @Override
    public Parameters parameters(ArticleSpaces spaces) {
        Parameters parameters =
                Parameters.about(titles, at).with("prop", "info|links").withRows("pl", spaces);
        return filtered ? parameters.withTitles("pltitles", names.keySet()) : parameters;
    }

    @Override
    public Links read(ApiReply reply, ArticleSpaces spaces) {
        return new Links(links(reply), at.followUps(reply, this::from));
    }

    @Override
    public int weight() {
        return titles.size() + names.size();
    }

    List<Link> links(ApiReply reply) {
        reply.checkNotRenamed(titles);
        return ApiRequest.linksTo(names, reply.covering(titles).existing(titles));
    }

    LinkTestRequest from(Continuation next) {
        return new LinkTestRequest(titles, names, filtered, next);
    }
}
