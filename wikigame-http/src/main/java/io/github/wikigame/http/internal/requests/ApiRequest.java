package io.github.wikigame.http.internal.requests;

import io.github.wikigame.http.internal.client.ApiReply;
import io.github.wikigame.http.internal.client.ArticleSpaces;
import io.github.wikigame.http.internal.client.Continuation;
import io.github.wikigame.http.internal.client.Parameters;
import io.github.wikigame.internal.question.Answer;
import io.github.wikigame.internal.question.Direction;
import io.github.wikigame.internal.question.Link;
import io.github.wikigame.internal.question.Question;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;

/** One request about links or a class of pages, and how to read its reply. It is also how a follow-up is named to the search. */
public interface ApiRequest<A extends Answer> extends Question<A> {
    /** Returns the request that starts to answer a question. */
    static ApiRequest<?> of(Question<?> question) {
        if (question instanceof Question.Expand expand) {
            return expand.direction() == Direction.FORWARD
                    ? new LinksRequest(expand.titles(), expand.lookAhead(), Continuation.START)
                    : new BacklinksRequest(asNames(expand.titles()), true);
        }
        if (question instanceof Question.RecordedBacklinks recorded) {
            return new BacklinksRequest(asNames(recorded.titles()), false);
        }
        if (question instanceof Question.LinksTo test) {
            return new LinkTestRequest(test.titles(), test.names(), !test.hub());
        }
        if (question instanceof Question.RedirectsTo redirects) {
            return new RedirectsRequest(redirects.titles(), redirects.linkingTo(), Continuation.START);
        }
        if (question instanceof Question.Confirm confirm) {
            return new ConfirmRequest(confirm, confirm.links(), Continuation.START);
        }
        if (question instanceof Question.Members members) {
            return MembersRequest.of(members);
        }
        if (question instanceof Question.Sample sample) {
            return new SampleRequest(sample.pageIds());
        }
        return (ApiRequest<?>) question;
    }

    /** Returns what to send. */
    Parameters parameters(ArticleSpaces spaces);

    /** Returns what a reply says, and the requests that must follow it. */
    A read(ApiReply reply, ArticleSpaces spaces);

    /** Returns each article as its own name. */
    static Map<String, String> asNames(Collection<String> articles) {
        return articles.stream().collect(Collectors.toUnmodifiableMap(title -> title, title -> title));
    }

    /** Lists the pages' links to the names, as clicks. */
    static List<Link> linksTo(Map<String, String> names, List<ApiReply.Item> pages) {
        return pages.stream()
                .flatMap(page -> page.titles("links").stream()
                        .map(names::get)
                        .filter(Objects::nonNull)
                        .map(to -> new Link(page.title(), to)))
                .toList();
    }
}
