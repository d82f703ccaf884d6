package io.github.wikigame.http;

import io.github.wikigame.WikiDataSource;
import io.github.wikigame.modelwiki.ModelWiki;
import io.github.wikigame.testkit.TestWiki;
import io.github.wikigame.testkit.WikiDataSourceContract;
import java.io.IOException;
import java.time.Duration;
import org.junit.jupiter.api.AfterAll;

/** The contract on the model of the API. The integration tests run it on a real MediaWiki. */
class HttpContractTest extends WikiDataSourceContract {
    private ModelWiki model;

    @Override
    protected WikiDataSource sourceOf(TestWiki wiki) throws IOException {
        model = ModelWiki.serve(wiki.pages(), wiki.links(), wiki.redirects());
        return configured(HttpWikiDataSource.builder(model.api()))
                .requestsPerMinute(1_000_000)
                .restAfterSlowRequest(Duration.ZERO)
                .build();
    }

    HttpWikiDataSource.Builder configured(HttpWikiDataSource.Builder api) {
        return api;
    }

    @Override
    protected boolean cleansTitles() {
        return true;
    }

    @AfterAll
    void stopModel() {
        model.close();
    }
}
