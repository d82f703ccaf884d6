package io.github.wikigame.cli.games;

import io.github.wikigame.cli.console.Exit;
import io.github.wikigame.cli.console.Subcommand;
import io.github.wikigame.cli.console.Terminal;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToIntBiFunction;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * Answers the rows of one file on all cores, and prints the answers in the rows' order as they come.
 *
 * @param <R> a row
 * @param <A> its answer
 */
final class Pipeline<R, A> {
    private static final int ROWS_AHEAD = 1024;
    private static final long FLUSH_NANOS = TimeUnit.MILLISECONDS.toNanos(50);

    private final Terminal terminal;
    private final Function<R, A> answer;
    private final BiFunction<R, Throwable, A> failed;
    private final ToIntBiFunction<R, A> print;
    private final Semaphore room = new Semaphore(ROWS_AHEAD);

    private volatile boolean outputIsClosed;
    private volatile @Nullable RuntimeException fatal;
    private int exit = Exit.DONE;
    private long lastFlush = System.nanoTime();

    /**
     * Starts nothing yet.
     *
     * @param failed answers a row for which {@code answer} threw
     * @param print runs on one thread, and returns the row's exit code
     */
    Pipeline(
            Terminal terminal, Function<R, A> answer, BiFunction<R, Throwable, A> failed, ToIntBiFunction<R, A> print) {
        this.terminal = terminal;
        this.answer = answer;
        this.failed = failed;
        this.print = print;
    }

    /**
     * Returns the highest exit code, once every row is answered or nobody reads the answers.
     *
     * @param reader hands over rows while they are wanted, and returns how many
     * @param ifEmpty what to say of a file without rows
     */
    int run(ToLongFunction<Predicate<R>> reader, String ifEmpty) throws InterruptedException {
        ExecutorService workers =
                Executors.newFixedThreadPool(Runtime.getRuntime().availableProcessors());
        ExecutorService printer = Executors.newSingleThreadExecutor();
        try {
            long rows = reader.applyAsLong(row -> {
                room.acquireUninterruptibly();
                CompletableFuture<@Nullable A> coming =
                        CompletableFuture.<@Nullable A>supplyAsync(() -> isWanted() ? answer(row) : null, workers);
                printer.execute(() -> print(row, coming));
                return isWanted();
            });
            if (rows == 0 && isWanted()) {
                terminal.say(ifEmpty);
            }
        } finally {
            room.acquire(ROWS_AHEAD);
            workers.shutdown();
            printer.shutdown();
        }
        if (fatal != null) {
            throw fatal;
        }
        Subcommand.require(!terminal.hasLostOutput(), Terminal.LOST_OUTPUT);
        return exit;
    }

    private boolean isWanted() {
        return !outputIsClosed && fatal == null;
    }

    private A answer(R row) {
        try {
            return answer.apply(row);
        } catch (UnsupportedOperationException refusal) {
            // A rule that the source cannot apply would fail every row alike.
            fatal = refusal;
            return failed.apply(row, refusal);
        } catch (RuntimeException | OutOfMemoryError e) {
            return failed.apply(row, e);
        }
    }

    private void print(R row, CompletableFuture<@Nullable A> coming) {
        try {
            A answered = coming.join();
            if (answered == null || !isWanted()) {
                return;
            }
            exit = Math.max(exit, print.applyAsInt(row, answered));
            // Flushing costs more than a game on a snapshot, so it waits while answers pour in.
            if (room.availablePermits() == ROWS_AHEAD - 1 || System.nanoTime() - lastFlush > FLUSH_NANOS) {
                outputIsClosed = terminal.out().checkError();
                lastFlush = System.nanoTime();
            }
        } catch (RuntimeException e) {
            fatal = e;
        } finally {
            room.release();
        }
    }
}
