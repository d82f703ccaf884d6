package io.github.wikigame.http.internal.requests;

import io.github.wikigame.http.internal.client.ApiReply;
import io.github.wikigame.http.internal.client.ArticleSpaces;
import io.github.wikigame.http.internal.client.Continuation;
import io.github.wikigame.http.internal.client.Parameters;
import io.github.wikigame.internal.question.Pages;
import io.github.wikigame.internal.question.Question;
import io.github.wikigame.internal.title.CategoryNames;
import io.github.wikigame.internal.title.Titles;
import java.util.List;

/** Asks for the articles of a class. They are generated, not listed, because only then does the reply mark redirects. */
interface MembersRequest extends ApiRequest<Pages> {
    static MembersRequest of(Question.Members members) {
        if (members instanceof Question.Category category) {
            return category.name().contains(":") ? new Prefixed(category.name()) : new InCategory(category.name());
        }
        if (members instanceof Question.Disambiguation) {
            return new Marked(Continuation.START);
        }
        throw new UnsupportedOperationException(
                "The API cannot tell the most linked pages. Play on a snapshot or a database, or ban them by title.");
    }

    @Override
    default List<String> titles() {
        return List.of();
    }

    private static boolean listsNothing(ApiReply reply, Continuation at) {
        return at.equals(Continuation.START)
                && reply.pages().isEmpty()
                && reply.continuation().isEmpty();
    }

    /** Asks whether what stands before a colon is the wiki's own word for Category, or a part of the name. */
    record Prefixed(String name) implements MembersRequest {
        @Override
        public Parameters parameters(ArticleSpaces spaces) {
            return Parameters.about(List.of(name), Continuation.START);
        }

        @Override
        public Pages read(ApiReply reply, ArticleSpaces spaces) {
            boolean hasNamespace = reply.covering(List.of(name)).pages().stream()
                    .anyMatch(page -> !page.isInvalid() && page.namespace() == CategoryNames.NAMESPACE);
            String bare = hasNamespace ? name.substring(name.indexOf(':') + 1).strip() : name;
            return new Pages(List.of(), List.of(new InCategory(bare)));
        }
    }

    /** Asks for a category under its first spelling, and under the next if that one is empty. */
    record InCategory(List<String> spellings, Continuation at) implements MembersRequest {
        InCategory(String name) {
            this(CategoryNames.spellings(name, text -> List.of(Titles.capitalised(text))), Continuation.START);
        }

        @Override
        public Parameters parameters(ArticleSpaces spaces) {
            return Parameters.generating("categorymembers", at)
                    .with("gcmtitle", "Category:" + spellings.get(0))
                    .withRows("gcm", spaces)
                    .with("prop", "info");
        }

        @Override
        public Pages read(ApiReply reply, ArticleSpaces spaces) {
            return new Pages(
                    spaces.articlesAmong(reply.pages()),
                    listsNothing(reply, at) && spellings.size() > 1
                            ? List.of(new InCategory(spellings.subList(1, spellings.size()), at))
                            : at.followUps(reply, next -> new InCategory(spellings, next)));
        }
    }

    /** Asks for the pages that are marked as disambiguation pages. */
    record Marked(Continuation at) implements MembersRequest {
        @Override
        public Parameters parameters(ArticleSpaces spaces) {
            return Parameters.generating("pageswithprop", at)
                    .with("gpwppropname", "disambiguation")
                    .with("gpwplimit", "max")
                    .with("prop", "info");
        }

        @Override
        public Pages read(ApiReply reply, ArticleSpaces spaces) {
            if (listsNothing(reply, at)) {
                throw new UnsupportedOperationException("The wiki marks no page as a disambiguation page, so it cannot"
                        + " tell them. That takes the extension Disambiguator. Ban them by category or by title.");
            }
            return new Pages(spaces.articlesAmong(reply.pages()), at.followUps(reply, Marked::new));
        }
    }
}
