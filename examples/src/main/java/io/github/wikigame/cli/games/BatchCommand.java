package io.github.wikigame.cli.games;

import io.github.wikigame.WikiGame;
import io.github.wikigame.cli.console.Exit;
import io.github.wikigame.cli.console.Status;
import io.github.wikigame.cli.options.Sources;
import io.github.wikigame.cli.options.TableOptions;
import io.github.wikigame.cli.table.Row;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code wikigame batch}. */
@Command(
        name = "batch",
        description = "Plays each pair of a file, on all cores, and prints the answers in order.",
        sortOptions = false)
public final class BatchCommand extends GameCommand {

    @Parameters(paramLabel = "PAIRS_FILE", description = "A table of starts and ends, or JSON; - for standard input.")
    private Path file = Path.of("");

    @Mixin
    private ReportOptions options = new ReportOptions();

    @Mixin
    private TableOptions tableOptions = new TableOptions();

    /** A title that names no article is an answer here. Only an unreadable row is bad input. */
    @Override
    protected int run(Sources sources) throws InterruptedException {
        require(options.maxDepth >= 0, "--max-depth must be 0 or more.");
        WikiGame game = game(sources);
        return new Pipeline<Row, GameReport>(terminal(), row -> play(game, row), BatchCommand::failed, this::print)
                .run(
                        wanted -> tableOptions.read(file, tableOptions.columns, false, terminal(), wanted),
                        "There are no pairs. Put a start and an end in the first two columns of each line.");
    }

    private GameReport play(WikiGame game, Row row) {
        return row.fault() != null
                ? GameReport.unplayed(row.first(), row.second(), Status.INVALID, row.fault())
                : GameReport.of(game, options.request(row.first(), row.second()), options.count);
    }

    private static GameReport failed(Row row, Throwable failure) {
        return GameReport.unplayed(row.first(), row.second(), Status.FAILED, String.valueOf(failure));
    }

    private int print(Row row, GameReport report) {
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

        return row.fault() != null ? Exit.BAD_INPUT : report.status().exit == Exit.FAILED ? Exit.FAILED : Exit.DONE;
    }
}
