package io.github.wikigame.examples;

import io.github.wikigame.GameRequest;
import io.github.wikigame.GameResult;
import io.github.wikigame.WikiDataSource;
import io.github.wikigame.WikiGame;
import io.github.wikigame.WikiRepository;
import io.github.wikigame.core.GameListener;
import io.github.wikigame.core.RepositoryBuilder;
import io.github.wikigame.core.WikiExecutor;
import io.github.wikigame.core.WikiExecutors;
import io.github.wikigame.core.WikiGames;
import java.time.Duration;

/** What a long-running service sets up: its own pool, a refreshing cache, a fallback, limits and a listener. */
final class InAService {
    private InAService() {}

    public static void main(String[] args) {
        WikiDataSource live = OwnSource.wordLadder();
        WikiDataSource spare = OwnSource.wordLadder();

        WikiDataSource guarded = WikiGames.withFallback(WikiGames.rateLimited(live, 6000), spare);
        RepositoryBuilder cache = WikiGames.repository(guarded).refreshEvery(Duration.ofMinutes(10));
        try (WikiRepository repository = cache.build();
                WikiExecutor pool = WikiExecutors.platform(8)) {
            WikiGame game = WikiGames.builder(repository)
                    .executor(pool)
                    .listener(new Printer())
                    .build();
            GameRequest request = GameRequest.of("cold", "warm").withTimeLimit(Duration.ofSeconds(20));
            game.solveAsync(request).thenAccept(InAService::show).join();
        }
    }

    private static void show(GameResult result) {
        if (result instanceof GameResult.Found found) {
            System.out.println(found.path() + " in " + found.cost().sourceCalls() + " calls");
        } else if (result instanceof GameResult.Stopped stopped) {
            System.out.println("At least " + stopped.fewestClicksPossible() + " clicks");
        } else {
            System.out.println("No path");
        }
    }

    private static final class Printer implements GameListener {
        @Override
        public void onProgress(Progress progress) {
            System.out.println(
                    "Level " + progress.level() + ", " + progress.cost().pagesSeen() + " pages");
        }
    }
}
