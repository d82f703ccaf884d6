package io.github.wikigame.http.internal.requests;

import io.github.wikigame.http.internal.client.ApiReply;
import io.github.wikigame.http.internal.client.ArticleSpaces;
import io.github.wikigame.http.internal.client.Continuation;
import io.github.wikigame.http.internal.client.Parameters;
import io.github.wikigame.internal.question.Redirects;
import java.util.List;
import java.util.Set;

/**
 * Asks for the redirects to some articles. Generating them as the backlinks of some names covers 500 in a request, and
 * naming them 50; any that the generator leaves out are named.
 *
 * @param titles the articles whose redirects are not all known yet
 * @param linkingTo the batches of names that are left, of which this request has the first
 */
record RedirectsRequest(List<String> titles, List<List<String>> linkingTo, Continuation at)
        implements ApiRequest<Redirects> {
    @Override
    public Parameters parameters(ArticleSpaces spaces) {
        Parameters parameters = linkingTo.isEmpty()
                ? Parameters.about(firstBatch(), at).with("prop", "info")
                : Parameters.about(linkingTo.get(0), at)
                        .with("generator", "linkshere")
                        .withRows("glh", spaces)
                        .with("glhshow", "!redirect");
        return parameters.withRedirects(spaces);
    }

    @Override
    public Redirects read(ApiReply reply, ArticleSpaces spaces) {
        reply.checkNotRenamed(titles);
        Redirects told = (linkingTo.isEmpty() ? reply.covering(firstBatch()) : reply).redirectsTo(Set.copyOf(titles));
        List<String> left = !told.complete()
                ? titles
                : linkingTo.isEmpty()
                        ? titles.subList(firstBatch().size(), titles.size())
                        : titles.stream()
                                .filter(title -> reply.page(title) == null)
                                .toList();
        if (left.isEmpty()) {
            return told;
        }
        RedirectsRequest next = at.after(reply)
                .map(position -> new RedirectsRequest(left, linkingTo, position))
                .orElseGet(() ->
                        new RedirectsRequest(left, linkingTo.stream().skip(1).toList(), Continuation.START));
        return new Redirects(told.names(), false, List.of(next));
    }

    private List<String> firstBatch() {
        return titles.subList(0, Math.min(titles.size(), Parameters.MAX_VALUES));
    }
}
