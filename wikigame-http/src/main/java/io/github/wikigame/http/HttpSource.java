package io.github.wikigame.http;

import static java.util.Objects.requireNonNull;

import io.github.wikigame.http.internal.client.ApiClient;
import io.github.wikigame.http.internal.client.ArticleSpaces;
import io.github.wikigame.http.internal.client.PageTexts;
import io.github.wikigame.http.internal.client.Parameters;
import io.github.wikigame.http.internal.crawl.ApiReader;
import io.github.wikigame.http.internal.requests.ApiRequest;
import io.github.wikigame.http.internal.requests.HopFinder;
import io.github.wikigame.http.internal.requests.ProseRequests;
import io.github.wikigame.http.internal.requests.TextRequest;
import io.github.wikigame.http.internal.requests.TitleLookups;
import io.github.wikigame.internal.Futures;
import io.github.wikigame.internal.crawl.CrawlQuestion;
import io.github.wikigame.internal.crawl.Crawlable;
import io.github.wikigame.internal.question.Answer;
import io.github.wikigame.internal.question.Pages;
import io.github.wikigame.internal.question.Question;
import io.github.wikigame.internal.source.Abilities;
import io.github.wikigame.internal.source.AbstractSource;
import io.github.wikigame.internal.source.Call;
import io.github.wikigame.internal.source.Origin;
import io.github.wikigame.internal.source.SourceInfo;
import java.net.URI;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** Joins the parts that find titles and read links into one source. */
class HttpSource extends AbstractSource implements HttpWikiDataSource, Crawlable {

    private final ApiClient client;
    private final TitleLookups lookups;
    private final PageTexts texts;
    private final ArticleSpaces spaces;
    private final int concurrency;
    private final boolean prose;
    private final ApiReader reader;
    private final Renderer renderer;

    HttpSource(ApiClient client, ArticleSpaces spaces, URI api, int concurrency, boolean prose) {
        this.client = client;
        this.lookups = new TitleLookups(client, spaces, api.getHost(), prose);
        this.texts = new PageTexts(client, spaces);
        this.spaces = spaces;
        this.prose = prose;
        this.reader = new ApiReader(client, texts, spaces, api, prose);
        this.renderer = new Renderer(client, texts, spaces, api);
        this.concurrency = concurrency;
    }

    @Override
    public SourceInfo info() {
        Abilities abilities = Abilities.of(titlesPerQuestion(), concurrency, Abilities.Lookups.PROVING)
                .testingNames(client.maxTitles())
                .readingText(prose)
                .explaining()
                .sampling();
        return new SourceInfo(abilities, Origin.LIVE, this, prose, true);
    }

    /** The text of 500 pages would be a slow reply of many megabytes. */
    @Override
    public int titlesPerQuestion() {
        return prose ? Parameters.MAX_VALUES : client.maxTitles();
    }

    @Override
    protected CompletableFuture<? extends Answer> answer(Question<?> question, Call call) {
        if (question instanceof CrawlQuestion<?> crawl) {
            return reader.answer(crawl, call);
        }
        if (question instanceof Question.Lookup lookup) {
            return lookups.resolve(lookup, call);
        }
        if (question instanceof Question.Suggest typed) {
            return lookups.suggest(typed.text(), call).thenApply(titles -> new Pages(titles, List.of()));
        }
        if (question instanceof Question.Explain explain) {
            return new HopFinder(client, spaces, explain.clicks(), call).find(texts, renderer::mention);
        }
        if (question instanceof Question.Read read) {
            return texts.linksBehind(read.titles(), call);
        }
        Question<?> asked = prose ? ProseRequests.of(question) : question;
        if (asked instanceof TextRequest<?> request) {
            return texts.some(request.titles(), call).thenApply(batch -> request.read(batch, spaces));
        }
        ApiRequest<?> request = ApiRequest.of(asked);
        return client.query(request.parameters(spaces), call, reply -> request.read(reply, spaces));
    }

    @Override
    public RenderedPage render(String title) {
        Question.Lookup lookup = new Question.Lookup(List.of(title), true);
        return useNow(session -> renderer.render(
                requireNonNull(Futures.await(session.ask(lookup, Call.blocking()))
                        .articles()
                        .get(title)),
                prose));
    }

    @Override
    public void close() {
        client.close();
    }
}
