package io.github.wikigame.snapshot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;

class PuzzleInterruptTest {
    @Test
    void anInterruptCancelsAPuzzleAndStaysSet() {
        try (WikiSnapshot snapshot = WikiSnapshot.inMemory("testwiki", Snapshots.DAY, list -> list.link("A", "B"))) {
            Thread.currentThread().interrupt();
            try {
                assertThatThrownBy(() -> snapshot.puzzle(1, 0, 1)).isInstanceOf(CancellationException.class);
            } finally {
                assertThat(Thread.interrupted()).isTrue();
            }
            assertThat(snapshot.puzzle(1, 0, 1)).isPresent();
        }
    }
}
