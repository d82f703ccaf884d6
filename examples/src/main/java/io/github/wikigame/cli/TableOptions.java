package io.github.wikigame.cli;

import java.nio.file.Path;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that settle what a table of pairs leaves open. */
final class TableOptions {
    @Option(
            names = "--delimiter",
            paramLabel = "NAME",
            description = "tab, comma or semicolon (default: whichever the file uses).")
    private @Nullable String delimiter;

    @Option(
            names = "--header",
            negatable = true,
            description = "Whether the first row names the columns (default: if it has words such as start and end).")
    private @Nullable Boolean header;

    PairsFile open(Path file, Terminal terminal) {
        Character chosen = delimiter == null
                ? null
                : Map.of("tab", '\t', "comma", ',', "semicolon", ';').get(delimiter);
        Subcommand.require(delimiter == null || chosen != null, "--delimiter must be tab, comma or semicolon.");
        return new PairsFile(Lines.open(file, terminal.in()), chosen, header, terminal::say);
    }
}
