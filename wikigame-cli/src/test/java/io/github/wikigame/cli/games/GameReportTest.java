package io.github.wikigame.cli.games;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.wikigame.GameRequest;
import io.github.wikigame.WikiGame;
import io.github.wikigame.core.WikiGames;
import io.github.wikigame.testkit.TestWiki;
import org.junit.jupiter.api.Test;

class GameReportTest {
    @Test
    void aStoppedGameShowsItsBestPathAsNotProven() {
        WikiGame game = WikiGames.builder(
                        new TestWiki().chain("A", "B", "Z").chain("A", "C", "Z").asSource())
                .oneWay()
                .executor(Runnable::run)
                .build();

        GameReport report = GameReport.of(game, GameRequest.of("A", "Z").withCallBudget(5), true);

        assertThat(report.unproven()).contains("A -> B -> Z (2 clicks, not proven shortest)");
        assertThat(report.toJson().toString())
                .contains("\"outcome\":\"stopped\",\"fewestClicksPossible\":2,\"bestPath\":[\"A\",\"B\",\"Z\"]");
    }
}
