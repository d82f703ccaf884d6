package io.github.wikigame.cli;

import io.github.wikigame.WikiGame;
import io.github.wikigame.cli.table.Row;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "batch",
        description = "Plays each pair of a file, on all cores, and prints the answers in order.",
        sortOptions = false)
final class BatchCommand extends GameCommand {
    private static final int GAMES_AHEAD = 1024;
    private static final long FLUSH_NANOS = TimeUnit.MILLISECONDS.toNanos(50);

    @Parameters(
            paramLabel = "PAIRS_FILE",
            description = "A table of starts and ends, or JSON Lines; - for standard input.")
    private Path file = Path.of("");

    @Mixin
    private AnswerOptions options = new AnswerOptions();

    @Mixin
    private TableOptions tableOptions = new TableOptions();

    private volatile boolean outputIsClosed;
    private volatile @Nullable UnsupportedOperationException refusal;
    private long lastFlush = System.nanoTime();

    /** A title that names no article is an answer here. Only an unreadable row is bad input. */
    @Override
    int run(Sources sources) throws InterruptedException {
        require(options.maxDepth >= 0, "--max-depth must be 0 or more.");
        WikiGame game = game(sources);
        ExecutorService players =
                Executors.newFixedThreadPool(Runtime.getRuntime().availableProcessors());
        ExecutorService printer = Executors.newSingleThreadExecutor();
        Semaphore room = new Semaphore(GAMES_AHEAD);
        AtomicInteger exit = new AtomicInteger(Exit.DONE);
        try {
            long rows = tableOptions.read(file, tableOptions.columns, terminal(), row -> {
                room.acquireUninterruptibly();
                CompletableFuture<Answer> answer = CompletableFuture.supplyAsync(() -> play(game, row), players)
                        .exceptionally(e -> failed(row, e.getCause()));
                printer.execute(() -> {
                    exit.accumulateAndGet(print(row, answer, room), Math::max);
                    room.release();
                });
                return !outputIsClosed && refusal == null;
            });
            if (rows == 0 && !outputIsClosed) {
                terminal().say("There are no pairs. Put a start and an end in the first two columns of each line.");
            }
        } finally {
            room.acquire(GAMES_AHEAD);
            players.shutdown();
            printer.shutdown();
        }
        if (refusal != null) {
            throw refusal;
        }
        require(!terminal().out().checkError(), "The output could not be written. Check that there is room for it.");
        return exit.get();
    }

    private Answer play(WikiGame game, Row row) {
        return row.fault() != null
                ? Answer.unplayed(row.first(), row.second(), Answer.Kind.INVALID, row.fault())
                : Answer.of(game, options.request(row.first(), row.second()), options.count);
    }

    private Answer failed(Row row, @Nullable Throwable failure) {
        if (failure instanceof UnsupportedOperationException refused) {
            refusal = refused;
        }
        return Answer.unplayed(row.first(), row.second(), Answer.Kind.FAILED, String.valueOf(failure));
    }

    private int print(Row row, CompletableFuture<Answer> coming, Semaphore room) {
        Answer answer = coming.join();
        if (refusal != null) {
            return Exit.BAD_INPUT;
        }
        if (options.json) {
            terminal().out().println(answer.toJson());
        } else {
            List<Object> cells = new ArrayList<>(List.of(answer.start(), answer.end(), answer.kind().word));
            cells.add(answer.path().isEmpty() ? "" : answer.path().size() - 1);
            if (options.count) {
                cells.add(answer.all() == null ? "" : answer.all().count());
            }
            cells.add(String.join(" -> ", answer.path()));
            terminal().row(cells.toArray());
        }
        if (answer.provenance() == null) {
            terminal()
                    .say(row.place() + ": " + answer.message()
                            + answer.unproven()
                                    .map(best -> " Best so far: " + best)
                                    .orElse(""));
        }
        // Flushing costs more than a game on a snapshot, so it waits while answers pour in.
        if (room.availablePermits() == GAMES_AHEAD - 1 || System.nanoTime() - lastFlush > FLUSH_NANOS) {
            outputIsClosed = terminal().out().checkError();
            lastFlush = System.nanoTime();
        }
        return row.fault() != null ? Exit.BAD_INPUT : answer.kind().exit == Exit.FAILED ? Exit.FAILED : Exit.DONE;
    }
}
