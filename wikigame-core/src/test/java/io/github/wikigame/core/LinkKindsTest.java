package io.github.wikigame.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.wikigame.WikiDataSource;
import io.github.wikigame.WikiGame;
import io.github.wikigame.WikiRepository;
import io.github.wikigame.testkit.TestWiki;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.Test;

class LinkKindsTest {
    private final TestWiki wiki = new TestWiki().chain("A", "B");
    private final WikiDataSource recorded = wiki.asSource();
    private final WikiDataSource prose =
            WikiGames.rateLimited(WikiGames.repository(new ProseSource(wiki)).build(), 60_000);

    @Test
    void aMixedPairIsRefusedThroughWrappers() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> WikiGames.withFallback(prose, recorded))
                .withMessageContainingAll("withFallback", "the first has prose links");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> WikiGames.builder(recorded)
                        .confirmWith(WikiGames.withFallback(prose, prose))
                        .build())
                .withMessageContainingAll("confirmWith", "the second prose links");
    }

    @Test
    void aPairThatARefreshHasMixedPlaysNoGame() {
        AtomicReference<WikiDataSource> newest = new AtomicReference<>(new ProseSource(wiki));
        try (WikiRepository swapped = WikiGames.repository(newest::get).build()) {
            WikiGame game = WikiGames.twoWay(WikiGames.withFallback(prose, swapped));
            assertThat(game.play("A", "B", 1)).containsExactly("A", "B");

            newest.set(recorded);
            swapped.refresh();

            assertThatIllegalArgumentException().isThrownBy(() -> game.play("A", "B", 1));
        }
    }
}
