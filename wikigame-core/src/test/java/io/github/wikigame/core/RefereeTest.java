package io.github.wikigame.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.wikigame.WikiSourceException;
import io.github.wikigame.testkit.TestWiki;
import java.util.List;
import org.junit.jupiter.api.Test;

class RefereeTest {
    private final TestWiki wiki = new TestWiki()
            .chain("A", "B", "C", "D")
            .chain("A", "X", "D")
            .chain("A", "Y", "D")
            .redirect("Bee", "B");
    private final Referee referee = Referee.of(WikiGames.twoWay(wiki.asSource()));

    @Test
    void scoresALegalPathAgainstTheShortest() {
        Referee.Verdict verdict = referee.check(List.of("A", "Bee", "C", "D"));
        Referee.Score score = referee.score(verdict);

        assertThat(verdict.path()).containsExactly("A", "B", "C", "D");
        assertThat(List.of(score.clicks(), score.fewestClicks(), score.extraClicks()))
                .containsExactly(3, 2, 1);
    }

    @Test
    void namesTheFirstIllegalHopAndRefusesToScoreIt() {
        Referee.Verdict verdict = referee.check(List.of("A", "B", "D", "Nowhere"));

        assertThat(verdict).hasToString("Hop 2 is illegal: \"B\" has no link to \"D\".");
        assertThat(verdict.path()).containsExactly("A", "B");
        assertThatIllegalArgumentException().isThrownBy(() -> referee.score(verdict));
    }

    @Test
    void anUnknownStartIsHopZero() {
        assertThat(referee.check(List.of("Nowhere", "A")))
                .hasToString("The start is illegal: there is no article \"Nowhere\".");
    }

    @Test
    void anAvoidedPageIsIllegalExceptAtTheEnds() {
        Referee strict = Referee.of(
                WikiGames.builder(wiki.asSource()).avoided(List.of("X", "D")).build());

        assertThat(strict.check(List.of("A", "X", "D")).foul().orElseThrow().reason())
                .isEqualTo(Referee.Reason.AVOIDED);
        assertThat(strict.check(List.of("A", "Y", "D")).isLegal()).isTrue();
        assertThat(strict.bestClicks("A", "D")).containsExactly("Y");
    }

    @Test
    void offersEveryBestClickAndNoneAtTheGoal() {
        assertThat(referee.bestClicks("A", "D")).containsExactly("X", "Y");
        assertThat(referee.bestClicks("D", "D")).isEmpty();
        assertThat(referee.bestClicks("D", "A")).isEmpty();
    }

    @Test
    void aFailingSourceNeverCountsAgainstThePlayer() {
        Referee blind = Referee.of(WikiGames.twoWay(new Probe(wiki).failing()));

        assertThatThrownBy(() -> blind.check(List.of("A", "B"))).isInstanceOf(WikiSourceException.class);
    }
}
