package io.github.wikigame.http;

import io.github.wikigame.internal.Abilities;
import io.github.wikigame.internal.Answer;
import io.github.wikigame.internal.Call;
import io.github.wikigame.internal.Direction;
import io.github.wikigame.internal.Question;
import io.github.wikigame.internal.ReaderSource;

/** Joins the parts that find titles and read links into one source. */
final class HttpSource extends ReaderSource implements HttpWikiDataSource {
    /** The most values that the API takes in one parameter. */
    static final int BATCH = 50;

    private final ApiClient client;
    private final TitleLookups lookups;
    private final ArticleSpaces spaces;
    private final Abilities abilities;

    HttpSource(ApiClient client, ArticleSpaces spaces, String host, int concurrency) {
        this.client = client;
        this.lookups = new TitleLookups(client, spaces, host);
        this.spaces = spaces;
        this.abilities = new Abilities(BATCH, concurrency, BATCH, 0, 1);
    }

    @Override
    public Abilities abilities() {
        return abilities;
    }

    @Override
    public Answer answer(Question<?> question, Call call) {
        if (question instanceof Question.Lookup lookup) {
            return lookups.resolve(lookup, call);
        }
        ApiRequest<?> request = requestFor(question);
        return client.query(request.parameters(spaces), call, reply -> request.read(reply, spaces));
    }

    @Override
    public void close() {
        client.close();
    }

    private static ApiRequest<?> requestFor(Question<?> question) {
        if (question instanceof Question.Expand expand) {
            return expand.direction() == Direction.FORWARD
                    ? new LinksRequest(expand.titles(), expand.lookAhead(), Continuation.START)
                    : new BacklinksRequest(ApiRequest.asNames(expand.titles()), true);
        }
        if (question instanceof Question.LinksTo test) {
            return new LinkTestRequest(test.titles(), test.names(), !test.hub());
        }
        if (question instanceof Question.RedirectsTo redirects) {
            return new RedirectsRequest(redirects.titles(), Continuation.START);
        }
        if (question instanceof Question.Confirm confirm) {
            return new ConfirmRequest(confirm, confirm.links(), Continuation.START);
        }
        return (ApiRequest<?>) question;
    }
}
