package io.github.wikigame.cli.console;

import io.github.wikigame.cli.table.Cells;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;

/** Where the command reads and writes. Results go to {@code out}, and progress and messages to {@code err}. */
public record Terminal(InputStream in, PrintWriter out, PrintWriter err, Map<String, String> environment) {
    /** What to say when {@link #hasLostOutput()}. */
    public static final String LOST_OUTPUT =
            "The output is cut short, because it could not be written. Check that there is room.";

    /** What to say of an {@link OutOfMemoryError}. */
    public static final String OUT_OF_MEMORY =
            "Java ran out of memory. Give it more, such as -Xmx4g, or lower --page-limit.";

    /** Flushes the results, and says whether some were lost. A reader that closed its pipe did not want them. */
    public boolean hasLostOutput() {
        return out.checkError() && !(out instanceof Output output && output.isClosedPipe());
    }

    /** Writes a message at once, after the results so far. */
    public void say(String message) {
        out.flush();
        err.println(message);
        err.flush();
    }

    /** Prints tab-separated cells that a spreadsheet will take as text. */
    public void row(Object... cells) {
        out.println(Cells.line(Arrays.asList(cells)));
    }

    /** Writes a file and says so. A failure is bad input. */
    public void save(Path file, String text) {
        try {
            Files.writeString(file, text);
            say("Wrote " + file);
        } catch (IOException e) {
            throw new IllegalArgumentException(
                    file + " cannot be written. Check that its folder exists, is writable and has room.", e);
        }
    }
}
