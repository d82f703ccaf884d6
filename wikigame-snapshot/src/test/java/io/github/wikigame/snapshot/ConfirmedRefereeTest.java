package io.github.wikigame.snapshot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.resilience4j.circuitbreaker.CircuitBreaker;
import io.github.wikigame.GameRequest;
import io.github.wikigame.Rules;
import io.github.wikigame.WikiDataSource;
import io.github.wikigame.WikiGame;
import io.github.wikigame.WikiSourceException;
import io.github.wikigame.core.Referee;
import io.github.wikigame.core.WikiGames;
import io.github.wikigame.testkit.TestWiki;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** With a snapshot and a live wiki, the wiki says what exists, and the snapshot what is banned and how far the goal is. */
class ConfirmedRefereeTest {
    private static final GameRequest GAME = GameRequest.of("S", "G");

    private final WikiSnapshot snapshot = WikiSnapshot.inMemory("testwiki", Snapshots.DAY, list -> {
        Stream.of("S P", "P Q", "Q G", "S Hub", "P Hub", "Q Hub", "Hub Q")
                .forEach(
                        link -> list.link(link.substring(0, link.indexOf(' ')), link.substring(link.indexOf(' ') + 1)));
        list.category("Hub", "Hubs");
        list.redirect("Start", "S");
    });
    private final TestWiki wiki =
            new TestWiki().chain("S", "P", "Q", "G").chain("S", "Hub", "Q").link("S", "G");

    @AfterEach
    void close() {
        snapshot.close();
    }

    @Test
    void theSnapshotSaysWhichPagesAreHubsEvenInAGameThatIsPlayedLive() {
        wiki.chain("New", "Hub").chain("New", "X", "Y", "Z", "G");
        WikiGame game = confirmed(wiki.asSource(), Rules.none().avoidingMostLinked(1));

        assertThat(Referee.of(game).check(GAME, List.of("S", "Hub")).foul().map(Referee.Foul::reason))
                .hasValue(Referee.Reason.AVOIDED);
        assertThat(game.play("New", "G", 9)).containsExactly("New", "X", "Y", "Z", "G");
    }

    @Test
    void aPageThatJoinedABannedCategoryAfterTheImportIsAHintAndNoFoul() {
        try (WikiSnapshot now = WikiSnapshot.inMemory("testwiki", Snapshots.DAY, list -> {
            wiki.articles().forEach(from -> wiki.clicksFrom(from).forEach(to -> list.link(from, to)));
            list.category("P", "Hubs");
            list.category("P", "Newer");
        })) {
            Rules rules = Rules.none().avoidingCategory("Hubs").avoidingCategory("Newer");
            WikiGame game = confirmed(now, rules);

            assertThat(Referee.of(game).bestClicks(Referee.of(game).start(GameRequest.of("S", "G"))))
                    .containsExactly("P");
            assertThat(Referee.of(game).check(GAME, List.of("S", "P")).isLegal())
                    .isTrue();
            assertThat(game.missingBans(rules)).containsExactly("Category:Newer");
        }
    }

    @Test
    void aPageThatIsNewerThanTheSnapshotIsStillBannedByName() {
        Rules rules = Rules.none().avoiding(List.of("New", "Nowhere"));
        WikiGame game = confirmed(wiki.link("S", "New").page("New").asSource(), rules);

        assertThat(Referee.of(game).check(GAME, List.of("S", "New")).isLegal()).isFalse();
        assertThat(game.missingBans(rules)).containsExactly("Nowhere");
    }

    @Test
    void aNewShortcutChangesNeitherTheOrderOfPathsNorThePromisedClicks() {
        List<String> backlinksRead = new ArrayList<>();
        WikiDataSource lists = wiki.link("P", "Hub").asSource();
        WikiGame game = confirmed(
                new WikiDataSource() {
                    @Override
                    public List<String> getLinksByTitle(String title) {
                        return lists.getLinksByTitle(title);
                    }

                    @Override
                    public List<String> getBacklinksByTitle(String title) {
                        backlinksRead.add(title);
                        return lists.getBacklinksByTitle(title);
                    }
                },
                Rules.none());
        Referee referee = Referee.of(game);

        assertThat(game.pathsWithin(GAME, 1).map(List::size)).containsExactly(4, 4, 5);
        assertThat(referee.check(GAME, List.of("S")).clicksLeft()).hasValue(3);
        assertThat(referee.score(referee.check(GAME, List.of("S", "P", "Q", "G")))
                        .fewestClicks())
                .isEqualTo(3);
        assertThat(referee.score(referee.check(List.of("S", "P", "Hub", "Q", "G")))
                        .extraClicks())
                .isOne();
        assertThat(referee.score(referee.check(GAME, List.of("S", "G"))).extraClicks())
                .isZero();
        assertThat(backlinksRead).as("a search on the live wiki").isEmpty();
    }

    @Test
    void aTypedRedirectMeansWhatItMeansToday() {
        assertThat(confirmed(wiki.redirect("Start", "Q").asSource(), Rules.none())
                        .play("Start", "G", 9))
                .containsExactly("Q", "G");
    }

    @Test
    void aHintThatCannotBeConfirmedIsNotGiven() {
        Referee referee = Referee.of(confirmed(FreshAnswersTest.down(), Rules.none()));

        assertThatThrownBy(() -> referee.bestClicks(referee.start(GameRequest.of("S", "G"))))
                .isInstanceOf(WikiSourceException.class);
    }

    @Test
    void aFailingLiveSourceDoesNotCountAgainstTheSnapshot() {
        CircuitBreaker breaker = CircuitBreaker.ofDefaults("snapshot");
        WikiGame game = WikiGames.builder(WikiGames.withFallback(snapshot, snapshot, breaker))
                .confirmWith(FreshAnswersTest.down())
                .build();

        assertThatThrownBy(() -> game.play("New", "G", 9)).isInstanceOf(WikiSourceException.class);
        assertThat(breaker.getMetrics().getNumberOfFailedCalls()).isZero();
    }

    private WikiGame confirmed(WikiDataSource live, Rules rules) {
        return WikiGames.builder(snapshot).confirmWith(live).rules(rules).build();
    }
}
