package io.github.wikigame.cli.options;

import io.github.wikigame.cli.console.Subcommand;
import io.github.wikigame.cli.console.Terminal;
import io.github.wikigame.cli.table.Layout;
import io.github.wikigame.cli.table.PairsFile;
import io.github.wikigame.cli.table.Row;
import io.github.wikigame.cli.table.TrailRow;
import io.github.wikigame.cli.table.TrailsFile;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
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
            "JSON keys are read like a header's names, and // starts a comment. In an array, [\"Otter\",\"Moon\"] is a"
                    + " pair too, and broken syntax ends the reading.",
            "",
            "On a pipe, a first row that leaves the layout in doubt, such as \"Otter, Moon\", is answered when the"
                    + " second arrives. A row with tabs never waits."
        })
public final class TableOptions {
    private static final Map<String, Character> DELIMITERS =
            Map.of("tab", '\t', "comma", ',', "semicolon", ';', "space", ' ');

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
    public long read(Path file, List<String> asked, boolean ragged, Terminal terminal, Predicate<Row> wanted) {
        Subcommand.require(
                asked.isEmpty() || asked.size() == 2, "Give two columns, as in --columns from,to or --columns 2,4.");
        Layout layout = layout(asked, ragged);
        return open(file, terminal, (name, in) -> {
            PairsFile pairs = new PairsFile(name, in, layout, terminal::say);
            long rows = 0;
            for (Row row = pairs.next(); row != null && wanted.test(row); row = pairs.next()) {
                rows++;
            }
            if (pairs.assumesColumns()) {
                terminal.say(name + ": the titles were taken from the first two columns. For others, give --columns.");
            }
            return rows;
        });
    }

    /** Does for trails what {@link #read} does for pairs. */
    public long readTrails(Path file, Terminal terminal, Predicate<TrailRow> wanted) {
        Subcommand.require(columns.size() <= 3, "Give at most three columns, as in --columns path,goal,id.");
        Layout layout = layout(columns, false);
        return open(file, terminal, (name, in) -> {
            TrailsFile trails = new TrailsFile(name, in, layout, terminal::say);
            long rows = 0;
            for (TrailRow row = trails.next(); row != null && wanted.test(row); row = trails.next()) {
                rows++;
            }
            return rows;
        });
    }

    /** Says whether any of these options is given. */
    public boolean isGiven() {
        return delimiter != null || header != null || !columns.isEmpty();
    }

    private Layout layout(List<String> asked, boolean ragged) {
        Character chosen = delimiter == null ? null : DELIMITERS.get(delimiter);
        Subcommand.require(delimiter == null || chosen != null, "--delimiter must be tab, comma, semicolon or space.");
        return new Layout(chosen, header, asked.stream().map(String::strip).toList(), ragged);
    }

    private static long open(Path file, Terminal terminal, Reading reading) {
        boolean piped = file.toString().equals("-");
        String name = piped ? "standard input" : file.toString();
        Subcommand.require(
                piped || Files.exists(file), name + " cannot be read (there is no such file). Check the path.");
        // Unlike Files.newInputStream, FileInputStream can also buffer a named pipe.
        try (InputStream in = piped ? terminal.in() : new FileInputStream(name)) {
            return reading.read(name, in);
        } catch (IOException e) {
            throw new IllegalArgumentException(
                    name + " cannot be read (" + e.getMessage() + "). Check that it is a whole file.", e);
        }
    }

    private interface Reading {
        long read(String name, InputStream in) throws IOException;
    }
}
