package io.github.wikigame.it;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.wikigame.GameRequest;
import io.github.wikigame.WikiDataSource;
import io.github.wikigame.WikiGame;
import io.github.wikigame.WikiRepository;
import io.github.wikigame.core.WikiGames;
import io.github.wikigame.snapshot.SnapshotImporter;
import io.github.wikigame.snapshot.SnapshotUpdater;
import io.github.wikigame.testkit.TestWiki;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** The right {@code apihighlimits} on a real MediaWiki, also when it is taken away in mid-session. */
class HighLimitsIT {
    private static final int WIDTH = 300;
    private static final String GRANTED = "$wgGroupPermissions['*']['apihighlimits'] = true;";

    /** Grants the right for the wiki's next so many requests. */
    private static final String GRANTED_UNTIL =
            "$wgGroupPermissions['*']['apihighlimits'] = strlen( file_get_contents( '%s' ) ) <= %d;";

    private static final String LOG_AN_IMPORT_OF_ALL = """
            INSERT logging (log_type, log_action, log_timestamp, log_actor, log_title, log_comment_id, log_params)
              SELECT 'import', 'upload', rev_timestamp, rev_actor, page_title, rev_comment_id, 'a:0:{}'
              FROM page, (SELECT * FROM revision ORDER BY rev_id DESC LIMIT 1) latest WHERE page_namespace = 0
            """;

    private static LocalWiki wiki;

    @BeforeAll
    static void start() throws IOException {
        TestWiki pages = new TestWiki();
        IntStream.range(0, WIDTH).forEach(i -> pages.chain("Start", "Near " + i, "Far " + i, "Goal"));
        wiki = new LocalWiki(pages);
    }

    @Test
    void gamesTakeFewerRequestsAndOutliveTheRight() throws IOException {
        wiki.configure("");
        long usual = requestsToCount(wiki.api().build());
        wiki.configure(GRANTED);
        long high = requestsToCount(wiki.api().build());
        System.out.printf("Counting: %d requests, and %d with high limits%n", usual, high);
        assertThat(high).isLessThan(usual / 2);

        for (int granted = 1; granted < high; granted++) {
            grantFor(granted);
            requestsToCount(wiki.api().build());
            grantFor(granted);
            try (WikiRepository cached =
                    WikiGames.repository(wiki.api().build()).build()) {
                requestsToCount(cached);
            }
        }
    }

    @Test
    void anUpdateTakesFewerRequestsAndOutlivesTheRight() throws Exception {
        Path file = Machine.newFolder().resolve("wiki.snapshot");
        SnapshotImporter.to(file).importDumps(wiki.dump(true));
        wiki.edit("New", "[[Goal]]");
        wiki.execute(LOG_AN_IMPORT_OF_ALL);

        wiki.configure("");
        long usual = requestsToUpdate(file);
        wiki.configure(GRANTED);
        long high = requestsToUpdate(file);
        System.out.printf("An update: %d requests, and %d with high limits%n", usual, high);
        assertThat(high).isLessThan(usual / 2);

        grantFor(1);
        assertThat(requestsToUpdate(file)).isGreaterThan(high);
    }

    private static void grantFor(int requests) throws IOException {
        wiki.configure(GRANTED_UNTIL.formatted(wiki.folder.resolve("requests"), wiki.requests() + requests));
    }

    private static long requestsToCount(WikiDataSource source) throws IOException {
        WikiGame game = WikiGames.twoWay(source);
        return wiki.requestsOf(() -> assertThat(
                        game.shortestPaths(GameRequest.of("Start", "Goal")).count())
                .isEqualTo(WIDTH));
    }

    private static long requestsToUpdate(Path file) throws IOException {
        Path copy = Files.copy(file, Machine.newFolder().resolve("wiki.snapshot"));
        return wiki.requestsOf(() -> assertThat(
                        SnapshotUpdater.of(copy, wiki.api().build()).update().addedArticles())
                .containsExactly("New"));
    }
}
