package io.github.wikigame.snapshot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.resilience4j.circuitbreaker.CircuitBreaker;
import io.github.wikigame.GameRequest;
import io.github.wikigame.Rules;
import io.github.wikigame.WikiDataSource;
import io.github.wikigame.WikiRepository;
import io.github.wikigame.core.WikiGames;
import io.github.wikigame.testkit.TestWiki;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SnapshotInSourceTest {
    private final AtomicInteger version = new AtomicInteger();

    @TempDir
    Path folder;

    @Test
    void aSnapshotAndItsTablesOutliveASwap() {
        try (WikiRepository repository = WikiGames.repository(this::next).build()) {
            WikiDataSource stack = WikiGames.withFallback(WikiGames.rateLimited(repository, 6000), live());
            WikiSnapshot before = WikiSnapshot.in(stack);
            WikiSnapshot.Distances table = before.distancesFrom("A");
            Stream<GameRequest> puzzles = before.puzzles(1, 0, Rules.none(), 1, Duration.ofMinutes(1));

            repository.refresh();

            assertThat(puzzles).containsExactly(GameRequest.of("A", "Version 1"));
            assertThat(before.search("version", 5)).containsExactly("Version 1");
            before.close();
            assertThatThrownBy(() -> before.article("A")).isInstanceOf(IllegalStateException.class);
            assertThat(table.clicks("Version 1")).hasValue(1);
            table.close();
            try (WikiSnapshot after = WikiSnapshot.in(stack)) {
                assertThat(after.search("version", 5)).containsExactly("Version 2");
            }
            assertThat(WikiGames.twoWay(stack).play("A", "Version 2", 1)).hasSize(2);
        }
    }

    @Test
    void takingHoldNeverFailsWhileSnapshotsAreSwapped() {
        try (WikiRepository repository = WikiGames.repository(this::next).build()) {
            CompletableFuture<Void> swaps =
                    CompletableFuture.runAsync(() -> IntStream.range(0, 10).forEach(i -> repository.refresh()));
            do {
                try (WikiSnapshot held = WikiSnapshot.in(repository)) {
                    assertThat(held.article("A").linkCount()).isOne();
                }
            } while (!swaps.isDone());
            swaps.join();
        }
    }

    @Test
    void bansAreWorkedOutOnceForGamesTablesAndPuzzles() {
        AtomicInteger tested = new AtomicInteger();
        Rules rules = Rules.none().avoidingIf(title -> tested.incrementAndGet() < 0);
        try (WikiSnapshot snapshot = next();
                WikiSnapshot held = WikiSnapshot.in(snapshot)) {
            WikiGames.builder(snapshot).rules(rules).build().play("A", "Version 1", 1);
            held.distancesFrom("A", rules).close();
            assertThat(held.puzzles(1, 0, rules, 1, Duration.ofMinutes(1))).hasSize(1);
            assertThat(tested).hasValue(snapshot.articleCount());
        }
    }

    @Test
    void aSourceThatWouldNotUseASnapshotIsRefusedAndItsBreakerCountsNothing() {
        CircuitBreaker breaker = CircuitBreaker.ofDefaults("test");
        try (WikiSnapshot spare = next()) {
            assertThat(Stream.of(live(), WikiGames.withFallback(live(), spare, breaker)))
                    .allSatisfy(source -> assertThatThrownBy(() -> WikiSnapshot.in(source))
                            .isInstanceOf(IllegalArgumentException.class)
                            .hasMessageContaining("would not use a snapshot"));
        }
        assertThat(breaker.getMetrics().getNumberOfBufferedCalls()).isZero();
    }

    @Test
    void aClosedSourceIsRefused() {
        WikiSnapshot snapshot = next();
        WikiRepository repository = WikiGames.repository(snapshot).build();
        try (WikiSnapshot held = WikiSnapshot.in(repository)) {
            repository.close();
            snapshot.close();
            assertThatThrownBy(() -> WikiSnapshot.in(repository)).isInstanceOf(IllegalStateException.class);
            assertThatThrownBy(() -> WikiSnapshot.in(snapshot)).isInstanceOf(IllegalStateException.class);
            assertThat(held.article("A").linkCount()).isOne();
        }
    }

    private WikiSnapshot next() {
        String title = "Version " + version.incrementAndGet();
        Path file = folder.resolve(title + ".snapshot");
        SnapshotImporter.to(file).importLinks("testwiki", Snapshots.DAY, list -> list.link("A", title));
        return WikiSnapshot.open(file);
    }

    private static WikiDataSource live() {
        return new TestWiki().link("A", "B").asSource();
    }
}
