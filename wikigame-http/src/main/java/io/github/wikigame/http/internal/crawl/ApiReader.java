package io.github.wikigame.http.internal.crawl;

import static java.util.concurrent.CompletableFuture.completedFuture;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.wikigame.WikiSourceException;
import io.github.wikigame.http.internal.client.ApiClient;
import io.github.wikigame.http.internal.client.ApiReply;
import io.github.wikigame.http.internal.client.ArticleSpaces;
import io.github.wikigame.http.internal.client.Continuation;
import io.github.wikigame.http.internal.client.PageTexts;
import io.github.wikigame.http.internal.client.Parameters;
import io.github.wikigame.internal.crawl.CrawlQuestion;
import io.github.wikigame.internal.crawl.Scope;
import io.github.wikigame.internal.crawl.Survey;
import io.github.wikigame.internal.pacing.UserAgent;
import io.github.wikigame.internal.question.Answer;
import io.github.wikigame.internal.source.Call;
import java.net.URI;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Answers a crawl's questions through the API. */
public record ApiReader(ApiClient client, PageTexts texts, ArticleSpaces spaces, URI api, boolean prose) {
    /** Gets the kind of answer that the question names. */
    public CompletableFuture<? extends Answer> answer(CrawlQuestion<?> question, Call call) {
        if (question instanceof CrawlQuestion.ListPages list) {
            ArticleSpaces listed = ArticleSpaces.of(list.scope().namespaces().keySet());
            return completedFuture(new PageRequests(client, texts, list.scope(), listed, call).read(list));
        }
        if (question instanceof CrawlQuestion.ListChanges list) {
            Continuation at = Continuation.of(list.cursor());
            return client.query(
                    ChangeLists.ask(Parameters.query(at), list.since()), call, reply -> ChangeLists.read(reply, at));
        }
        List<String> sample = question.titles();
        Parameters parameters = (sample.isEmpty() ? Parameters.query() : Parameters.about(sample, Continuation.START))
                .with("curtimestamp", "1");
        PageTexts.withSite(parameters).adding("siprop", "statistics").adding("meta", "userinfo");
        Instant since = ((CrawlQuestion.Identify) question).since();
        return client.query(
                since == null ? parameters : ChangeLists.ask(parameters, since),
                call,
                reply -> survey(reply.covering(sample)));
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
        JsonNode general = reply.part("general");
        boolean wikimedia = UserAgent.isWikimedia(api)
                || UserAgent.isWikimedia(general.path("servername").asText());

        return new Survey(
                ApiReply.text(general, "wikiid"),
                reply.time(),
                reply.time(),
                namespaces,
                new Scope(ofArticles, prose, true, true),
                reply.part("statistics").path("articles").asLong(),
                false,
                wikimedia,
                reply.pages().stream()
                        .filter(page -> !page.exists())
                        .map(ApiReply.Item::title)
                        .toList(),
                ChangeLists.read(reply, Continuation.START),
                texts.capitals(),
                general.path("mainpage").textValue(),
                articleBase(general),
                client.sendsAuthorization() || !reply.part("userinfo").has("anon"));
    }

    /** A wiki that answers both HTTP and HTTPS gives its server without a scheme. */
    private @Nullable String articleBase(JsonNode general) {
        String server = general.path("server").asText();
        String path = general.path("articlepath").asText();
        return path.endsWith("$1")
                ? (server.startsWith("//") ? api.getScheme() + ":" : "") + server + path.replace("$1", "")
                : null;
    }
}
