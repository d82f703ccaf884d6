package io.github.wikigame.http.internal.crawl;

import io.github.wikigame.http.internal.client.ApiClient;
import io.github.wikigame.http.internal.client.ApiReply;
import io.github.wikigame.http.internal.client.ArticleSpaces;
import io.github.wikigame.http.internal.client.Continuation;
import io.github.wikigame.http.internal.client.PageTexts;
import io.github.wikigame.http.internal.client.Parameters;
import io.github.wikigame.internal.Batches;
import io.github.wikigame.internal.Futures;
import io.github.wikigame.internal.crawl.CrawlQuestion.ListPages;
import io.github.wikigame.internal.crawl.CrawlQuestion.Listing;
import io.github.wikigame.internal.crawl.PageBatch;
import io.github.wikigame.internal.crawl.Scope;
import io.github.wikigame.internal.crawl.WikiPage;
import io.github.wikigame.internal.crawl.WikiPage.Kind;
import io.github.wikigame.internal.source.Call;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The requests that list pages, for one blocking call. */
record PageRequests(ApiClient client, PageTexts texts, Scope scope, ArticleSpaces spaces, Call call) {

    PageBatch read(ListPages question) {
        List<String> titles = question.titles();
        Continuation at = question.listing() == Listing.ALL ? Continuation.START : Continuation.of(question.cursor());

        return switch (question.listing()) {
            case ALL -> nextArticles(question.cursor());
            case CONTENTS -> contents(titles, at);
            case TARGETS ->
                send(Parameters.about(titles, at).with("redirects", "1"), at, reply -> targets(reply.covering(titles)));
            case LINKERS -> callers("linkshere", "lh", titles, at);
            case INCLUDERS -> callers("transcludedin", "ti", titles, at);
        };
    }

    private PageBatch contents(List<String> titles, Continuation at) {
        return send(
                withContents(Parameters.about(titles, at)),
                at,
                reply -> pagesOf(reply.covering(titles), at.replies() == 0));
    }

    private static Stream<WikiPage> targets(ApiReply reply) {
        return reply.redirects().entrySet().stream()
                .map(hop -> new WikiPage(hop.getKey(), Kind.REDIRECT, List.of(hop.getValue())));
    }

    private PageBatch callers(String module, String prefix, List<String> titles, Continuation at) {
        return send(
                Parameters.about(titles, at).withCallers(module, prefix, spaces),
                at,
                reply -> reply.covering(titles).pages().stream()
                        .flatMap(target -> target.titles(module).stream()
                                .map(title -> new WikiPage(title, Kind.ARTICLE, List.of(target.title())))));
    }

    /** Reads one batch of the list of all pages to its end. The cursor is a namespace's place, a colon and a continuation. */
    private PageBatch nextArticles(String cursor) {
        String[] position = (cursor.isEmpty() ? "0:" : cursor).split(":", 2);
        int place = Integer.parseInt(position[0]);
        Continuation start = Continuation.of(position[1]);
        List<PageBatch> replies = readBatch(start, at -> {
            Parameters parameters = Parameters.generating("allpages", at)
                    .with("gapnamespace", String.valueOf(spaces.numbers().get(place)))
                    .with("gapfilterredir", "nonredirects")
                    // In miser mode redirects count against the limit, so 50 titles would bring far fewer texts.
                    .with("gaplimit", "max");
            return send(withContents(parameters), at, reply -> pagesOf(reply, at.equals(start)));
        });
        String next = replies.get(replies.size() - 1).cursor();
        int nextPlace = next.isEmpty() ? place + 1 : place;
        return new PageBatch(wholePages(replies), nextPlace < spaces.numbers().size() ? nextPlace + ":" + next : "");
    }

    /** Goes on while any of the pages' own lists does. */
    private static List<PageBatch> readBatch(Continuation start, Function<Continuation, PageBatch> request) {
        List<PageBatch> replies = new ArrayList<>();
        Continuation at = start;
        do {
            PageBatch reply = request.apply(at);
            replies.add(reply);
            at = Continuation.of(reply.cursor());
        } while (!Set.of("continue", "gapcontinue").containsAll(at.parameters().keySet()));
        return replies;
    }

    /**
     * The wiki lists the batch anew for each reply. So when a page is made or deleted meanwhile, another that did not change
     * leaves or joins the batch halfway through its links. Those are read again.
     */
    private List<WikiPage> wholePages(List<PageBatch> replies) {
        Map<String, Long> appearances = replies.stream()
                .flatMap(reply -> reply.pages().stream())
                .collect(Collectors.groupingBy(WikiPage::title, Collectors.counting()));
        appearances.values().removeIf(count -> count == replies.size());
        List<WikiPage> pieces = new ArrayList<>();
        replies.forEach(reply -> pieces.addAll(reply.pages()));
        pieces.removeIf(piece -> appearances.containsKey(piece.title()));
        for (List<String> titles : Batches.of(appearances.keySet(), Parameters.MAX_VALUES)) {
            readBatch(Continuation.START, at -> contents(titles, at)).forEach(reply -> pieces.addAll(reply.pages()));
        }
        return PageBatch.joined(pieces);
    }

    private Parameters withContents(Parameters parameters) {
        parameters.with("prop", "info").withRedirects(spaces);
        if (scope.prose()) {
            PageTexts.withText(parameters);
        } else {
            parameters.adding("prop", "links").withRows("pl", spaces);
        }
        if (scope.categories()) {
            parameters.adding("prop", "categories").with("cllimit", "max");
        }
        if (scope.disambiguation()) {
            parameters.adding("prop", "pageprops").with("ppprop", "disambiguation");
        }
        return parameters;
    }

    private Stream<WikiPage> pagesOf(ApiReply reply, boolean firstOfBatch) {
        boolean allTexts = firstOfBatch && !reply.continuation().containsKey("rvcontinue");
        return reply.pages().stream().filter(page -> !page.isInvalid()).map(page -> {
            if (spaces.holdsArticle(page)) {
                return article(page, allTexts);
            }
            boolean redirect = page.exists() && spaces.numbers().contains(page.namespace());
            return new WikiPage(page.title(), redirect ? Kind.REDIRECT : Kind.MISSING, List.of());
        });
    }

    private WikiPage article(ApiReply.Item page, boolean needsText) {
        List<String> links = page.titles("links");
        // A text for which the reply has no room leaves an empty list, and comes in a later one.
        if (scope.prose() && (needsText || !page.list("revisions").isEmpty())) {
            // As in an XML dump, brackets round the page's own title are no link.
            links = texts.textOf(page).proseLinks(spaces.numbers()).stream()
                    .filter(title -> !title.equals(page.title()))
                    .toList();
        }
        return new WikiPage(
                page.title(),
                Kind.ARTICLE,
                links,
                page.titles("redirects"),
                page.titles("categories").stream()
                        .map(category -> category.substring(category.indexOf(':') + 1))
                        .toList(),
                page.node().path("pageprops").has("disambiguation"));
    }

    private PageBatch send(Parameters parameters, Continuation at, Function<ApiReply, Stream<WikiPage>> reader) {
        return Futures.await(client.query(
                parameters, call, reply -> new PageBatch(reader.apply(reply).toList(), at.cursorAfter(reply))));
    }
}
