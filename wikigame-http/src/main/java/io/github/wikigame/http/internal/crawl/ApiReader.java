package io.github.wikigame.http.internal.crawl;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.wikigame.WikiSourceException;
import io.github.wikigame.http.internal.client.ApiClient;
import io.github.wikigame.http.internal.client.ApiReply;
import io.github.wikigame.http.internal.client.ArticleSpaces;
import io.github.wikigame.http.internal.client.Continuation;
import io.github.wikigame.http.internal.client.PageTexts;
import io.github.wikigame.http.internal.client.Parameters;
import io.github.wikigame.internal.Futures;
import io.github.wikigame.internal.crawl.Changes;
import io.github.wikigame.internal.crawl.PageBatch;
import io.github.wikigame.internal.crawl.PageQuery;
import io.github.wikigame.internal.crawl.Scope;
import io.github.wikigame.internal.crawl.Survey;
import io.github.wikigame.internal.crawl.WikiReader;
import io.github.wikigame.internal.pacing.UserAgent;
import io.github.wikigame.internal.source.Call;
import java.net.URI;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Reads a wiki through its API. */
public final class ApiReader implements WikiReader {

    private final ApiClient client;
    private final PageTexts texts;
    private final ArticleSpaces spaces;
    private final URI api;
    private final boolean prose;

    /** Takes the source's parts and settings. */
    public ApiReader(ApiClient client, PageTexts texts, ArticleSpaces spaces, URI api, boolean prose) {
        this.client = client;
        this.texts = texts;
        this.spaces = spaces;
        this.api = api;
        this.prose = prose;
    }

    @Override
    public Survey survey(@Nullable Instant since, List<String> sample, Call call) {
        Parameters parameters = (sample.isEmpty() ? Parameters.query() : Parameters.about(sample, Continuation.START))
                .with("curtimestamp", "1")
                .with("meta", "siteinfo")
                .with("siprop", PageTexts.SITE_PROPERTIES + "|statistics");
        if (since != null) {
            ChangeLists.ask(parameters, since);
        }
        return Futures.await(client.query(parameters, call, reply -> survey(reply.covering(sample))));
    }

    @Override
    public Changes changes(Instant since, String cursor, Call call) {
        return Futures.await(client.query(
                ChangeLists.ask(Parameters.query(Continuation.of(cursor)), since), call, ChangeLists::read));
    }

    @Override
    public PageBatch read(PageQuery query, Scope scope, String cursor, Call call) {
        return new PageRequests(client, texts, scope, call).read(query, cursor);
    }

    private Survey survey(ApiReply reply) {
        Map<Integer, String> namespaces = new TreeMap<>();
        texts.learn(reply).stream()
                .filter(namespace -> namespace.number() >= 0)
                .forEach(namespace -> namespaces.put(namespace.number(), namespace.name()));
        if (!namespaces.keySet().containsAll(spaces.numbers())) {
            throw new WikiSourceException(api + " does not have all of the namespaces " + spaces.numbers()
                    + ". Choose among " + namespaces.keySet() + ".");
        }
        Map<Integer, String> ofArticles = new TreeMap<>(namespaces);
        ofArticles.keySet().retainAll(spaces.numbers());
        boolean wikimedia = UserAgent.isWikimedia(api)
                || UserAgent.isWikimedia(
                        reply.part("general").path("servername").asText());
        JsonNode statistics = reply.part("statistics");
        return new Survey(
                ApiReply.text(reply.part("general"), "wikiid"),
                reply.time(),
                namespaces,
                new Scope(ofArticles, prose, true, true),
                statistics.path("articles").asLong(),
                // Wikimedia's queue is outside MediaWiki, which cannot count it.
                wikimedia ? Survey.UNKNOWN_JOBS : statistics.path("jobs").asLong(Survey.UNKNOWN_JOBS),
                wikimedia,
                reply.pages().stream()
                        .filter(page -> !page.exists())
                        .map(ApiReply.Page::title)
                        .toList(),
                ChangeLists.read(reply));
    }
}
