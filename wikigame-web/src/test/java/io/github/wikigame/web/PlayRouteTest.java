package io.github.wikigame.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.wikigame.Rules;
import io.github.wikigame.WikiDataSource;
import io.github.wikigame.core.Referee;
import io.github.wikigame.core.WikiGames;
import io.github.wikigame.testkit.TestWiki;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class PlayRouteTest {
    private static final String GAME = "from=A&to=Z&avoidText=q";

    private final TestWiki wiki = new TestWiki()
            .chain("A", "B", "C", "Z")
            .chain("A", "D", "A")
            .chain("A", "Q", "Z")
            .chain("A", "E");
    private volatile WikiDataSource current = wiki.asSource();
    private volatile String unreadable = "";
    private final WikiDataSource edited = new WikiDataSource() {
        @Override
        public Optional<String> resolve(String title) {
            return current.resolve(title);
        }

        @Override
        public List<String> getLinksByTitle(String title) {
            if (title.equals(unreadable)) {
                throw new IllegalStateException("The wiki is down");
            }
            return current.getLinksByTitle(title);
        }

        @Override
        public List<String> getBacklinksByTitle(String title) {
            List<String> sources = current.getBacklinksByTitle(title);
            if (sources.contains(unreadable)) {
                throw new IllegalStateException("The wiki is down");
            }
            return sources;
        }
    };
    private final Routes routes = new Routes(
            new ServedWiki("test", WikiGames.builder(edited), Rules.none(), Referee.GoingBack.FREE, null, null, null),
            Duration.ofSeconds(30),
            0);
    private final AtomicInteger calls = new AtomicInteger();

    @Test
    void listsOnlyLegalOptionsAndRatesThemOnRequest() throws Exception {
        assertThat(play("").get("links")).hasToString("[\"B\",\"D\",\"E\"]");
        assertThat(play("&rate=1").get("options").toString().replace("\"", ""))
                .isEqualTo("[{title:B,clicksLeft:2,regret:0},{title:D,clicksLeft:4,regret:2},{title:E}]");
    }

    @Test
    void goingBackFollowsTheGamesRuleOrElseTheServers() throws Exception {
        String trail = "&click=E&click=%3C&click=B&click=C&click=Z";

        assertThat(play("&click=E").get("canGoBack").asBoolean()).isTrue();
        assertThat(play(trail).at("/score/clicks").asInt()).isEqualTo(4);
        assertThat(play(trail + "&back=count").at("/score/clicks").asInt()).isEqualTo(5);
        assertThat(play(trail + "&back=forbid").at("/foul/reason").asText()).isEqualTo("no-way-back");
    }

    @Test
    void theWayOnKeepsToTheBansAndToTheVisitsThatAreLeft() throws Exception {
        assertThat(way("&via=D")).containsExactly("D", "A", "B", "C", "Z");
        assertThat(way("&via=D&click=D&click=A")).containsExactly("B", "C", "Z");
        assertThat(way("&click=E")).isEmpty();
        assertThatThrownBy(() -> way("&click=Z")).isInstanceOf(Refusal.class);
    }

    @Test
    void aGameIsOverAtItsLimitOnClicks() throws Exception {
        assertThat(play("&click=B&click=C").get("over").asBoolean()).isFalse();
        assertThat(play("&click=B&maxClicks=1").get("over").asBoolean()).isTrue();
        assertThat(play("&click=B&click=C&maxClicks=1").at("/foul/reason").asText())
                .isEqualTo("game-over");
    }

    @Test
    void aMoveLateInALongGameCostsNoMoreThanAnEarlyOne() throws Exception {
        List<Integer> costs = new ArrayList<>();
        for (int rounds = 1; rounds <= 75; rounds++) {
            calls.set(0);
            assertThat(play("&click=D&click=A".repeat(rounds) + "&judged=" + (2 * rounds - 1))
                            .get("clicks")
                            .asInt())
                    .isEqualTo(2 * rounds);
            costs.add(calls.get());
        }

        assertThat(costs.get(74)).isPositive().isLessThanOrEqualTo(2 * costs.get(1));
    }

    @Test
    void anEditFoulsNoJudgedClickAndNoOtherIsTakenOnTrust() throws Exception {
        current = new TestWiki().chain("A", "D", "B", "C", "Z").asSource();

        JsonNode turn = play("&click=B&click=C&judged=1");
        assertThat(turn.get("legal").asBoolean()).isTrue();
        assertThat(turn.get("judged").asInt()).isOne();
        assertThat(play("&click=B&click=Z&judged=1").at("/foul/hop").asInt()).isEqualTo(2);
        assertThat(play("&click=B&click=C").at("/foul/hop").asInt()).isOne();
    }

    @Test
    void judgedClicksAreMeasuredOnRequestAndAtTheFinish() throws Exception {
        String trail = "&click=D&click=A&click=B&click=C";

        assertThat(play(trail + "&judged=3").at("/moves/0").has("closer")).isFalse();
        assertThat(play(trail + "&judged=3").at("/moves/3/clicksLeft").asInt()).isOne();
        assertThat(play(trail + "&click=A&judged=4").get("clicksLeft").asInt())
                .as("after a foul")
                .isOne();
        assertThat(play(trail + "&judged=3&review=1").at("/moves/0/regret").asInt())
                .isEqualTo(2);
        assertThat(play(trail + "&click=Z&judged=4").at("/moves/0/regret").asInt())
                .isEqualTo(2);
    }

    @Test
    void aWinStandsWhenItsStartIsDeletedOrCutOff() throws Exception {
        for (TestWiki changed : List.of(new TestWiki().chain("C", "Z"), new TestWiki().chain("B", "C", "Z", "A"))) {
            current = changed.asSource();
            assertThat(play("&click=B&click=C&click=Z&judged=2").get("finished").asBoolean())
                    .isTrue();
        }
    }

    @Test
    void aGameWhoseStartWasDeletedHasNoScore() throws Exception {
        current = new TestWiki().chain("B", "C", "Z").asSource();

        assertThat(play("&click=B&click=C&click=Z&judged=2").has("score")).isFalse();
    }

    @Test
    void aWinStandsWhenTheWikiFailsDuringItsReview() throws Exception {
        unreadable = "A";

        JsonNode won = play("&click=B&click=C&click=Z&judged=2");

        assertThat(won.get("finished").asBoolean()).isTrue();
        assertThat(won.has("score")).isFalse();
        assertThat(won.has("svg")).isFalse();
    }

    @Test
    void refusesMoreJudgedClicksThanThereAreAndTooManyNewOnes() {
        assertThatThrownBy(() -> play("&click=B&judged=2")).hasMessageContaining("from 0 to 1");
        assertThatThrownBy(() -> play("&click=D&click=A".repeat(51) + "&judged=1"))
                .hasMessageContaining("at most 100");
    }

    private List<String> way(String more) throws Exception {
        List<String> titles = new ArrayList<>();
        Reply.JSON
                .valueToTree(routes.answer("/api/hint", Query.of(GAME + "&way=1" + more), progress -> {}))
                .get("titles")
                .forEach(title -> titles.add(title.asText()));
        return titles;
    }

    private JsonNode play(String more) throws Exception {
        return Reply.JSON.valueToTree(
                routes.answer("/api/play", Query.of(GAME + more), progress -> calls.incrementAndGet()));
    }
}
