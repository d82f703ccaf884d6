package io.github.wikigame.http;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.wikigame.http.internal.client.ApiClient;
import io.github.wikigame.http.internal.client.ApiReply;
import io.github.wikigame.http.internal.client.ArticleSpaces;
import io.github.wikigame.http.internal.client.Continuation;
import io.github.wikigame.http.internal.client.Parameters;
import io.github.wikigame.internal.Futures;
import io.github.wikigame.internal.source.Call;
import java.net.URI;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Fetches an article's HTML, and what its links stand for. */
final class Renderer {
    private final ApiClient client;
    private final ArticleSpaces spaces;
    private final URI api;
    private volatile @Nullable Site site;

    Renderer(ApiClient client, ArticleSpaces spaces, URI api) {
        this.client = client;
        this.spaces = spaces;
        this.api = api;
    }

    /** Takes an article's own title. */
    RenderedPage render(String title) {
        Parameters parse = Parameters.action("parse")
                .with("page", title)
                .with("prop", "text")
                .with("disableeditsection", "1")
                .with("disablelimitreport", "1");
        String html = Futures.await(
                client.request(parse, Call.blocking(), body -> ApiReply.text(body.path("parse"), "text")));
        return new RenderedPage(title, html, site(), articlesByName(title));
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

    private Site site() {
        Site known = site;
        if (known == null) {
            known = query(Parameters.query().with("meta", "siteinfo"), reply -> {
                JsonNode general = reply.part("general");
                return new Site(
                        new ArticleAddresses(
                                api, general.path("server").asText(), ApiReply.text(general, "articlepath")),
                        ApiReply.text(general, "lang"),
                        general.path("rtl").asBoolean());
            });
            site = known;
        }
        return known;
    }

    private <T> T query(Parameters parameters, Function<ApiReply, T> reader) {
        return Futures.await(client.query(parameters, Call.blocking(), reader));
    }

    /** What all pages of a wiki share. */
    record Site(ArticleAddresses addresses, String language, boolean rightToLeft) {}
}
