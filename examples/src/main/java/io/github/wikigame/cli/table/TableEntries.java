package io.github.wikigame.cli.table;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.TextNode;
import io.github.wikigame.cli.table.Lines.Line;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The rows of a table, whose delimiter and header it finds. A row that could be read in two ways is a fault, never a guess. */
final class TableEntries implements Entries {
    static final String SKIPPED_TITLE = ": skipped as a title above the table.";

    private static final int MAX_LINES_AHEAD = 5;
    private static final Pattern JSON_OBJECT = Pattern.compile("\\s*+\\[?\\s*+\\{\\s*+\"[^\"]*+\"\\s*+:");

    /** How {@link LinkWriter} keeps a link such as From to To from being a header: only its first title is quoted. */
    private static final Pattern MARKED_AS_TITLES = Pattern.compile("\"[^\"\t]+\"\t[^\"\t]+");

    private final Lines lines;
    private final Layout layout;
    private final Predicate<List<String>> isHeader;
    private final Consumer<String> notes;
    private List<Character> candidates;
    private char delimiter;
    private boolean started;
    private int width = 2;
    private List<String> names = List.of();
    private String headerText = "";
    private int topLine = 1;

    /** Reads nothing yet. {@code isHeader} knows a header by its words, and {@code notes} is told what is skipped. */
    TableEntries(Lines lines, Layout layout, Predicate<List<String>> isHeader, Consumer<String> notes) {
        this.lines = lines;
        this.layout = layout;
        this.isHeader = isHeader;
        this.notes = notes;
        Character given = layout.delimiter();
        this.candidates = layout.delimiters();
        this.delimiter = given == null ? ',' : given;
    }

    /** Reads the rows of a table whose delimiter and top line the caller has found. */
    TableEntries(Lines lines, Layout layout, Consumer<String> notes, char delimiter, Line top, boolean topIsHeader) {
        this(lines, layout, cells -> false, notes);
        this.delimiter = delimiter;
        started = true;
        width = Cells.of(top.text(), delimiter).size();
        if (topIsHeader) {
            names = Cells.of(top.text(), delimiter);
            headerText = top.text();
        }
    }

    @Override
    public @Nullable Entry next() throws IOException {
        Line line = lines.next();
        if (line != null && !started) {
            lines.require(line.text().indexOf(0) < 0, line, lines.faultOf(line));
            if (line.text().matches("sep=[,;\t]")) {
                candidates = List.of(line.text().charAt("sep=".length()));
                line = lines.next();
            }
            if (line != null && !line.isTooLong()) {
                findTable(line);
                line = lines.next();
            }
        }
        return line == null ? null : entry(line);
    }

    /** Names the line of the header, or else of the first row. */
    String placeOfTop() {
        return lines.place(topLine);
    }

    /** Reads to the first line that is plainly a row, or else to the second that may be one, and puts the rows back. */
    private void findTable(Line first) throws IOException {
        List<Line> ahead = new ArrayList<>();
        List<Character> fitting = List.of();
        int rows = 0;
        for (Line line = first; line != null; line = lines.next()) {
            if (line.isTooLong()) {
                lines.putBack(List.of(line));
                break;
            }
            ahead.add(line);
            List<Character> splitting = delimitersOf(line.text());
            if (!splitting.isEmpty()) {
                fitting = splitting;
                delimiter = fitting.get(0);
                rows++;
            }
            if (rows == 2 || ahead.size() == MAX_LINES_AHEAD || (splitting.size() == 1 && isPlainRow(line))) {
                break;
            }
        }
        // Rows of one cell do not tell the delimiter, so where they are allowed, later rows have to.
        started = rows > 0 || !layout.ragged();
        if (rows > 0) {
            lines.require(
                    fitting.size() == 1,
                    first,
                    "Both commas and semicolons could be the delimiter. Say which with --delimiter.");
            skipTitles(ahead);
            findHeader(ahead);
        }
        lines.putBack(ahead);
    }

    /** No title holds a tab, so a tab decides. A title's own comma or semicolon is mostly followed by a space. */
    private List<Character> delimitersOf(String text) {
        List<Character> splitting =
                candidates.stream().filter(c -> Cells.of(text, c).size() >= 2).toList();
        List<Character> unspaced =
                splitting.stream().filter(c -> !isSpaced(Cells.of(text, c))).toList();
        return splitting.contains('\t') ? List.of('\t') : unspaced.isEmpty() ? splitting : unspaced;
    }

