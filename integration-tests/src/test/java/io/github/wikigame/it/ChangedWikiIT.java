package io.github.wikigame.it;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.wikigame.GameRequest;
import io.github.wikigame.GameResult;
import io.github.wikigame.Provenance.Freshness;
import io.github.wikigame.WikiDataSource;
import io.github.wikigame.WikiGame;
import io.github.wikigame.core.GameListener;
import io.github.wikigame.core.WikiGames;
import io.github.wikigame.snapshot.WikiSnapshot;
import io.github.wikigame.testkit.TestWiki;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Takes a dump of a wiki, edits the wiki, and plays on the dump with the wiki as the live source. */
class ChangedWikiIT {
    private static LocalWiki server;
    private static WikiSnapshot snapshot;

    @BeforeAll
    static void dumpAndEdit() throws IOException {
        TestWiki wiki = new TestWiki()
                .chain("Otter", "Long way", "Longer way", "Moon")
                .chain("Kiln", "Long way")
                .chain("Village", "Province")
                .link("Province", "Nation alias 119")
                .link("Nation", "Alias of Otter")
                .redirect("Alias of Otter", "Otter");
        IntStream.range(0, 120).forEach(i -> wiki.redirect("Nation alias " + i, "Nation"));
        server = new LocalWiki(wiki.link("Otter", "River").link("Kiln", "Pottery"));
        server.edit("River", "[[Moon]]");
        server.edit("Pottery", "[[Moon]]");
        snapshot = server.snapshot(true);
        server.edit("River", "No links any more.");
        server.edit("Pottery", "#REDIRECT [[Village]]");
        server.edit("Newcomer", "[[Otter]]");
    }

    @ParameterizedTest
    @EnumSource(names = {"API", "MARIADB"})
    void everyPathIsClickableNow(RealSource live) throws Exception {
        WikiGame game = WikiGames.builder(snapshot).confirmWith(live.of(server)).build();

        assertThat(WikiGames.twoWay(snapshot).play("Otter", "Moon", 9)).contains("River");
        assertThat(WikiGames.twoWay(snapshot).play("Kiln", "Moon", 9)).contains("Pottery");
        assertAnswer(game, "Otter", "Moon", Freshness.CONFIRMED, "Otter", "Long way", "Longer way", "Moon");
        assertAnswer(game, "Kiln", "Moon", Freshness.CONFIRMED, "Kiln", "Long way", "Longer way", "Moon");
        assertAnswer(game, "Newcomer", "River", Freshness.LIVE, "Newcomer", "Otter", "River");
        assertAnswer(game, "Pottery", "Province", Freshness.LIVE, "Village", "Province");
    }

    @Test
    void anUnchangedPathCostsAtMostTwoRequests() throws IOException {
        WikiGame game =
                WikiGames.builder(snapshot).confirmWith(server.api().build()).build();

        assertThat(server.requestsOf(
                        () -> assertThat(game.play("Long way", "Moon", 9)).hasSize(3)))
                .isOne();
        assertThat(server.requestsOf(
                        () -> assertThat(game.play("Village", "Longer way", 9)).hasSize(6)))
                .isEqualTo(2);
    }

    @Test
    void withNothingListeningTheAnswerIsUnconfirmed() {
        WikiDataSource down = LocalWiki.apiAt(Machine.freePort())
                .retries(0, Duration.ofMillis(1))
                .build();

        assertAnswer(
                WikiGames.builder(snapshot).confirmWith(down).build(),
                "Otter",
                "Moon",
                Freshness.UNCONFIRMED,
                "Otter",
                "River",
                "Moon");
    }

    @Test
    void aGameFollowsPagesThatAreRenamedBetweenTwoOfItsCalls() throws Exception {
        LocalWiki wiki = LocalWiki.ofTexts(
                Map.of("Start", "[[First]]", "First", "[[Second]]", "Second", "[[Goal]]", "Goal", "No link."));
        wiki.maintain("refreshLinks.php");
        WikiEditor editor = new WikiEditor(wiki);
        String start = "Start";
        for (WikiDataSource source :
                List.of(wiki.api().build(), wiki.api().prose().build(), RealSource.MARIADB.of(wiki))) {
            String before = start;
            String after = start + " again";
            AtomicBoolean isRenamed = new AtomicBoolean();
            GameListener renaming = new GameListener() {
                @Override
                public void onCall(SourceCall call) {
                    if (!isRenamed.get()) {
                        isRenamed.set(editor.send("move", "from", before, "to", after));
                        wiki.maintain("runJobs.php");
                    }
                }
            };

            List<String> path =
                    WikiGames.builder(source).listener(renaming).build().play(before, "Goal", 9);

            assertThat(isRenamed).isTrue();
            // The API may follow the new redirect without saying so, and then the path keeps the old title.
            assertThat(path)
                    .hasSize(4)
                    .endsWith("First", "Second", "Goal")
                    .first()
                    .isIn(before, after);
            start = after;
        }
    }

    private static void assertAnswer(WikiGame game, String start, String end, Freshness freshness, String... path) {
        assertThat(game.solve(GameRequest.of(start, end))).isInstanceOfSatisfying(GameResult.Found.class, found -> {
            assertThat(found.path()).containsExactly(path);
            assertThat(found.provenance().freshness()).isEqualTo(freshness);
        });
    }
}
