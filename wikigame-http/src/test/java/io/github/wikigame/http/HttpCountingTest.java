package io.github.wikigame.http;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.wikigame.GameRequest;
import io.github.wikigame.core.WikiGames;
import io.github.wikigame.modelwiki.ModelWiki;
import io.github.wikigame.testkit.TestWiki;
import java.io.IOException;
import java.time.Duration;
import org.junit.jupiter.api.Test;

class HttpCountingTest {
    @Test
    void aCountDoesNotReadAllBacklinksOfAHubBesideTheGoal() throws IOException {
        TestWiki wiki = new TestWiki().chain("Hub", "Goal").redirect("To hub", "Hub");
        for (int page = 0; page < 80; page++) {
            wiki.chain("Start", "Near " + page, "Middle " + page).chain("Middle " + page, "Last " + page, "Goal");
        }
        wiki.link("Middle 1", "Hub").link("Middle 2", "To hub");
        for (int page = 0; page < 20_000; page++) {
            wiki.chain("Far " + page, "Hub");
        }
        // The hub's backlinks alone take 40 requests.
        GameRequest request = GameRequest.of("Start", "Goal").withCallBudget(30);

        try (ModelWiki model = ModelWiki.serve(wiki.pages(), wiki.links(), wiki.redirects());
                HttpWikiDataSource source = HttpWikiDataSource.builder(model.api())
                        .requestsPerMinute(1_000_000)
                        .restAfterSlowRequest(Duration.ZERO)
                        .build()) {
            assertThat(WikiGames.twoWay(source).shortestPaths(request).count()).isEqualTo(82);
        }
    }
}
