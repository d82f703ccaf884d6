package io.github.wikigame.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import io.github.wikigame.SearchLimitException;
import io.github.wikigame.WikiGame;
import io.github.wikigame.WikiGameException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;

class WikiExecutorsTest {
    private final Probe source = Probe.chain().holding("B"::equals);

    @Test
    void shutdownLetsRunningGamesFinishAndRefusesNewOnes() throws InterruptedException {
        WikiExecutor executor = WikiExecutors.platform(2);
        WikiGame game = WikiGames.builder(source).executor(executor).build();
        CompletableFuture<List<String>> running = game.playAsync("A", "E", 9);

        executor.shutdown();
        assertThatThrownBy(() -> game.play("A", "E", 9)).hasMessageContaining("shut down");
        source.gate.countDown();

        assertThat(running.join()).hasSize(5);
        assertThat(executor.awaitTermination(30, TimeUnit.SECONDS)).isTrue();
    }

    @Test
    void shutdownNowCancelsRunningAndQueuedGames() throws InterruptedException {
        WikiExecutor executor = WikiExecutors.platform(1);
        WikiGame game = WikiGames.builder(source).executor(executor).build();
        CompletableFuture<List<String>> running = game.playAsync("B", "E", 9);
        source.awaitRunning(1);
        CompletableFuture<List<String>> queued = game.playAsync("A", "E", 9);

        executor.shutdownNow();

        assertThat(executor.awaitTermination(30, TimeUnit.SECONDS)).isTrue();
        assertThat(List.of(running, queued)).allMatch(CompletableFuture::isCancelled);
    }

    @Test
    void aFullQueueFailsTheGameOrRunsInTheCallerAsAsked() {
        try (WikiExecutor failing = full(WikiExecutors.WhenFull.FAIL_GAME);
                WikiExecutor helping = full(WikiExecutors.WhenFull.RUN_IN_CALLER)) {
            source.awaitRunning(2);
            Throwable refusal = catchThrowable(
                    () -> WikiGames.builder(source).executor(failing).build().play("C", "E", 9));
            List<String> path =
                    WikiGames.builder(source).executor(helping).build().play("C", "E", 9);
            source.gate.countDown();

            assertThat(refusal)
                    .isInstanceOf(WikiGameException.class)
                    .hasCauseInstanceOf(RejectedExecutionException.class);
            assertThat(path).hasSize(3);
        }
    }

    @Test
    void anExecutorThatDropsTasksCannotHangAGame() {
        WikiGame game = WikiGames.builder(source)
                .executor(dropped -> {})
                .timeLimit(Duration.ofMillis(20))
                .build();

        assertThatThrownBy(() -> game.play("A", "E", 9))
                .isInstanceOf(SearchLimitException.class)
                .hasMessageContaining("time limit");
    }

    @Test
    void threadsAreNamed() throws Exception {
        try (WikiExecutor executor = WikiExecutors.platform().name("racer").build()) {
            assertThat(executor.submit(() -> Thread.currentThread().getName()).get())
                    .isEqualTo("racer-1");
        }
    }

    @Test
    void aMaximumThatCouldNeverBeReachedIsRefused() {
        assertThatThrownBy(() -> WikiExecutors.platform().threads(2, 9).build())
                .hasMessageContaining("Bound the queue");
    }

    @Test
    void virtualThreadsAreUsedOrSayWhatTheyNeed() throws Exception {
        if (Runtime.version().feature() < 21) {
            assertThatThrownBy(WikiExecutors::virtual).hasMessageContainingAll("Java 21", "WikiExecutors.platform");
            return;
        }
        try (WikiExecutor executor = WikiExecutors.virtual()) {
            assertThat(executor.submit(() -> Thread.currentThread().toString()).get())
                    .contains("VirtualThread", "wikigame-virtual");
        }
    }

    private WikiExecutor full(WikiExecutors.WhenFull whenFull) {
        WikiExecutor executor = WikiExecutors.platform()
                .threads(0, 1)
                .keepAlive(Duration.ofSeconds(1))
                .queue(0, whenFull)
                .build();
        executor.execute(() -> source.getLinksByTitle("B"));
        return executor;
    }
}
