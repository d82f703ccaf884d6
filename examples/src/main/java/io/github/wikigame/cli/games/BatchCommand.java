package io.github.wikigame.cli.games;

import io.github.wikigame.WikiGame;
import io.github.wikigame.cli.console.Exit;
import io.github.wikigame.cli.console.Status;
import io.github.wikigame.cli.console.Terminal;
import io.github.wikigame.cli.options.Sources;
import io.github.wikigame.cli.options.TableOptions;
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

/** {@code wikigame batch}. */
@Command(
        name = "batch",
        description = "Plays each pair of a file, on all cores, and prints the answers in order.",
        sortOptions = false)
public final class BatchCommand extends GameCommand {
    private static final int GAMES_AHEAD = 1024;
    private static final long FLUSH_NANOS = TimeUnit.MILLISECONDS.toNanos(50);

    @Parameters(paramLabel = "PAIRS_FILE", description = "A table of starts and ends, or JSON; - for standard input.")
    private Path file = Path.of("");

    @Mixin
    private ReportOptions options = new ReportOptions();

    @Mixin
    private TableOptions tableOptions = new TableOptions();

    private volatile boolean outputIsClosed;
    private volatile @Nullable UnsupportedOperationException refusal;
    private long lastFlush = System.nanoTime();

    /** A title that names no article is an answer here. Only an unreadable row is bad input. */
    @Override
    protected int run(Sources sources) throws InterruptedException {
        require(options.maxDepth >= 0, "--max-depth must be 0 or more.");
        WikiGame game = game(sources);
        ExecutorService players =
                Executors.newFixedThreadPool(Runtime.getRuntime().availableProcessors());
        ExecutorService printer = Executors.newSingleThreadExecutor();
        Semaphore room = new Semaphore(GAMES_AHEAD);
        AtomicInteger exit = new AtomicInteger(Exit.DONE);
        try {
            long rows = tableOptions.read(file, tableOptions.columns, false, terminal(), row -> {
                room.acquireUninterruptibly();
                CompletableFuture<GameReport> report = CompletableFuture.supplyAsync(() -> play(game, row), players)
                        .exceptionally(e -> failed(row, e.getCause()));
                printer.execute(() -> {
                    exit.accumulateAndGet(print(row, report, room), Math::max);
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
        require(!terminal().hasLostOutput(), Terminal.LOST_OUTPUT);
        return exit.get();
    }

    private GameReport play(WikiGame game, Row row) {
        if (outputIsClosed) {
            return GameReport.unplayed(row.first(), row.second(), Status.STOPPED, "Nobody reads the answer.");
        }
        return row.fault() != null
                ? GameReport.unplayed(row.first(), row.second(), Status.INVALID, row.fault())
                : GameReport.of(game, options.request(row.first(), row.second()), options.count);
    }

    private GameReport failed(Row row, @Nullable Throwable failure) {
        if (failure instanceof UnsupportedOperationException refused) {
            refusal = refused;
        }
        return GameReport.unplayed(row.first(), row.second(), Status.FAILED, String.valueOf(failure));
    }

    private int print(Row row, CompletableFuture<GameReport> coming, Semaphore room) {
        GameReport report = coming.join();
        if (refusal != null) {
            return Exit.BAD_INPUT;
        }
        if (outputIsClosed) {
            return Exit.DONE;
        }
        if (options.json) {
            terminal().out().println(report.toJson());
        } else {
            List<Object> cells = new ArrayList<>(List.of(report.start(), report.end(), report.status().word));
            cells.add(report.path().isEmpty() ? "" : report.path().size() - 1);
            if (options.count) {
                cells.add(report.all() == null ? "" : report.all().count());
            }
            cells.add(String.join(" -> ", report.path()));
            terminal().row(cells.toArray());
        }
        if (report.provenance() == null) {
            terminal()
                    .say(row.place() + ": " + report.message()
                            + report.unproven()
                                    .map(best -> " Best so far: " + best)
                                    .orElse(""));
        }
        // Flushing costs more than a game on a snapshot, so it waits while answers pour in.
        if (room.availablePermits() == GAMES_AHEAD - 1 || System.nanoTime() - lastFlush > FLUSH_NANOS) {
            outputIsClosed = terminal().out().checkError();
            lastFlush = System.nanoTime();
        }
        return row.fault() != null ? Exit.BAD_INPUT : report.status().exit == Exit.FAILED ? Exit.FAILED : Exit.DONE;
    }
}
