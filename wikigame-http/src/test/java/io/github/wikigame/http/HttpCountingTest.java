package io.github.wikigame.http;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.wikigame.GameRequest;
import io.github.wikigame.core.WikiGames;
import io.github.wikigame.modelwiki.ModelWiki;
import io.github.wikigame.testkit.TestWiki;
import java.io.IOException;
import java.math.BigInteger;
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
        assertThat(count(wiki, 30)).isEqualTo(82);
    }

    @Test
    void aCountReadsTheBacklinksOfRedirectsAndTestsAgainstTitlesWhoseListsAreLong() throws IOException {
        TestWiki wiki = new TestWiki();
        for (int page = 0; page < 3_000; page++) {
            wiki.chain("Start", "Near " + page % 20, "Middle " + page);
        }
        for (int page = 0; page < 100; page++) {
            wiki.chain("Last " + page, "Goal");
            for (int caller = 0; caller < 300; caller++) {
                wiki.chain("Far " + caller, "Last " + page);
            }
            for (int name = 0; name < 3; name++) {
                wiki.redirect("To last " + page + "/" + name, "Last " + page);
            }
        }
        wiki.link("Middle 1", "Last 7").link("Middle 2", "Last 99").link("Middle 3", "To last 60/2");

        // The titles' backlinks take 60 requests, and a test against all 400 names 48.
        assertThat(count(wiki, 40)).isEqualTo(3);
    }

    @Test
    void aCountFinishesTheBacklinksOfRedirectsThatTakeTwoReplies() throws IOException {
        TestWiki wiki = new TestWiki();
        for (int page = 0; page < 5_000; page++) {
            wiki.chain("Start", "Near " + page % 20, "Middle " + page);
        }
        for (int page = 0; page < 200; page++) {
            wiki.chain("Last " + page, "Goal").redirect("To last " + page, "Last " + page);
            for (int caller = 0; caller < 200; caller++) {
                wiki.link("Far " + caller, (caller < 12 ? "To last " : "Last ") + page);
            }
        }
        wiki.link("Middle 1", "Last 7").link("Middle 2", "To last 99");

        // Each round of tests takes 10 requests, and the redirects would double the rounds.
        assertThat(count(wiki, 65)).isEqualTo(2);
    }

    @Test
    void aCountTurnsFromAForwardLevelWhoseFirstBatchProvesLong() throws IOException {
        TestWiki wiki = new TestWiki();
        for (int page = 0; page < 200; page++) {
            wiki.chain("Start", "Near " + page);
            for (int link = 0; link < 400; link++) {
                wiki.chain("Near " + page, "Boxed " + link);
            }
        }
        for (int page = 0; page < 2_000; page++) {
            wiki.chain("Middle " + page, "Last " + page % 10, "Goal");
        }
        wiki.link("Near 1", "Middle 1");

        // The forward level takes 160 requests.
        assertThat(count(wiki, 110)).isEqualTo(1);
    }

    @Test
    void aCountHasTheRedirectsOfALargeLevelGenerated() throws IOException {
        TestWiki wiki = new TestWiki();
        for (int page = 0; page < 400; page++) {
            wiki.chain("Start", "Near " + page);
        }
        for (int page = 0; page < 1_000; page++) {
            wiki.chain("Middle " + page, "Last " + page % 60, "Goal");
        }
        wiki.redirect("To first", "Middle 0").redirect("To last", "Middle 9");
        wiki.link("Near 1", "To first").link("Near 2", "To last");

        // Testing against the middle pages takes 20 requests, and naming them to learn their redirects as many again.
        assertThat(count(wiki, 38)).isEqualTo(2);
    }

    @Test
    void theRedirectsOfAGoalsFewBacklinksAreKnownInTimeForTheFirstTest() throws IOException {
        TestWiki wiki = new TestWiki().chain("Last", "Goal");
        for (int page = 0; page < 100; page++) {
            wiki.chain("Start", "Near " + page);
        }
        wiki.redirect("To goal", "Goal").redirect("To last", "Last").link("Near 1", "To last");

        assertThat(count(wiki, 3)).isEqualTo(1);
    }

    private static BigInteger count(TestWiki wiki, int mostRequests) throws IOException {
        try (ModelWiki model = ModelWiki.serve(wiki.pages(), wiki.links(), wiki.redirects());
                HttpWikiDataSource source = HttpWikiDataSource.builder(model.api())
                        .requestsPerMinute(1_000_000)
                        .restAfterSlowRequest(Duration.ZERO)
                        .build()) {
            GameRequest request = GameRequest.of("Start", "Goal").withCallBudget(mostRequests);
            return WikiGames.twoWay(source).shortestPaths(request).count();
        }
    }
}
