package io.github.wikigame.cli;

import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;

/** Splits a line into cells. */
final class Cells {
    private static final Pattern PADDING = Pattern.compile("^\\h++|(?<!\\h)\\h++$");

    private Cells() {}

    /**
     * Returns the cells up to the last that is not blank. Quotes that are not CSV's, as in {@code "Heroes" (album)}, are
     * part of the title.
     */
    static List<String> of(String line, char delimiter) {
        List<String> cells = new ArrayList<>(
                quoted(line, delimiter).orElseGet(() -> List.of(line.split(String.valueOf(delimiter), -1))));
        while (!cells.isEmpty() && trimmed(cells.get(cells.size() - 1)).isEmpty()) {
            cells.remove(cells.size() - 1);
        }
        return cells;
    }

    static boolean hasOpenQuote(String line, char delimiter) {
        return line.chars().filter(c -> c == '"').count() % 2 == 1
                && quoted(line, delimiter).isEmpty();
    }

    static String trimmed(String cell) {
        boolean padded = !cell.isEmpty()
                && (Character.isSpaceChar(cell.charAt(0)) || Character.isSpaceChar(cell.charAt(cell.length() - 1)));
        return padded ? PADDING.matcher(cell).replaceAll("") : cell;
    }

    private static Optional<List<String>> quoted(String line, char delimiter) {
        if (line.indexOf('"') < 0) {
            return Optional.empty();
        }
        // Spaces before a quote are padding. Others stay, since they tell a title's own comma from a delimiter.
        String unpadded = line.replaceAll("(^|" + delimiter + ") +\"", "$1\"");
        try (CSVParser parser =
                CSVFormat.RFC4180.builder().setDelimiter(delimiter).get().parse(new StringReader(unpadded))) {
            return parser.stream().findFirst().map(record -> record.toList());
        } catch (IOException | UncheckedIOException e) {
            return Optional.empty();
        }
    }
}