    private static boolean isSpaced(List<String> cells) {
        return cells.stream().skip(1).allMatch(cell -> cell.startsWith(" "));
    }

    private boolean isPlainRow(Line line) {
        List<String> cells = cells(line);
        return delimiter == '\t' || (!isSpaced(cells) && (cells.size() == 2 || isHeader.test(cells)));
    }

    private void skipTitles(List<Line> ahead) {
        Line last = ahead.get(ahead.size() - 1);
        boolean endsInHeader = isPlainRow(last) && isHeader.test(cells(last));
        boolean skipsLoneCells = !layout.ragged() || endsInHeader || layout.saysHeader();
        while ((skipsLoneCells && cells(ahead.get(0)).size() < 2) || (endsInHeader && isProse(ahead.get(0)))) {
            notes.accept(lines.place(ahead.remove(0).number()) + SKIPPED_TITLE);
        }
    }

    private boolean isProse(Line line) {
        return delimiter != '\t' && isSpaced(cells(line)) && !isHeader.test(cells(line));
    }

    private void findHeader(List<Line> ahead) {
        Line top = ahead.get(0);
        topLine = top.number();
        boolean looksLikeOne = layout.header() == null
                && isHeader.test(cells(top))
                && !MARKED_AS_TITLES.matcher(top.text()).matches();
        if (looksLikeOne || layout.saysHeader()) {
            names = cells(ahead.remove(0));
            headerText = top.text();
            width = names.size();
        } else {
            width = ahead.stream()
                    .mapToInt(line -> cells(line).size())
                    .filter(size -> size >= 2)
                    .min()
                    .orElseThrow();
        }
    }

    private Entry entry(Line line) {
        String place = lines.place(line.number());
        String unreadable = lines.faultOf(line);
        if (unreadable != null) {
            return Entry.unread(place, unreadable);
        }
        if (JSON_OBJECT.matcher(line.text()).lookingAt()) {
            return Entry.unread(place, "This is JSON, but the file starts as a table. Remove what is above the JSON.");
        }
        if (line.text().equals(headerText)) {
            notes.accept(place + ": this repeats the header, and is read as titles. If files were joined, remove it.");
        }
        List<String> cells = cells(line);
        List<JsonNode> values = new ArrayList<>(cells.size());
        cells.forEach(
                cell -> values.add(new TextNode(Cells.unguarded(delimiter == '\t' ? cell : Cells.trimmed(cell)))));
        return new Entry(place, names, values, doubtOf(line, cells));
    }

    private @Nullable String doubtOf(Line line, List<String> cells) {
        // Between tabs a quote may be a title's own. One that opens the last cell of a list is a cell broken over
        // lines.
        boolean mayBeOpen = delimiter != '\t'
                || (layout.ragged() && line.text().startsWith("\"", line.text().lastIndexOf('\t') + 1));
        if (mayBeOpen && Cells.hasOpenQuote(line.text(), delimiter)) {
            return "A quote is not closed. Close it on the same line, and double any quote inside a title.";
        }
        if (delimiter == '\t') {
            return null;
        }
        if (layout.ragged() && cells.stream().anyMatch(cell -> cell.contains("\t"))) {
            return "The line has tabs, unlike those above it. Give --delimiter tab, or use one delimiter throughout.";
        }
        if (layout.ragged() ? isUnevenlySpaced(cells) : (cells.size() > width || hasSplitTitle(cells))) {
            return "The line has " + cells.size() + " cells, so a title may hold a "
                    + Map.of(',', "comma", ';', "semicolon", ' ', "space").get(delimiter)
                    + ". Put such titles in quotes, or separate the columns with tabs.";
        }
        return null;
    }

    /** Uneven spaces give away "Detroit, Michigan,Otter". A third column that the header names may start with one. */
    private boolean hasSplitTitle(List<String> cells) {
        return cells.size() > 2
                && isUnevenlySpaced(cells.subList(0, 3))
                && (names.isEmpty() || cells.get(1).startsWith(" "));
    }

    private static boolean isUnevenlySpaced(List<String> cells) {
        return !isSpaced(cells) && cells.stream().skip(1).anyMatch(cell -> cell.startsWith(" "));
    }

    private List<String> cells(Line line) {
        return Cells.of(line.text(), delimiter);
    }
}
