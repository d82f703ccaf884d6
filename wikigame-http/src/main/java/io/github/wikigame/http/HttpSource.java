package io.github.wikigame.http;

import io.github.wikigame.internal.Call;
import io.github.wikigame.internal.Lookup;
import io.github.wikigame.internal.Query;
import io.github.wikigame.internal.ReaderSource;
import io.github.wikigame.internal.Reply;
import io.github.wikigame.internal.Resolution;

/** Joins the parts that find titles and read links into one source. */
final class HttpSource extends ReaderSource implements HttpWikiDataSource {
    /** The most values that the API takes in one parameter. */
    static final int BATCH = 50;

    /** A forward request also looks ahead, and never runs into a hub. */
    private static final double FORWARD_COST = 1.0 / 3;

    private final ApiClient client;
    private final TitleLookups lookups;
    private final LinkRequests links;
    private final Abilities abilities;

    HttpSource(ApiClient client, ArticleSpaces spaces, String host, int concurrency) {
        this.client = client;
        this.lookups = new TitleLookups(client, spaces, host);
        this.links = new LinkRequests(client, spaces);
        this.abilities = new Abilities(BATCH, concurrency, BATCH, 0, FORWARD_COST);
    }

    @Override
    public Abilities abilities() {
        return abilities;
    }

    @Override
    public Resolution resolve(Lookup lookup, Call call) {
        return lookups.resolve(lookup, call);
    }

    @Override
    public Reply read(Query query, Call call) {
        return links.read(query, call);
    }

    @Override
    public void close() {
        client.close();
    }
}
