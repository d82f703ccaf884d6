package io.github.wikigame.cli.table;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.TextNode;
import io.github.wikigame.cli.table.Lines.Line;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The rows of a table, whose delimiter and header it finds. A row that could be read in two ways is a fault, never a guess. */
final class TableReader extends RowReader {
    private static final String TAB = "\t";
    private static final int MAX_LINES_AHEAD = 5;
    private static final Pattern JSON_OBJECT = Pattern.compile("\\s*+\\[?\\s*+\\{\\s*+\"[^\"]*+\"\\s*+:");
    private static final Pattern JOINED_TITLES = Pattern.compile(";[^;\\h]|[>→|]");
    private static final Pattern SEVERAL_COLUMNS = Pattern.compile("\\S\\h*\\t\\h*\\S|,[^,_\\h]");

    /** How {@link LinkWriter} keeps a link such as From to To from being a header: only its first title is quoted. */
    private static final Pattern MARKED_AS_TITLES = Pattern.compile("\"[^\"\t]+\"\t[^\"\t]+");

    private final Consumer<String> notes;
    private List<String> candidates;
    private String delimiter = TAB;
    private boolean started;
    private int width = 2;
    private Columns columns;
    private boolean saidCellsAreLeftOut;

    TableReader(Lines lines, Layout layout, Consumer<String> notes) {
        super(lines, layout);
        this.columns = Columns.in(List.of(), layout, false);
        this.notes = notes;
        this.candidates = layout.delimiter() == null ? List.of(TAB, ",", ";") : List.of(layout.delimiter());
    }

    @Override
    @Nullable
    Row next() throws IOException {
        if (!started) {
            findTable();
        }
        Line line = lines.next();
        return line == null ? null : rowOf(line);
    }

    @Override
    String lackOfTitle(Columns found) {
        return "The line does not have a title in each of columns " + (found.of(Column.START) + 1) + " and "
                + (found.of(Column.END) + 1) + ". Add it, or give --delimiter tab, comma, semicolon or space.";
    }

    /** Reads to a header, to the first line that is plainly a row or to the second that may be one. Puts the rows back. */
    private void findTable() throws IOException {
        List<Line> ahead = new ArrayList<>();
        for (Line line = lines.next(); line != null; line = lines.next()) {
            lines.require(!ahead.isEmpty() || line.text().indexOf(0) < 0, line, Lines.NOT_TEXT);
            if (ahead.isEmpty() && line.text().matches("sep=[,;\t]")) {
                candidates = List.of(line.text().substring("sep=".length()));
                continue;
            }
            for (String candidate : candidates) {
                if (isHeader(line, candidate, ahead)) {
                    ahead.forEach(this::skip);
                    delimiter = candidate;
                    start(line, true);
                    return;
                }
            }
            ahead.add(line);
            if (line.fault() != null || ahead.size() == MAX_LINES_AHEAD || isEnough(ahead, line)) {
                break;
            }
        }
        if (!ahead.isEmpty() && (shape.required == 1 ? findOneColumn(ahead.get(0)) : findDelimiter(ahead))) {
            start(layout.saysHeader() ? ahead.remove(0) : ahead.get(0), layout.saysHeader());
        }
        lines.putBack(ahead);
    }

    private boolean isHeader(Line line, String candidate, List<Line> above) {
        List<String> cells = Cells.of(line.text(), candidate);
        boolean hasNames = Columns.isHeader(cells, shape)
                || layout.columns().stream()
                        .anyMatch(name -> !Columns.isNumber(name)
                                && !Columns.matching(name, cells).isEmpty());
        if (!hasNames || line.fault() != null || Boolean.FALSE.equals(layout.header())) {
            return false;
        }
        if (shape.required == 1) {
            // "Title" and "Page, Arizona" are articles.
            return shape == Shape.TRAILS || !isSpaced(cells);
        }
        return !MARKED_AS_TITLES.matcher(line.text()).matches()
                && above.stream()
                        .map(heading -> Cells.of(heading.text(), candidate))
                        .allMatch(heading -> heading.size() < 2 || (isSpaced(heading) && !isSpaced(cells)));
    }

