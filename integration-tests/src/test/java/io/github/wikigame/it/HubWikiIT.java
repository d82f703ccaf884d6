package io.github.wikigame.it;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.wikigame.core.WikiGames;
import io.github.wikigame.http.HttpWikiDataSource;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

/** With link targets, a batch of backlinks that holds a hub makes the database sort all of them for every request. */
class HubWikiIT {
    @Test
    void aGameThatPassesAHubIsCheapForTheDatabase() throws IOException {
        LocalWiki wiki = LocalWiki.withHub();
        try (HttpWikiDataSource source =
                wiki.api().restAfterSlowRequest(Duration.ZERO).build()) {
            long readsBefore = wiki.indexReads();
            long requestsBefore = wiki.requests();

            List<String> path = WikiGames.twoWay(source).play("Start", "Goal", Integer.MAX_VALUE);

            long reads = wiki.indexReads() - readsBefore;
            System.out.printf("%s: %d index reads, %d requests%n", path, reads, wiki.requests() - requestsBefore);
            assertThat(path).hasSize(6).startsWith("Start").endsWith("Goal");
            assertThat(reads).as("index reads").isBetween(1L, 500_000L);
        }
    }
}
