package io.github.wikigame.http;

import io.github.wikigame.internal.Question;
import io.github.wikigame.internal.Redirects;
import java.util.List;

/** Asks for the redirects to some articles. */
record RedirectsRequest(List<String> titles, Continuation at) implements ApiRequest<Redirects> {
    @Override
    public Parameters parameters(ArticleSpaces spaces) {
        return Parameters.about(titles, at).withRedirects(spaces);
    }

    @Override
    public Redirects read(ApiReply reply, ArticleSpaces spaces) {
        List<Question<Redirects>> followUps = at.followUps(reply, next -> new RedirectsRequest(titles, next));
        return new Redirects(reply.covering(titles).redirectsTo(titles).names(), followUps.isEmpty(), followUps);
    }
}
