package io.github.wikigame.http;

import io.github.wikigame.http.internal.client.ApiClient;
import io.github.wikigame.http.internal.client.ArticleSpaces;
import io.github.wikigame.http.internal.client.Parameters;
import io.github.wikigame.http.internal.requests.ApiRequest;
import io.github.wikigame.http.internal.requests.TitleLookups;
import io.github.wikigame.internal.source.Abilities;
import io.github.wikigame.internal.source.AbstractSource;
import io.github.wikigame.internal.source.Answer;
import io.github.wikigame.internal.source.Call;
import io.github.wikigame.internal.source.Question;
import java.util.concurrent.CompletableFuture;

/** Joins the parts that find titles and read links into one source. */
final class HttpSource extends AbstractSource implements HttpWikiDataSource {

    private final ApiClient client;
    private final TitleLookups lookups;
    private final ArticleSpaces spaces;
    private final Abilities abilities;

    HttpSource(ApiClient client, ArticleSpaces spaces, String host, int concurrency) {
        this.client = client;
        this.lookups = new TitleLookups(client, spaces, host);
        this.spaces = spaces;
        this.abilities = Abilities.of(Parameters.MAX_VALUES, concurrency, Abilities.Lookups.PROVING)
                .testingNames(Parameters.MAX_VALUES);
    }

    @Override
    public Abilities abilities() {
        return abilities;
    }

    @Override
    public boolean knowsSelfLinks() {
        return true;
    }

    @Override
    protected CompletableFuture<? extends Answer> answer(Question<?> question, Call call) {
        if (question instanceof Question.Lookup lookup) {
            return lookups.resolve(lookup, call);
        }
        ApiRequest<?> request = ApiRequest.of(question);
        return client.query(request.parameters(spaces), call, reply -> request.read(reply, spaces));
    }

    @Override
    public void close() {
        client.close();
    }
}