    private boolean isEnough(List<Line> ahead, Line last) {
        if (shape.required == 1) {
            return shape == Shape.TITLES || JOINED_TITLES.matcher(last.text()).find();
        }
        List<String> fitting = delimitersOf(last);
        List<String> cells = fitting.size() == 1 ? Cells.of(last.text(), fitting.get(0)) : List.of();
        return fitting.contains(TAB)
                || (cells.size() == 2 && !isSpaced(cells))
                || ahead.stream().filter(line -> !delimitersOf(line).isEmpty()).count() == 2;
    }

    /** Titles hold commas and trails are full of semicolons, so only a header or an option makes those delimiters. */
    private boolean findOneColumn(Line top) {
        lines.require(
                shape == Shape.TITLES
                        || layout.header() != null
                        || !layout.columns().isEmpty()
                        || !SEVERAL_COLUMNS.matcher(top.text()).find(),
                top,
                "No column is named as the path. " + shape.advice + " For a trail a line, give --no-header.");
        boolean hasCommas = !layout.columns().isEmpty() && !top.text().contains(TAB);
        delimiter = layout.delimiter() != null ? layout.delimiter() : hasCommas ? "," : TAB;
        return true;
    }

    /** Takes the delimiter of the last line that has one, and drops the headings above the table. */
    private boolean findDelimiter(List<Line> ahead) {
        List<String> fitting = ahead.stream()
                .map(this::delimitersOf)
                .reduce(List.of(), (earlier, later) -> later.isEmpty() ? earlier : later);
        if (fitting.isEmpty()) {
            // Where rows of one cell are allowed, later rows have to tell the delimiter.
            delimiter = candidates.size() == 1 ? candidates.get(0) : ",";
            started = shape != Shape.ADJACENCY;
            return false;
        }
        lines.require(
                fitting.size() == 1,
                ahead.get(0),
                "Both commas and semicolons could be the delimiter. Say which with --delimiter.");
        delimiter = fitting.get(0);
        while ((shape == Shape.PAIRS || layout.saysHeader())
                && cells(ahead.get(0)).size() < 2) {
            skip(ahead.remove(0));
        }
        width = ahead.stream()
                .mapToInt(line -> cells(line).size())
                .filter(size -> size >= 2)
                .min()
                .orElseThrow();
        return true;
    }

    /** No title holds a tab, so a tab decides. A title's own comma or semicolon is mostly followed by a space. */
    private List<String> delimitersOf(Line line) {
        List<String> splitting = candidates.stream()
                .filter(candidate -> Cells.of(line.text(), candidate).size() >= 2)
                .toList();
        List<String> unspaced = splitting.stream()
                .filter(candidate -> !isSpaced(Cells.of(line.text(), candidate)))
                .toList();
        return splitting.contains(TAB) ? List.of(TAB) : unspaced.isEmpty() ? splitting : unspaced;
    }

    private void start(Line top, boolean isHeader) {
        started = true;
        List<String> names = isHeader ? cells(top) : List.of();
        if (isHeader || shape.required == 1) {
            width = cells(top).size();
        }
        columns = Columns.in(names, layout, false);
        lines.require(columns.fault() == null, top, columns.fault());
        // Path and Trail are also articles.
        boolean mayBeTrail = shape == Shape.TRAILS
                && delimiter.equals(";")
                && !layout.saysHeader()
                && names.size() > 1
                && !names.contains("path")
                && columns.positions().size() == 1;
        lines.require(!mayBeTrail, top, "This could be a header or a trail. Give --header or --no-header.");
    }

    private void skip(Line heading) {
        note(heading, "skipped as a title above the table.");
    }

    private void note(Line line, String note) {
        notes.accept(lines.place(line.number()) + ": " + note);
    }

