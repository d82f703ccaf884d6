package io.github.wikigame.http.internal.crawl;

import io.github.wikigame.http.internal.client.ApiClient;
import io.github.wikigame.http.internal.client.ApiReply;
import io.github.wikigame.http.internal.client.ArticleSpaces;
import io.github.wikigame.http.internal.client.Continuation;
import io.github.wikigame.http.internal.client.PageTexts;
import io.github.wikigame.http.internal.client.Parameters;
import io.github.wikigame.internal.Batches;
import io.github.wikigame.internal.Futures;
import io.github.wikigame.internal.crawl.Cursors;
import io.github.wikigame.internal.crawl.Page;
import io.github.wikigame.internal.crawl.PageBatch;
import io.github.wikigame.internal.crawl.PageQuery;
import io.github.wikigame.internal.crawl.Scope;
import io.github.wikigame.internal.source.Call;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;

/** The requests that answer a {@link PageQuery}. */
final class PageRequests {
    private final ApiClient client;
    private final PageTexts texts;
    private final Scope scope;
    private final ArticleSpaces spaces;
    private final Call call;

    PageRequests(ApiClient client, PageTexts texts, Scope scope, Call call) {
        this.client = client;
        this.texts = texts;
        this.scope = scope;
        this.spaces =
                new ArticleSpaces(List.copyOf(new TreeSet<>(scope.namespaces().keySet())));
        this.call = call;
    }

    PageBatch read(PageQuery query, String cursor) {
        if (query instanceof PageQuery.All) {
            return nextArticles(cursor);
        }
        Continuation at = Continuation.of(cursor);
        if (query instanceof PageQuery.Contents contents) {
            return contents(contents.titles(), at);
        }
        if (query instanceof PageQuery.Targets targets) {
            return send(
                    Parameters.about(targets.redirects(), at).with("redirects", "1"),
                    reply -> reply.covering(targets.redirects()).redirects().entrySet().stream()
                            .map(hop -> new Page(hop.getKey(), Page.Kind.REDIRECT, List.of(hop.getValue())))
                            .toList());
        }
        if (query instanceof PageQuery.Linkers linkers) {
            return linkers(linkers.names(), at);
        }
        if (query instanceof PageQuery.Included included) {
            return included(included.titles(), at);
        }
        return includers(((PageQuery.Includers) query).templates(), at);
    }

    private PageBatch contents(List<String> titles, Continuation at) {
        return send(withContents(Parameters.about(titles, at)), reply -> pagesOf(reply.covering(titles), at));
    }

    private PageBatch linkers(List<String> names, Continuation at) {
        return send(
                pointingTo(names, "linkshere", "lh", at),
                reply -> reply.covering(names).pages().stream()
                        .flatMap(target -> target.titles("linkshere").stream()
                                .map(title -> new Page(title, Page.Kind.ARTICLE, List.of(target.title()))))
                        .toList());
    }

    private PageBatch included(List<String> titles, Continuation at) {
        return send(
                pointingTo(titles, "transcludedin", "ti", at),
                reply -> reply.covering(titles).pages().stream()
                        .filter(page -> !page.list("transcludedin").isEmpty())
                        .map(page -> new Page(page.title(), Page.Kind.MISSING, List.of()))
                        .toList());
    }

    private PageBatch includers(List<String> templates, Continuation at) {
        return send(
                Parameters.about(templates, at)
                        .with("generator", "transcludedin")
                        .withRows("gti", spaces)
                        .with("prop", "info"),
                reply -> reply.pages().stream()
                        .filter(spaces::holdsArticle)
                        .map(page -> new Page(page.title(), ApiReply.time(page.node(), "touched")))
                        .toList());
    }

    private Parameters pointingTo(List<String> titles, String module, String prefix, Continuation at) {
        return Parameters.about(titles, at)
                .with("prop", module)
                .withRows(prefix, spaces)
                .with(prefix + "prop", "title")
                .with(prefix + "show", "!redirect");
    }

