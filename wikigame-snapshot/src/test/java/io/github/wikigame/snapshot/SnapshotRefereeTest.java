package io.github.wikigame.snapshot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.wikigame.GameRequest;
import io.github.wikigame.Rules;
import io.github.wikigame.SearchLimitException;
import io.github.wikigame.core.Referee;
import io.github.wikigame.core.WikiGames;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class SnapshotRefereeTest {
    private static final GameRequest GAME = GameRequest.of("Start", "Goal");

    private final WikiSnapshot snapshot = WikiSnapshot.inMemory("testwiki", Snapshots.DAY, list -> {
        List.of("\uFF21", "\uD83D\uDE00", "C#", "C").forEach(title -> list.link("Start", title));
        list.link("C#", "Goal");
    });
    private final Referee referee = Referee.of(WikiGames.twoWay(snapshot));

    @AfterEach
    void close() {
        snapshot.close();
    }

    @Test
    void optionsAreSortedAsJavaStringsAndNotByTheirBytes() {
        assertThat(referee.options(referee.start(GAME))).containsExactly("C", "C#", "\uD83D\uDE00", "\uFF21");
    }

    @Test
    void aPercentEncodedTitleMeansTheArticleOfThatVeryName() {
        assertThat(referee.check(GAME, List.of("Start", "C%23", "Goal")).path()).containsExactly("Start", "C#", "Goal");
    }

    @Test
    void aGoalThatIsAskedAboutUntilItHasATableKeepsItsDistancesUnderEachRule() {
        GameRequest banning = GAME.withRules(Rules.none().avoiding(List.of("C#")));

        for (int game = 0; game < 600; game++) {
            assertThat(referee.start(GAME).clicksLeft()).hasValue(2);
            assertThat(referee.start(banning).clicksLeft()).isEmpty();
        }
    }

    @Test
    void theTimeLimitAndAnInterruptStopIt() {
        assertThatThrownBy(() -> referee.start(GAME.withTimeLimit(Duration.ofNanos(1))))
                .isInstanceOf(SearchLimitException.class);

        Thread.currentThread().interrupt();
        assertThatThrownBy(() -> referee.start(GAME)).isInstanceOf(CancellationException.class);
        assertThat(Thread.interrupted()).isTrue();
    }
}
