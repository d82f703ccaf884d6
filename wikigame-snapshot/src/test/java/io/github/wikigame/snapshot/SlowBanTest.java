package io.github.wikigame.snapshot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.wikigame.GameRequest;
import io.github.wikigame.Rules;
import io.github.wikigame.core.WikiGames;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** A ban by a condition reads every title, which on a large wiki takes seconds. */
class SlowBanTest {
    private static final int PAGES = 5000;

    private final WikiSnapshot snapshot = WikiSnapshot.inMemory(
            "testwiki",
            Snapshots.DAY,
            list -> IntStream.range(1, PAGES).forEach(i -> list.link("P" + (i - 1), "P" + i)));
    private final AtomicInteger tested = new AtomicInteger();
    private final Rules interrupting = Rules.none().avoidingIf(title -> {
        tested.incrementAndGet();
        Thread.currentThread().interrupt();
        return false;
    });

    @Test
    void stoppingAGameStopsTheReadingOfTitles() {
        assertStopsEarly(() ->
                WikiGames.twoWay(snapshot).solve(GameRequest.of("P0", "P9").withRules(interrupting)));
    }

    @Test
    void stoppingATableStopsItToo() {
        assertStopsEarly(() -> snapshot.distancesFrom("P0", interrupting));
    }

    private void assertStopsEarly(Runnable work) {
        try (snapshot) {
            assertThatThrownBy(work::run).isInstanceOf(CancellationException.class);
        } finally {
            Thread.interrupted();
        }
        assertThat(tested.get()).isBetween(1, PAGES / 2);
    }
}
