package io.github.wikigame.http.internal.requests;

import io.github.wikigame.http.internal.client.ApiReply;
import io.github.wikigame.http.internal.client.ArticleSpaces;
import io.github.wikigame.http.internal.client.Continuation;
import io.github.wikigame.http.internal.client.Parameters;
import io.github.wikigame.internal.question.Pages;
import io.github.wikigame.internal.question.Question;
import java.util.List;
import java.util.stream.Collectors;

/** Asks for the articles that have some page ids. */
record SampleRequest(List<Integer> pageIds) implements ApiRequest<Pages> {
    @Override
    public List<String> titles() {
        return List.of();
    }

    @Override
    public Parameters parameters(ArticleSpaces spaces) {
        return Parameters.query()
                .with("pageids", pageIds.stream().map(String::valueOf).collect(Collectors.joining("|")))
                .with("prop", "info");
    }

    @Override
    public Pages read(ApiReply reply, ArticleSpaces spaces) {
        return articlesOrElse(0, reply, spaces);
    }

    /** Goes on with the namespace at an index if the reply has no article. */
    private static Pages articlesOrElse(int index, ApiReply reply, ArticleSpaces spaces) {
        List<String> articles = spaces.articlesAmong(reply.pages());
        boolean goesOn = articles.isEmpty() && index < spaces.numbers().size();
        return new Pages(articles, goesOn ? List.of(new FirstByTitle(index)) : List.of());
    }

    private record FirstByTitle(int index) implements ApiRequest<Pages> {
        @Override
        public List<String> titles() {
            return List.of();
        }

        @Override
        public Parameters parameters(ArticleSpaces spaces) {
            return Parameters.generating("allpages", Continuation.START)
                    .with("gapnamespace", String.valueOf(spaces.numbers().get(index)))
                    .with("gapfilterredir", "nonredirects")
                    .with("gaplimit", String.valueOf(Question.Sample.BY_TITLE));
        }

        @Override
        public Pages read(ApiReply reply, ArticleSpaces spaces) {
            return articlesOrElse(index + 1, reply, spaces);
        }
    }
}
