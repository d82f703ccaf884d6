package io.github.wikigame.snapshot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.wikigame.core.Puzzles;
import io.github.wikigame.core.WikiGames;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;

class PuzzleInterruptTest {
    @Test
    void anInterruptCancelsAPuzzleAndStaysSet() {
        try (WikiSnapshot snapshot = WikiSnapshot.inMemory("testwiki", Snapshots.DAY, list -> list.link("A", "B"))) {
            Thread.currentThread().interrupt();
            try {
                assertThatThrownBy(() -> Puzzles.of(WikiGames.twoWay(snapshot))
                                .pairs(1, 1)
                                .findFirst())
                        .isInstanceOf(CancellationException.class);
            } finally {
                assertThat(Thread.interrupted()).isTrue();
            }
            assertThat(Puzzles.of(WikiGames.twoWay(snapshot)).pairs(1, 1).findFirst())
                    .isPresent();
        }
    }
}
