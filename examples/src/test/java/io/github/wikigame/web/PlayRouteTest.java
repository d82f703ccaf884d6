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
    private final WikiDataSource edited = new WikiDataSource() {
        @Override
        public List<String> getLinksByTitle(String title) {
            return current.getLinksByTitle(title);
        }

        @Override
        public List<String> getBacklinksByTitle(String title) {
            return current.getBacklinksByTitle(title);
        }
    };
    private final Routes routes = new Routes(
            new ServedWiki("test", WikiGames.builder(edited), Rules.none(), Referee.GoingBack.FREE, null, null, null),
            Duration.ofSeconds(30));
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
            assertThat(play("&click=D&click=A".repeat(rounds)).get("clicks").asInt())
                    .isEqualTo(2 * rounds);
            costs.add(calls.get());
        }

        assertThat(costs.get(74)).isPositive().isLessThanOrEqualTo(2 * costs.get(1));
    }

    @Test
    void anEditFoulsNoEarlierClickButNoTrailIsTakenOnTrust() throws Exception {
        play("&click=B");
        current = new TestWiki().chain("A", "D", "B", "C", "Z").asSource();

        assertThat(play("&click=B&click=C").get("legal").asBoolean()).isTrue();
        assertThat(play("&click=B&click=Z").get("legal").asBoolean()).isFalse();
        assertThat(play("&click=C&click=Z").get("legal").asBoolean()).isFalse();
        assertThat(play("&click=B&click=C&avoid=C").get("legal").asBoolean()).isFalse();
    }

    private List<String> way(String more) throws Exception {
        List<String> titles = new ArrayList<>();
        routes.answer("/api/hint", Query.of(GAME + "&way=1" + more), progress -> {})
                .get("titles")
                .forEach(title -> titles.add(title.asText()));
        return titles;
    }

    private JsonNode play(String more) throws Exception {
        return routes.answer("/api/play", Query.of(GAME + more), progress -> calls.incrementAndGet());
    }
}
