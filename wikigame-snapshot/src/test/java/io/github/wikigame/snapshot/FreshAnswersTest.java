package io.github.wikigame.snapshot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.wikigame.GameRequest;
import io.github.wikigame.GameResult;
import io.github.wikigame.Provenance;
import io.github.wikigame.Provenance.Freshness;
import io.github.wikigame.Rules;
import io.github.wikigame.ShortestPaths;
import io.github.wikigame.WikiDataSource;
import io.github.wikigame.WikiGame;
import io.github.wikigame.WikiSourceException;
import io.github.wikigame.core.WikiGames;
import io.github.wikigame.internal.Futures;
import io.github.wikigame.testkit.TestWiki;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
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
        assertAnswer(down(), "Z", Freshness.UNCONFIRMED, "A", "B", "Z");
        assertThatThrownBy(() -> gameOn(down()).play("A", "New", 9)).isInstanceOf(WikiSourceException.class);
    }

    @Test
    void aWikiThatHangsHoldsTheSnapshotsAnswerBackOnlyForItsPatience() {
        WikiDataSource hanging = new WikiDataSource() {
            @Override
            public List<String> getLinksByTitle(String title) {
                return Futures.await(new CompletableFuture<>());
            }

            @Override
            public List<String> getBacklinksByTitle(String title) {
                return getLinksByTitle(title);
            }
        };
        WikiGame game = WikiGames.builder(Snapshots.of(old(), folder))
                .confirmWith(hanging, Duration.ofMillis(20))
                .build();

        assertThat(game.solve(GameRequest.of("A", "Z")).toJson()).contains("\"found\"", "unconfirmed");
        assertThat(game.shortestPaths(GameRequest.of("Z", "A")).toJson()).contains("no-path", "unconfirmed");
    }

    @Test
    void withTheLiveSourceDownTheSnapshotSaysWhichBansAreMissing() {
        assertThat(gameOn(down()).missingBans(Rules.none().avoiding(List.of("B", "Nowhere"))))
                .containsExactly("Nowhere");
    }

    @Test
    void aPageThatWasRenamedIsFollowed() {
        TestWiki now = new TestWiki()
                .link("A", "B")
                .redirect("B", "B2")
                .chain("B2", "Z")
                .chain("A", "C", "D", "Z");

        assertAnswer(now.asSource(), "Z", Freshness.CONFIRMED, "A", "B2", "Z");
        assertAnswer(newer(now), "Z", Freshness.CONFIRMED, "A", "B2", "Z");
        assertThat(gameOn(now.asSource()).shortestPaths(GameRequest.of("A", "Z")).stream())
                .containsExactly(List.of("A", "B2", "Z"));
    }

    @Test
    void aPageThatWasMergedIntoAnAvoidedOneIsNotFollowed() {
        TestWiki now =
                detour().link("A", "B").redirect("B", "New").chain("New", "Z").redirect("Banned", "New");
        WikiGame game = WikiGames.builder(Snapshots.of(old().page("Banned"), folder))
                .confirmWith(now.asSource())
                .rules(Rules.none().avoiding(List.of("Banned")))
                .build();

        assertThat(game.play("A", "Z", 9)).containsExactly("A", "C", "D", "Z");
    }

    @Test
    void theLiveWikiIsPlayedBeforeThereIsSaidToBeNoPath() {
        assertAnswer(
                new TestWiki()
                        .chain("A", "X", "Z")
                        .page("B")
                        .page("C")
                        .page("D")
                        .asSource(),
                "Z",
                Freshness.LIVE,
                "A",
                "X",
                "Z");
        assertThat(gameOn(old().chain("Z", "A").asSource()).play("Z", "B", 9)).containsExactly("Z", "A", "B");
        assertThat(gameOn(old().asSource())
                        .solve(GameRequest.of("Z", "A"))
                        .provenance()
                        .freshness())
                .isEqualTo(Freshness.LIVE);
    }

    @Test
    void aSnapshotThatStandsInForTheLiveSourceConfirmsNothing() {
        WikiDataSource guarded = WikiGames.withFallback(down(), newer(old()));

        assertAnswer(guarded, "Z", Freshness.UNCONFIRMED, "A", "B", "Z");
        assertThat(gameOn(guarded).solve(GameRequest.of("Z", "A")).provenance().freshness())
                .isEqualTo(Freshness.UNCONFIRMED);
    }

    @Test
    void aSecondLiveSourceConfirmsAndSaysSo() {
        Provenance provenance = gameOn(WikiGames.withFallback(down(), old().asSource()))
                .solve(GameRequest.of("A", "Z"))
                .provenance();

        assertThat(List.of(provenance.freshness(), provenance.fromFallback()))
                .containsExactly(Freshness.CONFIRMED, true);
    }

    @Test
    void aNewerSnapshotDoesNotAcceptAStartThatHasBecomeARedirect() {
        assertThat(gameOn(newer(old().chain("Y", "B").redirect("A", "Y"))).play("A", "Z", 9))
                .containsExactly("Y", "B", "Z");
    }

    @Test
    void thousandsOfVanishedLinksDoNotOverflowTheStack() {
        TestWiki before = detour();
        TestWiki now = detour();
        IntStream.range(0, 1500).forEach(i -> {
            before.chain("A", "Gone " + i, "Z");
            now.chain("Gone " + i, "Z");
        });

        assertThat(WikiGames.builder(Snapshots.of(before, folder))
                        .confirmWith(now.asSource())
                        .executor(Runnable::run)
                        .build()
                        .play("A", "Z", 9))
                .containsExactly("A", "C", "D", "Z");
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

    private WikiSnapshot newer(TestWiki wiki) {
        return WikiSnapshot.open(Snapshots.write(wiki, folder.resolve("newer")));
    }

    static WikiDataSource down() {
        return new WikiDataSource() {
            @Override
            public Optional<String> resolve(String title) {
                throw new WikiSourceException("Down");
            }

            @Override
            public List<String> getLinksByTitle(String title) {
                throw new WikiSourceException("Down");
            }

            @Override
            public List<String> getBacklinksByTitle(String title) {
                return getLinksByTitle(title);
            }
        };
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
        assertThat(found.provenance().snapshotTime().isPresent()).isEqualTo(freshness != Freshness.LIVE);
    }
}
