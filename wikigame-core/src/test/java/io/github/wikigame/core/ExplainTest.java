package io.github.wikigame.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.wikigame.Hop;
import io.github.wikigame.PageNotFoundException;
import io.github.wikigame.SearchLimitException;
import io.github.wikigame.WikiDataSource;
import io.github.wikigame.WikiGame;
import io.github.wikigame.WikiGameException;
import io.github.wikigame.testkit.TestWiki;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;

class ExplainTest {
    private final WikiGame game = WikiGames.twoWay(new TestWiki()
            .chain("Otter", "River", "Sea", "River")
            .redirect("Lutra", "Otter")
            .asSource());

    @Test
    void aSourceWithoutTextGivesTheArticlesOfEachClick() {
        assertThat(game.explain(List.of("Lutra", "River", "Sea", "River", "Sea")))
                .extracting(Hop::toJson)
                .containsExactly(
                        "{\"from\":\"Otter\",\"to\":\"River\"}",
                        "{\"from\":\"River\",\"to\":\"Sea\"}",
                        "{\"from\":\"Sea\",\"to\":\"River\"}",
                        "{\"from\":\"River\",\"to\":\"Sea\"}");
    }

    @Test
    void aPathWithoutAClickHasNoHops() {
        assertThat(game.explain(List.of())).isEmpty();
        assertThat(game.explain(List.of("Otter"))).isEmpty();
    }

    @Test
    void aHopThatIsNoLinkIsNamed() {
        assertThatThrownBy(() -> game.explain(List.of("Otter", "River", "Lutra")))
                .isInstanceOf(WikiGameException.class)
                .hasMessageContaining("Hop 2", "\"River\" has no link to \"Otter\"");
        assertThatThrownBy(() -> game.explain(List.of("Otter", "Atlantis"))).isInstanceOf(PageNotFoundException.class);
    }

    @Test
    void theTimeLimitHolds() {
        WikiDataSource silent = new WikiDataSource() {
            @Override
            public List<String> getLinksByTitle(String title) {
                while (!Thread.currentThread().isInterrupted()) {
                    LockSupport.park();
                }
                return List.of();
            }

            @Override
            public List<String> getBacklinksByTitle(String title) {
                return List.of();
            }
        };
        WikiGame hurried =
                WikiGames.builder(silent).timeLimit(Duration.ofMillis(50)).build();

        assertThatThrownBy(() -> hurried.explain(List.of("A", "B"))).isInstanceOf(SearchLimitException.class);
    }
}
