package io.github.wikigame.cli;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A table whose first two columns are titles, as people and spreadsheets save it. Its first lines show its delimiter and
 * whether it has a header; the rest is streamed. A row that could be read in two ways is a fault, never a guess.
 */
final class PairsFile implements AutoCloseable {
    private static final int SAMPLE_LINES = 50;
    private static final int MOST_LINES_ABOVE_HEADER = 4;
    private static final String SUFFIX = "(?:[ _-]?(?:page|title|article|node))?";
    private static final Pattern FIRST_HEADING =
            Pattern.compile("(?iu)(?:start|from|source|src|origin|redirect|alias|начало|старт|откуда)" + SUFFIX);
    private static final Pattern SECOND_HEADING =
            Pattern.compile("(?iu)(?:end|to|target|dst|goal|destination|finish|конец|цель|куда)" + SUFFIX);

    private final Lines lines;
    private final Deque<Lines.Line> sample = new ArrayDeque<>();
    private final char delimiter;
    private final int columns;

    PairsFile(Lines lines, @Nullable Character delimiter, @Nullable Boolean hasHeader, Consumer<String> notes) {
        this.lines = lines;
        takeSample();
        if (!sample.isEmpty() && sample.element().text().matches("sep=[,;\t]")) {
            this.delimiter = sample.remove().text().charAt("sep=".length());
        } else {
            this.delimiter = delimiter != null ? delimiter : guessDelimiter();
        }
        OptionalInt headerWidth = skipToData(hasHeader, notes);
        this.columns = headerWidth.orElseGet(() -> sample.stream()
                .mapToInt(line -> cells(line).size())
                .filter(width -> width >= 2)
                .min()
                .orElse(2));
    }

    /** Returns null at the end. */
    @Nullable
    Row next() {
        Lines.Line line = sample.isEmpty() ? lines.next() : sample.remove();
        if (line == null) {
            return null;
        }
        List<String> cells = line.text().length() > Lines.MAX_CHARS ? List.of() : cells(line);
        return new Row(lines.name(), line.number(), title(cells, 0), title(cells, 1), faultOf(line.text(), cells));
    }

    @Override
    public void close() {
        lines.close();
    }

    private void takeSample() {
        boolean hasRow = false;
        while (sample.size() < SAMPLE_LINES && (!hasRow || lines.isReady())) {
            Lines.Line line = lines.next();
            if (line == null) {
                return;
            }
            sample.add(line);
            hasRow |= line.text().matches(".*[\t,;].*");
        }
    }

    /** No title holds a tab, so a tab decides. Between the other two, the one that splits more lines does. */
    private char guessDelimiter() {
        if (rowsSplitBy('\t') > 0) {
            return '\t';
        }
        long commas = rowsSplitBy(',');
        long semicolons = rowsSplitBy(';');
        if (commas == semicolons
                && commas > 0
                && sample.stream().anyMatch(line -> line.text().matches(".*(,\\S|; ).*"))) {
            throw new IllegalArgumentException(
                    lines.name() + ", line " + sample.element().number()
                            + ": both commas and semicolons could be the delimiter. Say which with --delimiter.");
        }
        return semicolons >= commas ? ';' : ',';
    }

    private long rowsSplitBy(char candidate) {
        return sample.stream()
                .filter(line -> Cells.of(line.text(), candidate).size() >= 2)
                .count();
    }

    /** Drops a header and any title above the table, and returns the header's width if there is one. */
    private OptionalInt skipToData(@Nullable Boolean hasHeader, Consumer<String> notes) {
        Optional<Lines.Line> firstRow =
                sample.stream().filter(line -> cells(line).size() >= 2).findFirst();
        Optional<Lines.Line> header = Boolean.FALSE.equals(hasHeader)
                ? Optional.empty()
                : sample.stream()
                        .limit(MOST_LINES_ABOVE_HEADER + 1)
                        .filter(this::isHeader)
                        .findFirst()
                        .or(() -> hasHeader == null ? Optional.empty() : firstRow);
        int tableStart = header.or(() -> firstRow).map(Lines.Line::number).orElse(0);
        while (!sample.isEmpty() && sample.element().number() < tableStart) {
            notes.accept(lines.name() + ", line " + sample.remove().number() + ": skipped as a title above the table.");
        }
        return header.isPresent() ? OptionalInt.of(cells(sample.remove()).size()) : OptionalInt.empty();
    }

    private boolean isHeader(Lines.Line line) {
        String first = Cells.trimmed(title(cells(line), 0));
        String second = Cells.trimmed(title(cells(line), 1));
        if (SECOND_HEADING.matcher(first).matches()
                && FIRST_HEADING.matcher(second).matches()) {
            throw new IllegalArgumentException(
                    lines.name() + ", line " + line.number()
                            + ": the header puts the end before the start. Swap the columns, or give --no-header if these are titles.");
        }
        return FIRST_HEADING.matcher(first).matches()
                && SECOND_HEADING.matcher(second).matches();
    }

    private @Nullable String faultOf(String text, List<String> cells) {
        if (text.length() > Lines.MAX_CHARS) {
            return "The line is longer than " + Lines.MAX_CHARS
                    + " characters. Check that this is a text file of pairs.";
        }
        if (text.indexOf('\uFFFD') >= 0 || text.indexOf(0) >= 0) {
            return "The line is not UTF-8 text. Save the file as UTF-8.";
        }
        if (delimiter != '\t' && Cells.hasOpenQuote(text, delimiter)) {
            return "A quote is not closed. Close it on the same line, and double any quote inside a title.";
        }
        if (cells.size() < 2
                || Cells.trimmed(cells.get(0)).isEmpty()
                || Cells.trimmed(cells.get(1)).isEmpty()) {
            return "The line does not have a title in each of its first two columns. Add the one that is missing, or check the delimiter.";
        }
        if (delimiter != '\t'
                && cells.size() > 2
                && (cells.size() > columns
                        || cells.get(1).startsWith(" ") != cells.get(2).startsWith(" "))) {
            return "The line has " + cells.size() + " cells, so a title may hold a "
                    + (delimiter == ',' ? "comma" : "semicolon")
                    + ". Put such titles in quotes, or separate the columns with tabs.";
        }
        return null;
    }

    private List<String> cells(Lines.Line line) {
        return Cells.of(line.text(), delimiter);
    }

    private String title(List<String> cells, int column) {
        String cell = column < cells.size() ? cells.get(column) : "";
        return Terminal.unguarded(delimiter == '\t' ? cell : Cells.trimmed(cell));
    }

    /** Two titles, or as much of them as there is and what is wrong. */
    record Row(
            String file,
            int line,
            String first,
            String second,
            @Nullable String fault) {
        String place() {
            return file + ", line " + line;
        }
    }
}
