package io.github.wikigame.cli;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;

/** Where the command reads and writes. Results go to {@code out}, and progress and messages to {@code err}. */
record Terminal(InputStream in, PrintWriter out, PrintWriter err, Map<String, String> environment) {
    private static final Pattern FORMULA = Pattern.compile("'*[=+@-].*", Pattern.DOTALL);
    private static final Pattern NEEDS_QUOTES = Pattern.compile("[\"\\t\\r\\n]|^#");

    /** Takes off what {@link #row} put before a title that looks like a formula. */
    static String unguarded(String cell) {
        return cell.startsWith("'") && FORMULA.matcher(cell).matches() ? cell.substring(1) : cell;
    }

    void say(String message) {
        out.flush();
        err.println(message);
        err.flush();
    }

    /** Prints tab-separated cells that a spreadsheet will take as text. */
    void row(Object... cells) {
        out.println(Stream.of(cells).map(String::valueOf).map(Terminal::cell).collect(joining("\t")));
    }

    void save(Path file, String text) {
        try {
            Files.writeString(file, text);
            say("Wrote " + file);
        } catch (IOException e) {
            throw new IllegalArgumentException(
                    file + " cannot be written. Check that its folder exists, is writable and has room.", e);
        }
    }

    private static String cell(String text) {
        String guarded = FORMULA.matcher(text.stripLeading()).matches() ? "'" + text.stripLeading() : text;
        return NEEDS_QUOTES.matcher(guarded).find() ? CSVFormat.TDF.format(guarded) : guarded;
    }
}
