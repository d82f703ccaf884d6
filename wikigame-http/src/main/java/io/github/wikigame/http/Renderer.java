package io.github.wikigame.http;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.wikigame.PageNotFoundException;
import io.github.wikigame.WikiSourceException;
import io.github.wikigame.http.internal.client.ApiClient;
import io.github.wikigame.http.internal.client.ApiReply;
import io.github.wikigame.http.internal.client.ArticleSpaces;
import io.github.wikigame.http.internal.client.Continuation;
import io.github.wikigame.http.internal.client.PageTexts;
import io.github.wikigame.http.internal.client.Parameters;
import io.github.wikigame.internal.Futures;
import io.github.wikigame.internal.source.Call;
import io.github.wikigame.internal.title.Titles;
import io.github.wikigame.internal.wikitext.RenderedLinks;
import io.github.wikigame.internal.wikitext.Wikitext;
import java.net.URI;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Fetches an article's HTML, and what its links stand for. */
final class Renderer {
    private static final Logger LOG = LoggerFactory.getLogger(Renderer.class);

    private final ApiClient client;
    private final PageTexts texts;
    private final ArticleSpaces spaces;
    private final URI api;
    private volatile @Nullable Site site;

    Renderer(ApiClient client, PageTexts texts, ArticleSpaces spaces, URI api) {
        this.client = client;
        this.texts = texts;
        this.spaces = spaces;
        this.api = api;
    }

    /** Takes an article's own title, and whether only the prose's links are to lead anywhere. */
    RenderedPage render(String title, boolean prose) {
        Site known = Futures.await(site(Call.blocking()));
        Map<String, String> articles = articlesByName(title);
        String html = prose
                ? withProseLinksOnly(title, name -> !title.equals(articles.getOrDefault(name, title)), known)
                : Futures.await(html(parse().with("page", title), Call.blocking()));
        return new RenderedPage(title, html, known, articles);
    }

    /** Finds a link on the page as the wiki shows it. Some wikis refuse to render, and the link is known to exist anyway. */
    CompletableFuture<Optional<Wikitext.Mention>> mention(String title, Predicate<String> names, Call call) {
        CompletableFuture<Optional<Wikitext.Mention>> found = site(call)
                .thenCompose(known -> html(parse().with("page", title), call)
                        .thenApply(html -> new RenderedLinks(html, known.addresses()::nameIn).mention(names)));
        return Futures.recover(found, WikiSourceException.class, failure -> {
            LOG.warn("A template's link on {} stays without its label: {}", Titles.quote(title), failure.getMessage());
            return CompletableFuture.completedFuture(Optional.empty());
        });
    }

    /** The legacy parser's HTML does not tell a template's links from the prose's, so the wiki is given a marked text. */
    private String withProseLinksOnly(String title, Predicate<String> names, Site known) {
        Wikitext text = Futures.await(texts.some(List.of(title), Call.blocking()))
                .texts()
                .get(title);
        if (text == null) {
            throw new PageNotFoundException(title);
        }
        Parameters marked =
                parse().with("title", title).with("text", text.markingProseLinks(names, RenderedLinks.PROSE_MARK));
        return new RenderedLinks(Futures.await(html(marked, Call.blocking())), known.addresses()::nameIn)
                .withProseOnly(names);
    }

    private static Parameters parse() {
        return Parameters.action("parse")
                .with("prop", "text")
                .with("disableeditsection", "1")
                .with("disablelimitreport", "1");
    }

    private CompletableFuture<String> html(Parameters parse, Call call) {
        return client.request(parse, call, body -> ApiReply.text(body.path("parse"), "text"));
    }

    /** Generating the links resolves 500 in a request, where naming them would resolve 50. */
    private Map<String, String> articlesByName(String title) {
        Map<String, String> articles = new HashMap<>(Map.of(title, title));
        Optional<Continuation> next = Optional.of(Continuation.START);
        while (next.isPresent()) {
            Continuation at = next.get();
            Parameters links = Parameters.about(List.of(title), at)
                    .with("generator", "links")
                    .withRows("gpl", spaces)
                    .with("redirects", "1");
            next = query(links, reply -> {
                Stream.concat(reply.pages().stream().map(ApiReply.Item::title), reply.redirects().keySet().stream())
                        .forEach(name -> Optional.ofNullable(spaces.articleFor(reply, name))
                                .ifPresent(article -> articles.put(name, article.title())));
                return at.after(reply);
            });
        }
        return articles;
    }

    private CompletableFuture<Site> site(Call call) {
        Site known = site;
        if (known != null) {
            return CompletableFuture.completedFuture(known);
        }
        return client.query(
                Parameters.query().with("meta", "siteinfo").with("siprop", "general|rightsinfo"), call, reply -> {
                    JsonNode general = reply.part("general");
                    JsonNode rights = reply.part("rightsinfo");
                    ArticleAddresses addresses = new ArticleAddresses(
                            api, general.path("server").asText(), ApiReply.text(general, "articlepath"));
                    Site read = new Site(
                            addresses,
                            ApiReply.text(general, "lang"),
                            general.path("rtl").asBoolean(),
                            new RenderedPage.Licence(
                                    rights.path("text").asText(""),
                                    addresses
                                            .webPage(rights.path("url").asText(""))
                                            .orElse(null)));
                    site = read;
                    return read;
                });
    }

    private <T> T query(Parameters parameters, Function<ApiReply, T> reader) {
        return Futures.await(client.query(parameters, Call.blocking(), reader));
    }

    /** What all pages of a wiki share. */
    record Site(ArticleAddresses addresses, String language, boolean rightToLeft, RenderedPage.Licence licence) {}
}
