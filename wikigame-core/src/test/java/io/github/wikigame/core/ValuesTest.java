package io.github.wikigame.core;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.wikigame.GameRequest;
import io.github.wikigame.GameResult;
import io.github.wikigame.Rules;
import io.github.wikigame.WikiGame;
import io.github.wikigame.testkit.TestWiki;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ValuesTest {
    private static final String ODD = "Zoë \"B\" \\";
    private static final GameRequest REQUEST = GameRequest.of("A", "D");

    private final TestWiki wiki =
            new TestWiki().chain("A", ODD, "C", "D").chain("A", "X", "D").chain("A", "Y", "D");
    private final WikiGame game = WikiGames.twoWay(wiki.asSource());
    private final Referee referee = Referee.of(game).withGoingBack(Referee.GoingBack.FREE);

    @Test
    void askingAgainGivesAnEqualValueAndAskingOtherwiseAnother() {
        List<Object> values = values();

        assertThat(values()).isEqualTo(values).hasSameHashCodeAs(values);
        assertThat(values).allMatch(value -> Collections.frequency(values, value) == 1);
        assertThat(new HashSet<>(values)).hasSameSizeAs(values);
    }

    @Test
    void aGameJudgedClickByClickEqualsTheSameJudgedWhole() {
        Referee.Verdict clicked = referee.next(referee.back(referee.next(judged("A"), "X")), "Y");

        assertThat(clicked).isEqualTo(judged("A", "X", "<", "Y"));
    }

    @Test
    void noValuePrintsAsItsHash() {
        assertThat(values()).noneMatch(value -> value.toString().contains("@"));
        assertThat(judged("A", "X", "<").moves()).hasToString("[To X (regret 0), Back to A (regret 1)]");
        assertThat(referee.score(judged("A", ODD, "C", "D"))).hasToString("Clicks: 3, where the fewest is 2");
    }

    @Test
    void bothJacksonsWriteEachValueAsItsJsonAloneAndNested() throws Exception {
        var two = new com.fasterxml.jackson.databind.ObjectMapper();
        var three = new tools.jackson.databind.ObjectMapper();
        for (Object value : values()) {
            String json = (String) value.getClass().getMethod("toJson").invoke(value);
            Object nested = Map.of("all", List.of(value));

            assertThat(List.of(
                            two.writeValueAsString(value),
                            three.writeValueAsString(value),
                            two.valueToTree(value).toString(),
                            three.valueToTree(value).toString(),
                            two.writeValueAsString(two.convertValue(value, Map.class)),
                            three.writeValueAsString(three.convertValue(value, Map.class)),
                            two.valueToTree(nested).at("/all/0").toString(),
                            three.valueToTree(nested).at("/all/0").toString()))
                    .containsOnly(two.readTree(json).toString());
            assertThat(two.valueToTree(value).isObject()).as(json).isTrue();
        }
    }

    @Test
    void aCostAndAProvenanceAreWrittenAsInTheirResult() {
        GameResult result = game.solve(REQUEST);
        var two = new com.fasterxml.jackson.databind.ObjectMapper();
        var three = new tools.jackson.databind.ObjectMapper();

        assertThat(two.valueToTree(result.cost()).toString())
                .isEqualTo(three.valueToTree(result.cost()).toString())
                .isEqualTo(two.valueToTree(result).get("cost").toString());
        assertThat(two.valueToTree(result.provenance()).toString())
                .isEqualTo(three.valueToTree(result.provenance()).toString())
                .isEqualTo("{\"freshness\":\"live\",\"fromFallback\":false}");
    }

    private List<Object> values() {
        return List.of(
                game.solve(GameRequest.of("A", "C")),
                game.solve(GameRequest.of("C", "D")),
                game.solve(GameRequest.of("D", "A")),
                game.solve(REQUEST.withMaxDepth(1)),
                game.solve(REQUEST.withCallBudget(1)),
                game.shortestPaths(REQUEST),
                game.shortestPaths(REQUEST.withMoreRules(Rules.none().avoiding(List.of("X")))),
                game.shortestPaths(GameRequest.of("D", "A")),
                game.explain(List.of("A", ODD)).get(0),
                judged("A", "X"),
                judged("A", "Y"),
                judged("A", "X", "<"),
                judged("A", "X", "C"),
                referee.withGoingBack(Referee.GoingBack.ONE_CLICK).check(REQUEST, List.of("A", "X", "<")),
                referee.withoutDistances().check(REQUEST, List.of("A", "X")),
                referee.check(REQUEST.withMaxDepth(5), List.of("A", "X")),
                judged("A", "X").moves().get(0),
                judged("A", ODD).moves().get(0),
                judged("A", "C").foul().orElseThrow(),
                judged("A", "D").foul().orElseThrow(),
                referee.score(judged("A", "X", "D")),
                referee.score(judged("A", ODD, "C", "D")));
    }

    private Referee.Verdict judged(String... trail) {
        return referee.check(REQUEST, List.of(trail));
    }
}
