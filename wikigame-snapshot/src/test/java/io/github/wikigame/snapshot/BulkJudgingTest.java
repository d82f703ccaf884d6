package io.github.wikigame.snapshot;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.wikigame.GameRequest;
import io.github.wikigame.Rules;
import io.github.wikigame.WikiGame;
import io.github.wikigame.core.Referee;
import io.github.wikigame.core.WikiGames;
import java.util.List;
import org.junit.jupiter.api.Test;

class BulkJudgingTest {
    @Test
    void distancesStayRightOnceAGoalHasItsTable() {
        try (WikiSnapshot wiki = WikiSnapshot.sample()) {
            WikiGame game = WikiGames.builder(wiki)
                    .rules(Rules.none().avoiding(List.of("Earth")))
                    .build();
            Referee referee = Referee.of(game);
            List<String> starts =
                    wiki.articles().map(article -> article.title()).toList();
            for (int judged = 0; judged < 1500; judged++) {
                String start = starts.get(judged % starts.size());
                assertThat(referee.start(GameRequest.of(start, "Moon"))
                                .clicksLeft()
                                .orElse(-1))
                        .as(start)
                        .isEqualTo(game.play(start, "Moon", 99).size() - 1);
            }
        }
    }
}
