package io.github.wikigame.cli.table;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.LongNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import io.github.wikigame.cli.table.Lines.Line;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Players' trails, streamed from a table or from JSON. The layout's columns are the path, the goal and the id. */
public final class TrailsFile {
    private static final int PATH = 0;
    private static final int GOAL = 1;
    private static final int ID = 2;
    private static final List<List<String>> USUAL_NAMES =
            List.of(List.of("path", "trail"), List.of("goal", "target"), List.of("id"));
    private static final int MAX_LINES_AHEAD = 5;
    private static final Pattern JOINED_TITLES = Pattern.compile(";[^;\\h]");
    /** A title's own comma is mostly followed by a space. */
    private static final Pattern SEVERAL_COLUMNS = Pattern.compile("\\S\\h*\\t\\h*\\S|,[^,_\\h]");

    private static final String NAME_THE_PATH = "Name the column of trails \"path\" in a header, or give --columns.";

    private final Layout layout;
    private final Entries entries;
    private long rows;

    /** Tells {@code notes} what it skips. The caller closes the stream. */
    public TrailsFile(String name, InputStream in, Layout layout, Consumer<String> notes) throws IOException {
        Lines lines = new Lines(name, in, layout.maxChars());
        this.layout = layout;
        Optional<Entries> json = JsonEntries.in(lines);
        this.entries = json.isPresent() ? json.get() : table(lines, notes);
    }

    /** Returns null at the end. */
    public @Nullable TrailRow next() throws IOException {
        Entry entry = entries.next();
        if (entry == null) {
            return null;
        }
        rows++;
        JsonNode id = value(entry, ID);
        JsonNode goal = value(entry, GOAL);
        JsonNode path = value(entry, PATH);
        List<String> titles = path.isArray()
                ? JsonEntries.textsOf(path)
                : Cells.of(path.asText(""), ';').stream().map(Cells::trimmed).toList();
        return new TrailRow(
                entry.place(),
                isAbsent(id) ? new LongNode(rows) : id,
                titles,
                !path.isArray(),
                isAbsent(goal) ? null : goal.asText(),
                entry.fault() != null ? entry.fault() : faultOf(entry, titles, goal));
    }

    private @Nullable String faultOf(Entry entry, List<String> titles, JsonNode goal) {
        if (titles.isEmpty()) {
            return "The row has no path. Give it one, under the name \"path\" or the one that --columns gives.";
        }
        if (layout.columns().isEmpty()
                && entry.names().size() <= 1
                && entry.values().size() > 1) {
            return "The row has several columns. Join its titles with \";\". " + NAME_THE_PATH;
        }
        if (titles.stream().anyMatch(title -> Cells.trimmed(title).isEmpty())) {
            return "A step of the path is empty, or is no text. Remove it, or give its title.";
        }
        if (titles.get(0).startsWith("[")) {
            return "The path is a list inside a text. Join its titles with \";\", or give a JSON array in JSON Lines.";
        }
        return goal.isContainerNode() ? "The goal is no text. Give one title." : null;
    }

    private JsonNode value(Entry entry, int role) {
        int column = columnOf(role, entry.names());
        if (column < 0 && role == PATH && entries instanceof TableEntries) {
            column = 0;
        }
        return column < 0 || column >= entry.values().size()
                ? MissingNode.getInstance()
                : entry.values().get(column);
    }

    /** Returns the column that was asked for, or else the one with a usual name, or else -1. */
    private int columnOf(int role, List<String> names) {
        List<String> wanted =
                role < layout.columns().size() ? List.of(layout.columns().get(role)) : USUAL_NAMES.get(role);
        return wanted.stream()
                .flatMap(name -> Columns.matching(name, names).stream())
                .findFirst()
                .orElse(-1);
    }

    private static boolean isAbsent(JsonNode value) {
        return !value.isContainerNode() && Cells.trimmed(value.asText("")).isEmpty();
    }

    /** Only a header can tell the delimiter, since the rows are full of semicolons. Reads to it, or to the first trail. */
    private Entries table(Lines lines, Consumer<String> notes) throws IOException {
        List<Line> ahead = new ArrayList<>();
        for (Line line = lines.next(); line != null; line = lines.next()) {
            lines.require(!ahead.isEmpty() || line.text().indexOf(0) < 0, line, Lines.NOT_TEXT);
            Optional<Character> delimiter = delimiterAsHeader(line);
            if (delimiter.isPresent()) {
                checkHeader(lines, line, delimiter.get());
                ahead.forEach(title -> notes.accept(lines.place(title.number()) + TableEntries.SKIPPED_TITLE));
                return new TableEntries(lines, layout, notes, delimiter.get(), line, true);
            }
            ahead.add(line);
            if (line.isTooLong()
                    || ahead.size() == MAX_LINES_AHEAD
                    || JOINED_TITLES.matcher(line.text()).find()) {
                break;
            }
        }
        if (ahead.isEmpty()) {
            return () -> null;
        }
        Line top = ahead.get(0);
        boolean isPlain = layout.header() != null
                || !layout.columns().isEmpty()
                || !SEVERAL_COLUMNS.matcher(top.text()).find();
        lines.require(
                isPlain,
                top,
                "No column is named as the path. " + NAME_THE_PATH + " For a trail a line, give --no-header.");
        char delimiter = layout.delimiter() != null
                ? layout.delimiter()
                : layout.columns().isEmpty() || top.text().contains("\t") ? '\t' : ',';
        if (layout.saysHeader()) {
            checkHeader(lines, ahead.remove(0), delimiter);
        }
        lines.putBack(ahead);
        return new TableEntries(lines, layout, notes, delimiter, top, layout.saysHeader());
    }

    private Optional<Character> delimiterAsHeader(Line line) {
        List<String> names = new ArrayList<>(USUAL_NAMES.get(PATH));
        layout.columns().stream().filter(name -> !Columns.isNumber(name)).forEach(names::add);
        return layout.delimiters().stream()
                .filter(delimiter -> !Boolean.FALSE.equals(layout.header()) && !line.isTooLong())
                .filter(delimiter -> names.stream()
                        .anyMatch(name -> !Columns.matching(name, Cells.of(line.text(), delimiter))
                                .isEmpty()))
                .findFirst();
    }

    private void checkHeader(Lines lines, Line header, char delimiter) {
        List<String> names = Cells.of(header.text(), delimiter);
        for (String asked : layout.columns()) {
            lines.require(
                    !Columns.matching(asked, names).isEmpty(),
                    header,
                    "There is no column \"" + asked + "\" among " + names + ". Give --columns names from the header.");
        }
        lines.require(names.size() == 1 || columnOf(PATH, names) >= 0, header, NAME_THE_PATH);
        // Path and Trail are also articles.
        boolean mayBeTrail = delimiter == ';'
                && !layout.saysHeader()
                && names.size() > 1
                && !names.contains("path")
                && columnOf(GOAL, names) < 0
                && columnOf(ID, names) < 0;
        lines.require(!mayBeTrail, header, "This could be a header or a trail. Give --header or --no-header.");
    }
}
