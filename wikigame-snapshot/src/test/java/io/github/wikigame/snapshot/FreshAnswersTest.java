package io.github.wikigame.snapshot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.wikigame.GameRequest;
import io.github.wikigame.GameResult;
import io.github.wikigame.Provenance.Freshness;
import io.github.wikigame.ShortestPaths;
import io.github.wikigame.WikiDataSource;
import io.github.wikigame.WikiGame;
import io.github.wikigame.WikiSourceException;
import io.github.wikigame.core.WikiGames;
import io.github.wikigame.testkit.TestWiki;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FreshAnswersTest {
    @TempDir
    Path folder;

    @Test
    void anUnchangedPathIsConfirmed() {
        assertAnswer(old().asSource(), "Z", Freshness.CONFIRMED, "A", "B", "Z");
    }

    @Test
    void aLinkThatIsGoneIsBannedAndANewShortcutIsNotSeen() {
        assertAnswer(detour().chain("A", "B").link("A", "Z").asSource(), "Z", Freshness.CONFIRMED, "A", "C", "D", "Z");
    }

    @Test
    void aPageThatHasBecomeARedirectLeavesThePath() {
        assertAnswer(old().redirect("B", "C").asSource(), "Z", Freshness.CONFIRMED, "A", "C", "D", "Z");
    }

    @Test
    void anEndpointNewerThanTheSnapshotIsPlayedLive() {
        assertAnswer(old().chain("B", "New").asSource(), "New", Freshness.LIVE, "A", "B", "New");
    }

    @Test
    void anEndpointThatHasBecomeARedirectIsPlayedLiveEvenIfTheSnapshotHasNoPath() {
        assertThat(gameOn(old().redirect("D", "A").asSource()).play("D", "B", 9))
                .containsExactly("A", "B");
    }

    @Test
    void withTheLiveSourceDownTheSnapshotAnswersUnconfirmed() {
        WikiSnapshot closed = WikiSnapshot.open(Snapshots.write(old(), folder.resolve("closed")));
        closed.close();
        WikiDataSource down = new WikiDataSource() {
            @Override
            public List<String> getLinksByTitle(String title) {
                return closed.getLinksByTitle(title);
            }

            @Override
            public List<String> getBacklinksByTitle(String title) {
                return closed.getBacklinksByTitle(title);
            }
        };

        assertAnswer(down, "Z", Freshness.UNCONFIRMED, "A", "B", "Z");
        assertThatThrownBy(() -> gameOn(down).play("A", "New", 9)).isInstanceOf(WikiSourceException.class);
    }

    @Test
    void allPathsAreConfirmedToo() {
        ShortestPaths paths = gameOn(detour().chain("A", "B").asSource()).shortestPaths(GameRequest.of("A", "Z"));

        assertThat(paths.stream()).containsExactly(List.of("A", "C", "D", "Z"));
    }

    @Test
    void confirmingNeedsASnapshot() {
        WikiDataSource plain = old().asSource();

        assertThatThrownBy(() ->
                        WikiGames.builder(plain).confirmWith(plain).build().play("A", "Z", 9))
                .hasMessageContaining("needs a snapshot");
    }

    private static TestWiki detour() {
        return new TestWiki().chain("A", "C", "D", "Z");
    }

    private static TestWiki old() {
        return detour().chain("A", "B", "Z");
    }

    private WikiGame gameOn(WikiDataSource live) {
        return WikiGames.builder(Snapshots.of(old(), folder)).confirmWith(live).build();
    }

    private void assertAnswer(WikiDataSource live, String end, Freshness freshness, String... path) {
        GameResult.Found found = (GameResult.Found) gameOn(live).solve(GameRequest.of("A", end));

        assertThat(found.path()).containsExactly(path);
        assertThat(found.provenance().freshness()).isEqualTo(freshness);
        assertThat(found.provenance().snapshotDate().isPresent()).isEqualTo(freshness != Freshness.LIVE);
    }
}
