package io.github.wikigame.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.wikigame.GameRequest;
import io.github.wikigame.GameResult;
import io.github.wikigame.Rules;
import io.github.wikigame.SearchLimitException;
import io.github.wikigame.WikiGame;
import io.github.wikigame.WikiSourceException;
import io.github.wikigame.testkit.TestWiki;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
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
        Referee strict = Referee.of(WikiGames.builder(wiki.asSource())
                .rules(Rules.none().avoiding(List.of("X", "D")))
                .build());

        assertThat(strict.check(List.of("A", "X", "D")).foul().orElseThrow().reason())
                .isEqualTo(Referee.Reason.AVOIDED);
        assertThat(strict.check(List.of("A", "Y", "D")).isLegal()).isTrue();
        assertThat(strict.bestClicks(strict.start(GameRequest.of("A", "D")))).containsExactly("Y");
    }

    @Test
    void offersEveryBestClickAndNoneAtTheGoal() {
        assertThat(referee.bestClicks(referee.start(GameRequest.of("A", "D")))).containsExactly("X", "Y");
        assertThat(referee.bestClicks(referee.start(GameRequest.of("D", "D")))).isEmpty();
        assertThat(referee.bestClicks(referee.start(GameRequest.of("D", "A")))).isEmpty();
    }

    @Test
    void givenTheGameALastPageIsNotTakenForTheGoal() {
        GameRequest request = GameRequest.of("A", "D").withRules(Rules.none().avoiding(List.of("X")));

        assertThat(referee.check(request, List.of("A", "X")).toJson()).isEqualTo("""
            {"legal":false,"finished":false,"path":["A"],"clicks":0,"moves":[],"clicksLeft":2,"foul":{"hop":1,"title":"X",\
            "reason":"avoided","message":"Hop 1 is illegal: \\"X\\" must be avoided."}}""");
    }

    @Test
    void eachMoveIsJudgedByTheClicksThatItLeaves() {
        Referee.Verdict verdict = referee.check(GameRequest.of("A", "D"), List.of("A", "Bee", "C"));

        assertThat(verdict.moves().stream()
                        .map(move -> move.title() + " " + move.isCloser() + " "
                                + move.clicksLeft().orElseThrow()))
                .containsExactly("B false 2", "C true 1");
        assertThat(List.of(verdict.isLegal(), verdict.isFinished())).containsExactly(true, false);
        assertThatIllegalArgumentException().isThrownBy(() -> referee.score(verdict));
    }

    @Test
    void aGameIsFinishedOnlyAfterItsRequiredPagesAndIsScoredByThem() {
        GameRequest request = GameRequest.of("A", "D").withRules(Rules.none().via("C"));

        Referee.Verdict shortCut = referee.check(request, List.of("A", "X", "D"));

        assertThat(shortCut.isFinished()).isFalse();
        assertThat(shortCut.clicksLeft()).isEmpty();
        assertThat(referee.bestClicks(referee.check(request, List.of("A")))).containsExactly("B");
        assertThat(referee.score(referee.check(request, List.of("A", "B", "C", "D")))
                        .toJson())
                .isEqualTo(
                        "{\"clicks\":3,\"fewestClicks\":3,\"extraClicks\":0,\"shortestPath\":[\"A\",\"B\",\"C\",\"D\"]}");
    }

    @Test
    void aTrailMustStartAtTheStartAndStopAtTheFinishOrTheDepth() {
        assertThat(Stream.of(
                                referee.check(GameRequest.of("A", "D"), List.of("B", "C")),
                                referee.check(GameRequest.of("A", "B"), List.of("A", "B", "C")),
                                referee.check(GameRequest.of("A", "D").withMaxDepth(1), List.of("A", "B", "C")))
                        .map(verdict -> verdict.foul().orElseThrow().reason()))
                .containsExactly(Referee.Reason.WRONG_START, Referee.Reason.GAME_OVER, Referee.Reason.GAME_OVER);
    }

    @Test
    void aClickOnARedirectBackToThePageCostsAClickAndAReloadIsNone() {
        assertThat(referee.score(referee.check(List.of("A", "B", "Bee", "C"))).extraClicks())
                .isOne();
        assertThat(referee.check(List.of("A", "B", "B")).isLegal()).isFalse();
    }

    @Test
    void aLongTrailUnderManyBansTakesACallAPageAndKeepsTheTimeLimit() {
        List<String> trail =
                IntStream.rangeClosed(0, 1000).mapToObj(i -> "P" + i).toList();
        Probe source = new Probe(new TestWiki().chain(trail.toArray(String[]::new)));
        Referee strict = Referee.of(WikiGames.builder(source)
                .rules(Rules.none()
                        .avoiding(IntStream.range(0, 100_000)
                                .mapToObj(i -> "Banned " + i)
                                .toList()))
                .build());

        assertThat(strict.check(trail).isLegal()).isTrue();
        assertThat(source.calls).hasValue(1000);
        source.holding(title -> true);
        assertThatThrownBy(
                        () -> strict.check(GameRequest.of("P0", "P1000").withTimeLimit(Duration.ofMillis(50)), trail))
                .isInstanceOf(SearchLimitException.class);
    }

    @Test
    void noClickIsOfferedThatCannotFinishWithinTheDepth() {
        GameRequest request = GameRequest.of("A", "D").withMaxDepth(2);

        assertThat(referee.bestClicks(referee.check(request, List.of("A", "X"))))
                .containsExactly("D");
        assertThat(referee.bestClicks(referee.check(request, List.of("A", "B"))))
                .isEmpty();
        assertThat(referee.bestClicks(referee.check(request, List.of("A", "B", "C"))))
                .isEmpty();
    }

    @Test
    void pagesThatTheBuilderAndTheRequestBothRequireAreVisitedOnce() {
        Rules rules = Rules.none().via("B").via("C");
        WikiGame game =
                WikiGames.builder(wiki.link("C", "B").asSource()).rules(rules).build();

        assertThat(Stream.of(
                                rules,
                                Rules.none().via("Bee").via("C"),
                                Rules.none().via("B"),
                                Rules.none().via("C").via("B"))
                        .map(more -> GameRequest.of("A", "D").withRules(more))
                        .map(request ->
                                Referee.of(game).check(request, ((GameResult.Found) game.solve(request)).path()))
                        .filter(Referee.Verdict::isFinished)
                        .map(verdict -> String.join("", verdict.path())))
                .containsExactly("ABCD", "ABCD", "ABCD", "ABCBCD");
    }

    @Test
    void aLimitOnAQuestionThatIsNoGameSaysNothingOfPaths() {
        List<GameRequest> heard = new ArrayList<>();
        WikiGame game = WikiGames.builder(wiki.asSource())
                .callBudget(1)
                .executor(Runnable::run)
                .listener(new GameListener() {
                    @Override
                    public void onCall(SourceCall call) {
                        heard.add(call.request());
                    }
                })
                .build();

        assertThatThrownBy(() -> game.explain(List.of("A", "B", "C")))
                .isInstanceOf(SearchLimitException.class)
                .hasMessage(
                        "The call budget was reached before the answer was known. Raise that limit, or use a snapshot.");
        assertThat(heard).isEmpty();
    }

    @Test
    void aFailingSourceNeverCountsAgainstThePlayer() {
        Referee blind = Referee.of(WikiGames.twoWay(new Probe(wiki).failing()));

        assertThatThrownBy(() -> blind.check(List.of("A", "B"))).isInstanceOf(WikiSourceException.class);
    }
}
