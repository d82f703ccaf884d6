package io.github.wikigame.cli.options;

import io.github.wikigame.cli.console.Subcommand;
import io.github.wikigame.cli.console.Terminal;
import io.github.wikigame.cli.table.Layout;
import io.github.wikigame.cli.table.Row;
import io.github.wikigame.cli.table.RowReader;
import io.github.wikigame.cli.table.Shape;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** The options that settle what a table leaves open. */
@Command(
        footerHeading = "%nInput files:%n",
        footer = {
            "A file is UTF-8, or UTF-16 with a byte-order mark, and may be gzipped. A line may have 65,536 characters,"
                    + " or 2,097,152 with import --adjacency.",
            "",
            "Cells may be quoted as in CSV, within one line. A title that is itself in quotes must be quoted again. A"
                    + " heading above the table is skipped with a note.",
            "",
            "JSON keys are read like a header's names, and \"// \" starts a comment. In an array, [\"Otter\",\"Moon\"] is a"
                    + " pair too, and broken syntax ends the reading.",
            "",
            "On a pipe, a first row that leaves the layout in doubt, such as \"Otter, Moon\", is answered when the"
                    + " second arrives. A row with tabs never waits."
        })
public final class TableOptions {
    private static final Map<String, String> DELIMITERS =
            Map.of("tab", "\t", "comma", ",", "semicolon", ";", "space", " ");

    @Option(
            names = "--delimiter",
            paramLabel = "NAME",
            description = "tab, comma, semicolon or space (default: whichever of the first three the file uses).")
    private @Nullable String delimiter;

    @Option(
            names = "--header",
            negatable = true,
            description = "Whether the first row names the columns (default: if it has words such as start and end).")
    private @Nullable Boolean header;

    /** The columns asked for, or none. */
    @Option(
            names = "--columns",
            paramLabel = "A,B",
            split = ",",
            hideParamSyntax = true,
            description = "The two columns of titles, by name or by number from 1 (default: by the header, or 1,2)."
                    + " For trails: PATH[,GOAL[,ID]].")
    public List<String> columns = new ArrayList<>();

    /** Hands over rows while they are wanted, and returns how many. The file "-" is standard input. */
    public long read(Path file, List<String> asked, Shape shape, Terminal terminal, Predicate<Row> wanted) {
        if (shape == Shape.TRAILS) {
            Subcommand.require(asked.size() <= 3, "Give at most three columns, as in --columns path,goal,id.");
        } else {
            Subcommand.require(
                    asked.isEmpty() || asked.size() == 2,
                    "Give two columns, as in --columns from,to or --columns 2,4.");
        }
        String chosen = delimiter == null ? null : DELIMITERS.get(delimiter);
        Subcommand.require(delimiter == null || chosen != null, "--delimiter must be tab, comma, semicolon or space.");
        Layout layout = new Layout(
                shape, chosen, header, asked.stream().map(String::strip).toList());
        return RowReader.read(file, terminal.in(), layout, terminal::say, wanted);
    }

    /** Says whether any of these options is given. */
    public boolean isGiven() {
        return delimiter != null || header != null || !columns.isEmpty();
    }
}
