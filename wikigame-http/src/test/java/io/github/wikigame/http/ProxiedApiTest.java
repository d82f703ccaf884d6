package io.github.wikigame.http;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.wikigame.GameRequest;
import io.github.wikigame.GameResult;
import io.github.wikigame.WikiDataSource;
import io.github.wikigame.core.WikiGames;
import io.github.wikigame.modelwiki.ModelWiki;
import io.github.wikigame.testkit.TestWiki;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Proxy;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ProxiedApiTest {

    @Test
    void behindAProxyAGameCostsTheSameAndKeepsItsBudget() throws IOException {
        TestWiki wiki = new TestWiki().chain("Near 7", "Middle", "Last", "Goal");
        IntStream.range(0, 60)
                .forEach(page -> wiki.chain("Start", "Near " + page).chain("Far " + page, "Goal"));
        GameRequest request = GameRequest.of("Start", "Goal").withCallBudget(10);
        try (ModelWiki model = ModelWiki.serve(wiki.pages(), wiki.links(), wiki.redirects());
                HttpWikiDataSource api = HttpWikiDataSource.builder(model.api())
                        .requestsPerMinute(1_000_000)
                        .maxConcurrentRequests(1)
                        .build()) {
            WikiDataSource proxy = (WikiDataSource) Proxy.newProxyInstance(
                    getClass().getClassLoader(),
                    new Class<?>[] {WikiDataSource.class},
                    (self, method, arguments) -> method.invoke(api, arguments));

            GameResult bare = WikiGames.twoWay(api).solve(request);
            GameResult proxied = WikiGames.twoWay(proxy).solve(request);

            assertThat(proxied).isInstanceOf(GameResult.Found.class);
            assertThat(proxied.cost().sourceCalls()).isEqualTo(bare.cost().sourceCalls());
            try (InputStream requests = model.api().resolve("count").toURL().openStream()) {
                assertThat(requests).hasContent(String.valueOf(2 * bare.cost().sourceCalls()));
            }
        }
    }
}