    /** Reads one batch of the list of all pages to its end. The cursor is a namespace's place, a colon and a title. */
    private PageBatch nextArticles(String cursor) {
        String[] position = (cursor.isEmpty() ? "0:" : cursor).split(":", 2);
        int place = Integer.parseInt(position[0]);
        List<PageBatch> replies = readBatch(at -> {
            Parameters parameters = Parameters.generating("allpages", at)
                    .with("gapnamespace", String.valueOf(spaces.numbers().get(place)))
                    .with("gapfilterredir", "nonredirects")
                    .with("gaplimit", scope.prose() ? String.valueOf(Parameters.MAX_VALUES) : "max");
            if (!position[1].isEmpty()) {
                parameters.with("gapcontinue", position[1]);
            }
            return send(withContents(parameters), reply -> pagesOf(reply, at));
        });
        String next = Continuation.of(replies.get(replies.size() - 1).cursor())
                .parameters()
                .get("gapcontinue");
        return new PageBatch(
                wholePages(replies),
                next != null ? place + ":" + next : place + 1 < spaces.numbers().size() ? (place + 1) + ":" : "");
    }

    /** Goes on while any of the pages' own lists does. */
    private static List<PageBatch> readBatch(Function<Continuation, PageBatch> request) {
        List<PageBatch> replies = new ArrayList<>();
        Cursors cursors = new Cursors();
        Continuation at = Continuation.START;
        PageBatch reply;
        do {
            reply = request.apply(at);
            replies.add(reply);
            at = Continuation.of(reply.cursor());
        } while (!Set.of("continue", "gapcontinue").containsAll(at.parameters().keySet())
                && cursors.goesOn(reply.cursor()));
        return replies;
    }

    /**
     * The wiki lists the batch anew for each reply. So when a page is made or deleted meanwhile, another that did not change
     * leaves or joins the batch halfway through its links. Those are read again.
     */
    private List<Page> wholePages(List<PageBatch> replies) {
        Map<String, Long> appearances = replies.stream()
                .flatMap(reply -> reply.pages().stream())
                .collect(Collectors.groupingBy(Page::title, Collectors.counting()));
        appearances.values().removeIf(count -> count == replies.size());
        List<Page> pieces = new ArrayList<>();
        replies.forEach(reply -> pieces.addAll(reply.pages()));
        pieces.removeIf(piece -> appearances.containsKey(piece.title()));
        for (List<String> titles : Batches.of(appearances.keySet(), Parameters.MAX_VALUES)) {
            readBatch(at -> contents(titles, at)).forEach(reply -> pieces.addAll(reply.pages()));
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

    private List<Page> pagesOf(ApiReply reply, Continuation at) {
        boolean allTexts = at.replies() == 0 && !reply.continuation().containsKey("rvcontinue");
        return reply.pages().stream()
                .filter(page -> !page.isInvalid())
                .map(page -> {
                    if (!page.exists() || !spaces.numbers().contains(page.namespace())) {
                        return new Page(page.title(), Page.Kind.MISSING, List.of());
                    }
                    return spaces.holdsArticle(page)
                            ? article(page, allTexts)
                            : new Page(page.title(), Page.Kind.REDIRECT, List.of());
                })
                .toList();
    }

    private Page article(ApiReply.Page page, boolean needsText) {
        List<String> links = page.titles("links");
        if (scope.prose() && (needsText || page.node().has("revisions"))) {
            // As in an XML dump, brackets round the page's own title are no link.
            links = texts.textOf(page).proseLinks(spaces.numbers()).stream()
                    .filter(title -> !title.equals(page.title()))
                    .toList();
        }
        return new Page(
                page.title(),
                Page.Kind.ARTICLE,
                links,
                page.titles("redirects"),
                page.titles("categories").stream()
                        .map(category -> category.substring(category.indexOf(':') + 1))
                        .toList(),
                page.node().path("pageprops").has("disambiguation"));
    }

    private PageBatch send(Parameters parameters, Function<ApiReply, List<Page>> reader) {
        return Futures.await(client.query(
                parameters,
                call,
                reply -> new PageBatch(reader.apply(reply), Continuation.cursorOf(reply.continuation()))));
    }
}
