package io.github.wikigame.cli.table;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import io.github.wikigame.cli.table.Lines.Line;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Streams rows with named cells from TSV, CSV or JSON. A bad row has a fault, and loses no other. A file that cannot be
 * read at all is an {@link IllegalArgumentException}. How far it reads ahead never depends on how fast the text arrives.
 */
public abstract class RowReader {
    final Lines lines;
    final Layout layout;
    final Shape shape;
    private long rows;

    RowReader(Lines lines, Layout layout) {
        this.lines = lines;
        this.layout = layout;
        this.shape = layout.shape();
    }

    /**
     * Hands over rows while they are wanted, and returns how many it read.
     *
     * @param standardInput what the file "-" stands for, if anything
     * @param notes is told what is skipped or assumed
     */
    public static long read(
            Path file,
            @Nullable InputStream standardInput,
            Layout layout,
            Consumer<String> notes,
            Predicate<Row> wanted) {
        InputStream piped = file.toString().equals("-") ? standardInput : null;
        String name = piped != null ? "standard input" : file.toString();
        if (piped == null && !Files.exists(file)) {
            throw new IllegalArgumentException(name + " cannot be read (there is no such file). Check the path.");
        }
        // Unlike Files.newInputStream, FileInputStream can also buffer a named pipe.
        try (InputStream in = piped != null ? piped : new FileInputStream(name)) {
            RowReader reader = of(new Lines(name, in, layout.shape().maxChars()), layout, notes);
            Row row = reader.next();
            while (row != null && wanted.test(row)) {
                row = reader.next();
            }
            return reader.rows;
        } catch (IOException e) {
            throw new IllegalArgumentException(
                    name + " cannot be read (" + e.getMessage() + "). Check that it is a whole file.", e);
        }
    }

    /** Returns a list's titles in order. One bad row refuses the file. */
    public static List<String> titles(Path file) {
        List<String> titles = new ArrayList<>();
        read(file, null, new Layout(Shape.TITLES, null, null, List.of()), note -> {}, row -> {
            if (row.fault() != null) {
                throw new IllegalArgumentException(row.place() + ": " + row.fault());
            }
            return titles.add(row.text(Column.TITLE));
        });
        return titles;
    }

    static RowReader of(Lines lines, Layout layout, Consumer<String> notes) throws IOException {
        Line first = lines.next();
        lines.putBack(first == null ? List.of() : List.of(first));
        return first != null && JsonReader.starts(first)
                ? new JsonReader(lines, layout, first)
                : new TableReader(lines, layout, notes);
    }

    /** Returns null at the end. */
    abstract @Nullable Row next() throws IOException;

    /** Says what to do about a row that lacks one of two titles. */
    abstract String lackOfTitle(Columns columns);

    final Row unread(int line, String fault) {
        return new Row(lines.place(line), ++rows, 0, false, Map.of(), false, fault);
    }

    /** Names the values, and checks that those which are required are there. */
    final Row row(int line, int chars, Columns columns, List<JsonNode> values, @Nullable String doubt) {
        Map<Column, JsonNode> cells = new EnumMap<>(Column.class);
        columns.positions()
                .forEach((column, at) ->
                        cells.put(column, at < values.size() ? values.get(at) : MissingNode.getInstance()));
        boolean named = !columns.names().isEmpty();
        boolean hasUnused = Math.max(columns.names().size(), values.size()) > cells.size();
        Row row = new Row(lines.place(line), ++rows, chars, named, cells, hasUnused, null);
        String fault = doubt != null ? doubt : columns.fault() != null ? columns.fault() : faultOf(row, columns);
        return fault == null ? row : new Row(row.place(), rows, chars, named, cells, hasUnused, fault);
    }

    private @Nullable String faultOf(Row row, Columns columns) {
        if (shape.required == 2) {
            List<String> ends = shape == Shape.ADJACENCY ? row.texts(Column.END) : List.of(row.text(Column.END));
            return row.text(Column.START).isEmpty() || ends.contains("") ? lackOfTitle(columns) : null;
        }
        if (row.hasUnused() && columns.names().size() <= 1 && layout.columns().isEmpty()) {
            return "The row has several columns. " + shape.advice;
        }
        return shape == Shape.TITLES && row.text(Column.TITLE).isEmpty() ? "The row has no title. Remove it." : null;
    }
}
