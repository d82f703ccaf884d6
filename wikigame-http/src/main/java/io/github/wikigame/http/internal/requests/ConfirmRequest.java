package io.github.wikigame.http.internal.requests;

import io.github.wikigame.http.internal.client.ApiReply;
import io.github.wikigame.http.internal.client.ArticleSpaces;
import io.github.wikigame.http.internal.client.Continuation;
import io.github.wikigame.http.internal.client.Parameters;
import io.github.wikigame.internal.Batches;
import io.github.wikigame.internal.question.Link;
import io.github.wikigame.internal.question.Links;
import io.github.wikigame.internal.question.Question;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Asks which links can be clicked. It gets the pages' state, their direct links and their redirects at once, which leaves
 * only links to redirects.
 *
 * @param open the links that earlier replies have not settled
 */
record ConfirmRequest(Question.Confirm asked, List<Link> open, Continuation at) implements ApiRequest<Links> {
    @Override
    public List<String> titles() {
        return asked.titles();
    }

    @Override
    public Parameters parameters(ArticleSpaces spaces) {
        return Parameters.about(titles(), at)
                .with("prop", "info")
                .withLinksTo(asked.targets())
                .withRedirects(spaces);
    }

    @Override
    public Links read(ApiReply reply, ArticleSpaces spaces) {
        List<ApiReply.Item> articles = reply.covering(titles()).existing(titles()).stream()
                .filter(spaces::holdsArticle)
                .toList();
        Map<String, String> alive =
                ApiRequest.asNames(articles.stream().map(ApiReply.Item::title).toList());
        Set<Link> direct = Set.copyOf(ApiRequest.linksTo(alive, articles));
        Question.Confirm left = new Question.Confirm(open.stream()
                .filter(link ->
                        alive.containsKey(link.from()) && alive.containsKey(link.to()) && !direct.contains(link))
                .toList());
        List<Question<Links>> followUps =
                testsOf(left.sources(), reply.redirectsTo(left.targets()).names());
        if (!left.links().isEmpty()) {
            followUps.addAll(at.followUps(reply, next -> new ConfirmRequest(asked, left.links(), next)));
        }
        return new Links(open.stream().filter(direct::contains).toList(), followUps);
    }

    /** For a few pages and many names, reading the pages' links takes fewer requests than testing 50 names at a time. */
    static List<Question<Links>> testsOf(List<String> sources, Map<String, String> redirects) {
        List<Map<String, String>> batches = Batches.of(redirects, Parameters.MAX_VALUES);
        List<Question<Links>> tests = new ArrayList<>();
        (batches.size() > 1 && sources.size() <= 2 * batches.size() ? List.of(redirects) : batches)
                .forEach(
                        names -> tests.add(new LinkTestRequest(sources, names, names.size() <= Parameters.MAX_VALUES)));
        return tests;
    }
}
