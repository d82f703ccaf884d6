package io.github.wikigame.it;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.wikigame.core.WikiGames;
import io.github.wikigame.http.HttpWikiDataSource;
import io.github.wikigame.snapshot.WikiSnapshot;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** A real MediaWiki that, like today's hosts, sends Parsoid's HTML and never reports a job. Its pages are model-written. */
@Timeout(300)
class HostedWikiIT {
    private static final String TOOLS = "C++ & Q/A?";

    /** In seconds, and so long that an update does not see the edits before the last one again. */
    private static final int LATER = 600;

    @Test
    void aTemplatesNewLinkReachesTheSnapshotTheCommandAndThePlayer() throws IOException, SQLException {
        LocalWiki wiki = LocalWiki.ofTexts(Map.of(
                "Otter",
                "Otters live along [[stream]]s.",
                "Stream",
                "#REDIRECT [[River]]",
                "River",
                "A river flows. {{Waters}}",
                "Template:Waters",
                "See [[Otter]].",
                TOOLS,
                "Programs predict the tides of the [[Moon]].",
                "Moon",
                "It circles the Earth."));
        wiki.maintain("refreshLinks.php");
        wiki.maintain("runJobs.php");
        WikiEditor editor = new WikiEditor(wiki);
        wiki.configureAlso("parsoidByDefault(); jobsAlwaysZero();");
        editor.pass(LATER);
        String api = "http://127.0.0.1:" + wiki.port + "/api.php";
        Path file = Machine.newFolder().resolve("wiki.snapshot");
        Machine.command("import", "--api", api, "--out", file);

        editor.pass(LATER);
        assertThat(editor.edit("Template:Waters", "See [[Otter]] and [[" + TOOLS + "]]."))
                .isTrue();
        editor.pass(LATER);
        Machine.command("update", file, "--api", api);
        assertThat(wiki.count("job")).isPositive();
        assertThat(pathIn(file)).isEmpty();

        editor.pass(LATER);
        wiki.maintain("runJobs.php");
        try (HttpWikiDataSource source = wiki.api().build()) {
            assertThat(source.getLinksByTitle("River")).contains(TOOLS);
            assertThat(source.render("River").html()).contains("mw:WikiLink");
        }
        editor.pass(LATER);
        Machine.command("update", file, "--api", api);
        assertThat(Machine.command("play", "Otter", "Moon", "--snapshot", file))
                .contains("Otter -> River -> " + TOOLS + " -> Moon");

        try (Browser browser = new Browser()) {
            browser.open(Machine.serveGame("--snapshot", file, "--api", api) + "?mode=play&from=Otter&to=Moon");
            clickIn(browser, "Otters live", "River");
            clickIn(browser, "A river flows", TOOLS);
            clickIn(browser, "Programs predict", "Moon");
            browser.await("here", "A perfect game: 3 clicks");
            assertThat(browser.errors()).isEmpty();
        }
    }

    private static List<String> pathIn(Path file) {
        try (WikiSnapshot snapshot = WikiSnapshot.open(file)) {
            return WikiGames.twoWay(snapshot).play("Otter", "Moon", 6);
        }
    }

    private static void clickIn(Browser browser, String articleText, String title) {
        browser.await("article", articleText);
        browser.click("#article a[data-title='" + title + "']");
    }
}