    private Row rowOf(Line line) {
        if (line.fault() != null) {
            return unread(line.number(), line.fault());
        }
        if (JSON_OBJECT.matcher(line.text()).lookingAt()) {
            return unread(line.number(), "This is JSON, but the file starts as a table. Remove what is above it.");
        }
        List<String> cells = cells(line);
        String doubt = doubtOf(line.text(), cells);
        boolean hasUnnamed = cells.size() > Math.max(2, columns.names().size());
        if (cells.equals(columns.names())) {
            note(line, "this repeats the header, and is read as titles. If files were joined, remove it.");
        } else if (shape == Shape.PAIRS
                && hasUnnamed
                && doubt == null
                && layout.columns().isEmpty()
                && !saidCellsAreLeftOut) {
            saidCellsAreLeftOut = true;
            note(line, "only two cells of a row are read. For others, give --columns, or import with --adjacency.");
        }
        List<JsonNode> values = new ArrayList<>(cells.size());
        cells.forEach(cell -> values.add(new TextNode(Cells.unguarded(Cells.trimmed(cell)))));
        if (shape == Shape.TITLES && columns.names().isEmpty()) {
            values.removeIf(indent -> indent.asText().isEmpty());
        } else if (shape == Shape.ADJACENCY) {
            gatherLinks(values);
        }
        return row(line.number(), line.text().length(), columns, values, doubt);
    }

    /** Makes one list of a row's first link and of all the cells after its two columns. */
    private void gatherLinks(List<JsonNode> values) {
        int end = columns.of(Column.END);
        int last = Math.max(end, columns.of(Column.START));
        ArrayNode links = JsonNodeFactory.instance.arrayNode();
        for (int i = end; i < values.size(); i++) {
            if ((i == end || i > last) && !values.get(i).asText().isEmpty()) {
                links.add(values.get(i));
            }
        }
        values.addAll(Collections.nCopies(Math.max(0, end + 1 - values.size()), links));
        values.set(end, links);
    }

    private @Nullable String doubtOf(String text, List<String> cells) {
        boolean ragged = shape == Shape.ADJACENCY;
        // Between tabs a quote may be a title's own, unless it opens the last cell of a list.
        boolean mayBeOpen = !delimiter.equals(TAB) || (ragged && text.startsWith("\"", text.lastIndexOf('\t') + 1));
        if (mayBeOpen && Cells.hasOpenQuote(text, delimiter)) {
            return "A quote is not closed. Close it on the same line, and double any quote inside a title.";
        }
        if (delimiter.equals(TAB)) {
            return null;
        }
        if (ragged && cells.stream().anyMatch(cell -> cell.contains(TAB))) {
            return "The line has tabs, unlike those above it. Give --delimiter tab, or use one delimiter throughout.";
        }
        if (ragged ? isUnevenlySpaced(cells) : (cells.size() > width || hasSplitTitle(cells))) {
            return "The line has " + cells.size() + " cells, so a title may hold a "
                    + Map.of(",", "comma", ";", "semicolon", " ", "space").get(delimiter)
                    + ". Put such titles in quotes, or separate the columns with tabs.";
        }
        return null;
    }

    /** Uneven spaces give away "Detroit, Michigan,Otter". A third column that the header names may start with one. */
    private boolean hasSplitTitle(List<String> cells) {
        return cells.size() > 2
                && isUnevenlySpaced(cells.subList(0, 3))
                && (columns.names().isEmpty() || cells.get(1).startsWith(" "));
    }

    private static boolean isSpaced(List<String> cells) {
        return cells.stream().skip(1).allMatch(cell -> cell.startsWith(" "));
    }

    private static boolean isUnevenlySpaced(List<String> cells) {
        return !isSpaced(cells) && cells.stream().skip(1).anyMatch(cell -> cell.startsWith(" "));
    }

    private List<String> cells(Line line) {
        return Cells.of(line.text(), delimiter);
    }
}
