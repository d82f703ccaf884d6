package io.github.wikigame.http.internal.requests;

import io.github.wikigame.http.internal.client.ApiReply;
import io.github.wikigame.http.internal.client.ArticleSpaces;
import io.github.wikigame.http.internal.client.Continuation;
import io.github.wikigame.http.internal.client.Parameters;
import io.github.wikigame.internal.Batches;
import io.github.wikigame.internal.question.Link;
import io.github.wikigame.internal.question.Neighbours;
import io.github.wikigame.internal.question.Question;
import io.github.wikigame.internal.question.Redirects;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Asks for the articles that some titles link to, and which of those link to the names of a look-ahead. */
record LinksRequest(List<String> titles, Map<String, String> lookAhead, Continuation at)
        implements ApiRequest<Neighbours> {
    @Override
    public Parameters parameters(ArticleSpaces spaces) {
        Parameters parameters = Parameters.about(titles, at)
                .with("generator", "links")
                .withRows("gpl", spaces)
                .with("redirects", "1");
        return lookAhead.isEmpty() ? parameters : parameters.withLinksTo(lookAhead.keySet());
    }

    @Override
    public Neighbours read(ApiReply reply, ArticleSpaces spaces) {
        reply.checkNotRenamed(titles);
        Map<String, String> redirects = reply.redirects();
        List<ApiReply.Item> articles = reply.pages().stream()
                .filter(page -> spaces.holdsArticle(page) && !redirects.containsKey(page.title()))
                .toList();
        Map<String, List<String>> redirectsTo =
                redirects.keySet().stream().sorted().collect(Collectors.groupingBy(redirects::get));
        Map<String, List<String>> reached = new LinkedHashMap<>();
        Map<String, String> doubtful = new TreeMap<>();
        for (ApiReply.Item article : articles) {
            String title = article.title();
            List<String> names = List.copyOf(redirectsTo.getOrDefault(title, List.of()));
            if (names.stream().anyMatch(redirectsTo::containsKey)) {
                doubtful.put(title, title);
                names.forEach(name -> doubtful.put(name, title));
            } else {
                reached.put(title, names);
            }
        }
        List<Link> onward = ApiRequest.linksTo(lookAhead, articles);
        List<Link> onwardIfReached = onward.stream()
                .filter(link -> doubtful.containsKey(link.from()))
                .toList();
        List<Question<Neighbours>> followUps = at.followUps(reply, next -> new LinksRequest(titles, lookAhead, next));
        Batches.of(doubtful, Parameters.MAX_VALUES)
                .forEach(names ->
                        followUps.add(new ChainEnds(new LinkTestRequest(titles, names, true), onwardIfReached)));
        return new Neighbours(List.of(), reached, onward, Redirects.UNKNOWN, followUps);
    }

    @Override
    public int weight() {
        return titles.size() + lookAhead.size();
    }

    /** The API follows a double redirect, and does not say whether its end was also linked in a way that counts. */
    private record ChainEnds(LinkTestRequest test, List<Link> onward) implements ApiRequest<Neighbours> {
        @Override
        public List<String> titles() {
            return test.titles();
        }

        @Override
        public Parameters parameters(ArticleSpaces spaces) {
            return test.parameters(spaces);
        }

        @Override
        public Neighbours read(ApiReply reply, ArticleSpaces spaces) {
            return new Neighbours(
                    test.links(reply),
                    Map.of(),
                    onward,
                    Redirects.UNKNOWN,
                    test.at().followUps(reply, next -> new ChainEnds(test.from(next), onward)));
        }
    }
}
