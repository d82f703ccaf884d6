package io.github.wikigame.core;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.wikigame.GameRequest;
import io.github.wikigame.Rules;
import io.github.wikigame.WikiDataSource;
import io.github.wikigame.WikiRepository;
import io.github.wikigame.internal.source.Abilities;
import io.github.wikigame.testkit.TestWiki;
import io.github.wikigame.testkit.internal.ChangingGames;
import io.github.wikigame.testkit.internal.RandomGames;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ClickByClickTest {
    private static final GameRequest GAME = GameRequest.of("A", "D");

    private final TestWiki wiki =
            new TestWiki().chain("A", "B", "C", "D").chain("A", "X", "D").chain("A", "Dead end");
    private final Probe source = new Probe(wiki);
    private final Referee referee = Referee.of(WikiGames.twoWay(source));

    @Property(seed = "23")
    void movesOneAtATimeGiveTheVerdictOnTheWholeTrailOnAnyKindOfSource(@ForAll long seed) {
        Random random = new Random(seed);
        TestWiki graph = RandomGames.wiki(random);
        RandomGames.play(graph, anyKindOfSource(random).apply(graph), random);
    }

    @Property(seed = "30")
    void aGameSurvivesAChangingWikiOnAnyKindOfSource(@ForAll long seed) {
        Random random = new Random(seed);
        ChangingGames.play(anyKindOfSource(random), random);
    }

    @Test
    void aCacheThatKnowsAPageUnderItsOldTitleStillGivesAHint() {
        aGameSurvivesAChangingWikiOnAnyKindOfSource(8113);
    }

    private static Function<TestWiki, WikiDataSource> anyKindOfSource(Random random) {
        Abilities listing = Abilities.of(2 + random.nextInt(6), 2, Abilities.Lookups.PROVING);
        List<Abilities> kinds =
                List.of(listing, listing.testingPages(5, 1), listing.testingNames(1 + random.nextInt(4)));
        int kind = random.nextInt(4);
        return graph -> kind == 3 ? graph.asSource() : new BatchingSource(graph, kinds.get(kind), 3);
    }

    @ParameterizedTest
    @CsvSource({"FREE, 3, 1 0 0 0", "ONE_CLICK, 4, 1 1 0 0"})
    void goingBackCostsWhatTheRuleSays(Referee.GoingBack rule, int clicks, String regrets) {
        Referee lenient = referee.withGoingBack(rule);
        Referee.Verdict verdict = lenient.check(GameRequest.of("A", "D"), List.of("A", "B", "<", "X", "D"));

        assertThat(verdict.path()).containsExactly("A", "B", "A", "X", "D");
        assertThat(verdict.moves().stream()
                        .map(move -> move.regret().orElseThrow() + "")
                        .collect(joining(" ")))
                .isEqualTo(regrets);
        assertThat(lenient.score(verdict).toJson())
                .isEqualTo("{\"clicks\":%d,\"fewestClicks\":2,\"extraClicks\":%d,\"shortestPath\":[\"A\",\"X\",\"D\"]}"
                        .formatted(clicks, clicks - 2));
        assertThat(WikiGames.twoWay(source).shortestPaths(GAME).toSvg(verdict.trail()))
                .containsOnlyOnce("stroke-dasharray")
                .doesNotContain("&lt;");
    }

    @Test
    void goingBackIsAFoulByDefaultAndAtTheStart() {
        Referee free = referee.withGoingBack(Referee.GoingBack.FREE);

        assertThat(List.of(
                        referee.check(GAME, List.of("A", "B", "<")),
                        referee.back(referee.check(GAME, List.of("A", "B"))),
                        free.check(List.of("A", "B", "<", "<"))))
                .allSatisfy(verdict ->
                        assertThat(verdict.foul().orElseThrow().reason()).isEqualTo(Referee.Reason.NO_WAY_BACK));
    }

    @Test
    void theMoveOutOfADeadEndHasTheRegretOfTheWholeDetour() {
        assertThat(referee.withGoingBack(Referee.GoingBack.ONE_CLICK)
                        .check(GAME, List.of("A", "Dead end", "<"))
                        .toJson())
                .isEqualTo("""
            {"legal":true,"finished":false,"path":["A","Dead end","A"],"clicks":2,"moves":[{"title":"Dead end","closer":false},\
            {"title":"A","back":true,"closer":true,"clicksLeft":2,"regret":2}],"clicksLeft":2}""");
    }

    @Test
    void anEditInMidGameFoulsNobodyEvenAfterTheGameWasStored() {
        Referee.Verdict before = referee.check(GAME, List.of("A", "B"));
        source.lists = new TestWiki().chain("A", "X", "D").chain("B", "C", "D").asSource();

        assertThat(referee.check(GAME, before.trail()).isLegal()).isFalse();
        assertThat(List.of(before, referee.resume(GAME, before.trail())))
                .allMatch(
                        verdict -> referee.next(referee.next(verdict, "C"), "D").isFinished());
    }

    @Test
    void aPlayerGoesOnFromAPageThatWasRenamedToAGoalThatWas() {
        Referee.Verdict before = referee.check(GAME, List.of("A", "X"));
        TestWiki now = new TestWiki()
                .link("A", "X")
                .redirect("X", "X2")
                .link("X2", "D")
                .redirect("D", "D2")
                .page("D2");
        Referee later = Referee.of(WikiGames.twoWay(now.asSource()));

        assertThat(later.options(before)).containsExactly("D2");
        assertThat(later.next(before, "D2").isFinished()).isTrue();
    }

    @Test
    void aPageThatIsDeletedUnderThePlayerIsADeadEnd() {
        Referee.Verdict before = referee.check(GAME, List.of("A", "X"));
        Referee later =
                Referee.of(WikiGames.twoWay(new TestWiki().chain("A", "B", "D").asSource()));

        assertThat(later.options(before)).isEmpty();
        assertThat(later.withGoingBack(Referee.GoingBack.FREE).back(before).isLegal())
                .isTrue();
    }

    @Test
    void aVisitAndAWinOutlastARenameThatLeavesTheTypedTitleLeadingNowhere() {
        GameRequest typed = GameRequest.of("A", "Goal").withRules(Rules.none().via("Stop"));
        Referee.Verdict won = Referee.of(WikiGames.twoWay(
                        wiki.redirect("Goal", "D").redirect("Stop", "X").asSource()))
                .check(typed, List.of("A", "X", "D"));
        TestWiki now = wiki.redirect("D", "D2").page("D2").redirect("X", "X2").page("X2");

        assertThat(Referee.of(WikiGames.twoWay(now.asSource()))
                        .resume(won.request(), won.trail())
                        .isFinished())
                .isTrue();
    }

    @Test
    void aStoredMoveIsNoFoulUnderOtherRulesOrAfterItsPageWasMergedIntoTheGoal() {
        Referee later = Referee.of(WikiGames.twoWay(wiki.redirect("B", "D").asSource()));
        List<String> trail = List.of("A", "Dead end", "<", "B", "C");

        Referee.Verdict resumed = later.resume(GAME.withMaxDepth(3), trail);

        assertThat(resumed.trail()).isEqualTo(trail);
        assertThat(List.of(resumed.isLegal(), resumed.isFinished())).containsExactly(true, false);
    }

    @Test
    void aPathThatAppearsIsFoundThoughACacheKnewOfNone() {
        try (WikiRepository cache = WikiGames.repository(source).build()) {
            Referee cached = Referee.of(WikiGames.twoWay(cache));
            Referee.Verdict stuck = cached.next(cached.start(GAME), "Dead end");
            source.lists = wiki.link("Dead end", "D").asSource();

            assertThat(stuck.clicksLeft()).isEmpty();
            assertThat(cached.bestClick(stuck)).contains("D");
            assertThat(cached.resume(GAME, stuck.trail()).clicksLeft()).hasValue(1);
        }
    }

    @Test
    void aHintFromAnOldVerdictIsStillNoFoul() {
        Referee.Verdict start = referee.check(GAME, List.of("A"));
        source.lists = new TestWiki().chain("A", "B", "C", "D").chain("X", "D").asSource();

        assertThat(referee.bestClick(start)).contains("B");
    }

    @Test
    void withoutDistancesAClickIsOneCallThatTheListenerHearsOf() {
        List<List<String>> heard = new ArrayList<>();
        Referee plain = Referee.of(WikiGames.builder(source)
                        .executor(Runnable::run)
                        .listener(new GameListener() {
                            @Override
                            public void onCall(SourceCall call) {
                                heard.add(call.titles());
                            }
                        })
                        .build())
                .withoutDistances();

        Referee.Verdict verdict = plain.next(plain.next(plain.check(GAME, List.of("A")), "B"), "C");

        assertThat(heard).containsExactly(List.of("A", "B"), List.of("B", "C"));
        assertThat(verdict.toJson())
                .contains("\"moves\":[{\"title\":\"B\"},{\"title\":\"C\"}]")
                .doesNotContain("clicksLeft");
    }

    @Test
    void aGameOfAnyLengthCostsTheSameForEachMove() {
        Referee free = referee.withGoingBack(Referee.GoingBack.FREE).withoutDistances();
        Referee.Verdict verdict = free.check(
                GAME,
                Stream.concat(
                                Stream.of("A"),
                                Collections.nCopies(50_000, List.of("B", "<")).stream()
                                        .flatMap(List::stream))
                        .toList());

        assertThat(free.next(verdict, "X").clicks()).isEqualTo(50_001);
        assertThat(source.calls).hasValue(2);
    }
}
