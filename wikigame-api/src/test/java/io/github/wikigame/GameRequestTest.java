package io.github.wikigame;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

class GameRequestTest {
    private final GameRequest request = GameRequest.of("A", "B");

    @Test
    void aChangeMakesACopy() {
        GameRequest limited = request.withMaxDepth(3)
                .withCallBudget(7)
                .withMoreRules(Rules.none().avoiding(List.of("C")));

        assertThat(request).isEqualTo(GameRequest.of("A", "B")).isNotEqualTo(limited);
        assertThat(limited.maxDepth()).isEqualTo(3);
        assertThat(limited.callBudget()).hasValue(7);
        assertThat(limited.pageLimit()).isEmpty();
    }

    @Test
    void aLimitThatNoGameCanMeetIsRefusedByName() {
        assertThatThrownBy(() -> request.withMaxDepth(-1)).hasMessageContaining("maxDepth");
        assertThatThrownBy(() -> request.withTimeLimit(Duration.ZERO)).hasMessageContaining("timeLimit");
        assertThatThrownBy(() -> request.withPageLimit(0)).hasMessageContaining("pageLimit");
    }
}
