package io.github.wikigame.cli.games;

import io.github.wikigame.cli.console.Exit;
import io.github.wikigame.cli.console.Subcommand;
import io.github.wikigame.cli.console.Terminal;
import io.github.wikigame.cli.table.Row;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * Answers the rows of one file on all cores, and prints the answers in the rows' order as they come. What waits in memory
 * is bounded by its size, and a row that cannot be printed ends the run with its failure.
 */
final class Pipeline {
    private static final int CHARS_AHEAD = 1 << 17;
    private static final int MIN_ROW_CHARS = CHARS_AHEAD / 1024;
    private static final int LONG_ANSWER_CHARS = 4096;
    private static final long FLUSH_NANOS = TimeUnit.MILLISECONDS.toNanos(50);

    private final Terminal terminal;
    private final Function<Row, Answer> answer;
    private final BiFunction<Row, String, Answer> failed;
    private final Semaphore room = new Semaphore(CHARS_AHEAD);
    private final Queue<Job> unprinted = new ConcurrentLinkedQueue<>();

    private volatile boolean outputIsClosed;
    private volatile @Nullable Throwable fatal;
    private int exit = Exit.DONE;
    private int charsPrinted;
    private long lastFlush = System.nanoTime();

    /**
     * Starts nothing yet.
     *
     * @param failed answers a row for which {@code answer} threw, given what to say
     */
    Pipeline(Terminal terminal, Function<Row, Answer> answer, BiFunction<Row, String, Answer> failed) {
        this.terminal = terminal;
        this.answer = answer;
        this.failed = failed;
    }

    /**
     * Returns the highest exit code, once every row is answered or nobody reads the answers.
     *
     * @param reader hands over rows while they are wanted, and returns how many
     * @param ifEmpty what to say of a file without rows
     */
    int run(ToLongFunction<Predicate<Row>> reader, String ifEmpty) throws InterruptedException {
        ExecutorService workers =
                Executors.newFixedThreadPool(Runtime.getRuntime().availableProcessors());

        try {
            if (reader.applyAsLong(row -> submit(row, workers)) == 0) {
                terminal.say(ifEmpty);
            }
        } finally {
            room.acquire(CHARS_AHEAD);
            workers.shutdown();
        }
        if (fatal instanceof Error error) {
            throw error;
        }
        if (fatal instanceof RuntimeException exception) {
            throw exception;
        }
        Subcommand.require(!terminal.hasLostOutput(), Terminal.LOST_OUTPUT);
        return exit;
    }

    private boolean submit(Row row, ExecutorService workers) {
        Job job = new Job(row);
        room.acquireUninterruptibly(job.chars);
        unprinted.add(job);
        try {
            workers.execute(job);
        } catch (RuntimeException | Error e) {
            fatal = e;
            handIn(job);
        }
        return isWanted();
    }

    /** Prints the answers whose turn has come. Waking another thread for each row would cost more than a game on a snapshot. */
    private synchronized void handIn(Job done) {
        done.isDone = true;
        for (Job job = unprinted.peek(); job != null && job.isDone; job = unprinted.peek()) {
            unprinted.remove();
            print(job);
            job.printed.complete(true);
            charsPrinted += job.chars;
        }
        if (charsPrinted > CHARS_AHEAD / 4 || unprinted.isEmpty()) {
            room.release(charsPrinted);
            charsPrinted = 0;
        }
    }

    private void print(Job job) {
        Answer answered = job.answered;
        if (answered == null || !isWanted()) {
            return;
        }
        try {
            terminal.out().println(answered.line());
            if (!answered.message().isEmpty()) {
                terminal.say(job.row.place() + ": " + answered.message());
            }
            exit = Math.max(exit, answered.exit());
            // Flushing waits while answers pour in.
            if (unprinted.isEmpty() || System.nanoTime() - lastFlush > FLUSH_NANOS) {
                outputIsClosed = terminal.out().checkError();
                lastFlush = System.nanoTime();
            }
        } catch (RuntimeException | Error e) {
            fatal = e;
        }
    }

    private boolean isWanted() {
        return !outputIsClosed && fatal == null;
    }

    private Answer answerOrFailure(Row row) {
        try {
            return answer.apply(row);
        } catch (UnsupportedOperationException refusal) {
            // A rule that the source cannot apply would fail every row alike.
            throw refusal;
        } catch (RuntimeException e) {
            return failed.apply(row, e.toString());
        } catch (OutOfMemoryError e) {
            return failed.apply(row, Terminal.OUT_OF_MEMORY);
        }
    }

    /**
     * What to print for a row. It is text, so that nothing larger waits for its turn.
     *
     * @param message for standard error, or empty
     */
    record Answer(String line, String message, int exit) {}

    private final class Job implements Runnable {
        final Row row;
        final int chars;
        final CompletableFuture<Boolean> printed = new CompletableFuture<>();

        @Nullable
        Answer answered;

        boolean isDone;

        Job(Row row) {
            this.row = row;
            chars = Math.min(Math.max(row.chars(), MIN_ROW_CHARS), CHARS_AHEAD);
        }

        @Override
        public void run() {
            try {
                answered = isWanted() ? answerOrFailure(row) : null;
            } catch (RuntimeException | Error e) {
                fatal = e;
            }
            handIn(this);
            // A short row may have a long answer. Its worker waits, so there is at most one for each core.
            if (answered != null && answered.line().length() > LONG_ANSWER_CHARS) {
                printed.join();
            }
        }
    }
}
