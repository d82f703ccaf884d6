package io.github.wikigame.cli.table;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;

/** Reads and writes cells. Each line is parsed alone, so that a quote left open cannot swallow the rows below it. */
public final class Cells {
    private static final Pattern PADDING = Pattern.compile("^\\h++|(?<!\\h)\\h++$");
    private static final Pattern FORMULA = Pattern.compile("'*[=+@-].*", Pattern.DOTALL);
    private static final Pattern NEEDS_QUOTES = Pattern.compile("[\"\\t\\r\\n]|^#|^//\\h");

    private Cells() {}

    /** Returns a cell for a tab-separated row, which a spreadsheet will take as text. */
    public static String written(String text) {
        String guarded = guarded(text);
        return NEEDS_QUOTES.matcher(guarded).find() ? CSVFormat.TDF.format(guarded) : guarded;
    }

    /** Returns a tab-separated row of {@link #written} cells. */
    public static String line(List<?> cells) {
        return cells.stream().map(String::valueOf).map(Cells::written).collect(joining("\t"));
    }

    /** Returns a cell without the spaces around it. */
    public static String trimmed(String cell) {
        boolean isBare = cell.isEmpty()
                || (Character.isLetterOrDigit(cell.charAt(0))
                        && Character.isLetterOrDigit(cell.charAt(cell.length() - 1)));
        return isBare ? cell : PADDING.matcher(cell).replaceAll("");
    }

    static String guarded(String text) {
        return FORMULA.matcher(text.stripLeading()).matches() ? "'" + text.stripLeading() : text;
    }

    /** Takes off what {@link #guarded} put before a title that looks like a formula. */
    static String unguarded(String cell) {
        return cell.startsWith("'") && FORMULA.matcher(cell).matches() ? cell.substring(1) : cell;
    }

    /** Returns the cells up to the last that is not blank. Quotes that are not CSV's, as in "Heroes" (album), stay. */
    public static List<String> of(String line, String delimiter) {
        List<String> cells =
                new ArrayList<>(quoted(line, delimiter).orElseGet(() -> List.of(line.split(literal(delimiter)))));
        cells.removeIf(cell -> delimiter.equals(" ") && cell.isEmpty());
        while (!cells.isEmpty() && trimmed(cells.get(cells.size() - 1)).isEmpty()) {
            cells.remove(cells.size() - 1);
        }
        return cells;
    }

    static boolean hasOpenQuote(String line, String delimiter) {
        return line.chars().filter(c -> c == '"').count() % 2 == 1
                && quoted(line, delimiter).isEmpty();
    }

    /** Unlike Pattern.quote, this leaves String.split its fast path. */
    private static String literal(String delimiter) {
        return delimiter.replace("|", "\\|");
    }

    private static Optional<List<String>> quoted(String line, String delimiter) {
        if (line.indexOf('"') < 0) {
            return Optional.empty();
        }
        // Spaces before a quote are padding. Others stay, since they tell a title's own comma from a delimiter.
        String unpadded = delimiter.equals(" ") ? line : line.replaceAll("(^|" + literal(delimiter) + ") +\"", "$1\"");
        try (CSVParser parser = CSVParser.parse(
                unpadded, CSVFormat.RFC4180.builder().setDelimiter(delimiter).get())) {
            return parser.stream().findFirst().map(record -> record.toList());
        } catch (IOException | UncheckedIOException e) {
            return Optional.empty();
        }
    }
}
