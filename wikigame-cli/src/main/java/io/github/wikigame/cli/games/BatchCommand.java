package io.github.wikigame.cli.games;

import io.github.wikigame.WikiGame;
import io.github.wikigame.cli.console.Exit;
import io.github.wikigame.cli.console.Status;
import io.github.wikigame.cli.options.Sources;
import io.github.wikigame.cli.options.TableOptions;
import io.github.wikigame.cli.table.Cells;
import io.github.wikigame.cli.table.Column;
import io.github.wikigame.cli.table.Row;
import io.github.wikigame.cli.table.Shape;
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
        return new Pipeline(
                        terminal(),
                        row -> answer(row, play(game, row)),
                        (row, message) -> answer(row, unplayed(row, Status.FAILED, message)))
                .run(
                        wanted -> tableOptions.read(file, tableOptions.columns, Shape.PAIRS, terminal(), wanted),
                        "There are no pairs. Put a start and an end in the first two columns of each line.");
    }

    private GameReport play(WikiGame game, Row row) {
        return row.fault() != null
                ? unplayed(row, Status.INVALID, row.fault())
                : GameReport.of(game, options.request(row.text(Column.START), row.text(Column.END)), options.count);
    }

    private static GameReport unplayed(Row row, Status status, String message) {
        return GameReport.unplayed(row.text(Column.START), row.text(Column.END), status, message);
    }

    private Pipeline.Answer answer(Row row, GameReport report) {
        String best = report.unproven().map(path -> " Best so far: " + path).orElse("");
        return new Pipeline.Answer(
                options.json ? report.toJson().toString() : Cells.line(cells(report)),
                report.provenance() == null ? report.message() + best : "",
                row.fault() != null ? Exit.BAD_INPUT : report.status().exit == Exit.FAILED ? Exit.FAILED : Exit.DONE);
    }

    private List<Object> cells(GameReport report) {
        List<Object> cells = new ArrayList<>(List.of(report.start(), report.end(), report.status().word));
        cells.add(report.path().isEmpty() ? "" : report.path().size() - 1);
        if (options.count) {
            cells.add(report.all() == null ? "" : report.all().count());
        }
        cells.add(String.join(" -> ", report.path()));
        return cells;
    }
}
