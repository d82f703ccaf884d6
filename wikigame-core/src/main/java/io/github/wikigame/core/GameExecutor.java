package io.github.wikigame.core;

import io.github.wikigame.WikiGameException;
import io.github.wikigame.core.internal.run.Run;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.AbstractExecutorService;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/** Keeps a pool open for the games that it has admitted. */
class GameExecutor extends AbstractExecutorService implements WikiExecutor {
    private final ExecutorService threads;
    private final Set<Run> games = new HashSet<>();
    private volatile boolean shutDown;

    /** Takes the pool, which it ends. */
    GameExecutor(ExecutorService threads) {
        this.threads = threads;
    }

    /** Returns where admitted games put their tasks. */
    Executor threads() {
        return threads;
    }

    /** Starts a game, or fails it if this is shut down. */
    @SuppressWarnings("FutureReturnValueIgnored") // the callback only keeps count
    <T> CompletableFuture<T> start(Run game, Supplier<CompletableFuture<T>> work) {
        CompletableFuture<T> result = game.start(() -> {
            admit(game);
            return work.get();
        });
        result.whenComplete((value, failure) -> dismiss(game));
        return result;
    }

    private synchronized void admit(Run game) {
        if (shutDown) {
            throw new WikiGameException(
                    "The executor is shut down and takes no new games. Build the game on another.",
                    new RejectedExecutionException());
        }
        games.add(game);
    }

    private synchronized void dismiss(Run game) {
        games.remove(game);
        endIfIdle();
    }

    @Override
    public void execute(Runnable task) {
        if (shutDown) {
            throw new RejectedExecutionException("The executor is shut down");
        }
        threads.execute(task);
    }

    @Override
    public synchronized void shutdown() {
        shutDown = true;
        endIfIdle();
    }

    @Override
    public List<Runnable> shutdownNow() {
        List<Run> running;
        synchronized (this) {
            shutDown = true;
            running = List.copyOf(games);
        }
        running.forEach(game -> game.abort(new CancellationException("The game's executor was shut down")));
        return threads.shutdownNow();
    }

    @Override
    public void close() {
        shutdown();
        try {
            threads.awaitTermination(Long.MAX_VALUE, TimeUnit.NANOSECONDS);
        } catch (InterruptedException e) {
            shutdownNow();
            Thread.currentThread().interrupt();
        }
    }

    @Override
    public boolean isShutdown() {
        return shutDown;
    }

    @Override
    public boolean isTerminated() {
        return threads.isTerminated();
    }

    @Override
    public boolean awaitTermination(long timeout, TimeUnit unit) throws InterruptedException {
        return threads.awaitTermination(timeout, unit);
    }

    private void endIfIdle() {
        if (shutDown && games.isEmpty()) {
            threads.shutdown();
        }
    }
}
