package io.github.wikigame.cli.table;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.text.Normalizer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Writes links as {@link RowReader} reads them back. It quotes only what it must, for readers that know no quotes. */
public final class LinkWriter {
    private static final int BUFFER_CHARS = 1 << 16;

    /** What would start a quoted cell, a comment or JSON, or end the cell. */
    private static final Pattern NEEDS_QUOTES = Pattern.compile("^[\"#\\[{]|^//\\h|[\\t\\r\\n]");

    private static final Pattern UNREADABLE = Pattern.compile("^\\h|\\h$|[\\r\\n\\x00\\uFEFF\\uFFFD]");

    private final PrintWriter out;
    private final Map<String, String> escaped = new HashMap<>();
    private final StringBuilder buffer = new StringBuilder();
    private boolean first = true;
    private long unreadableTitles;

    /** Takes every title that may be written, so that each is looked at once and not for each of its links. */
    public LinkWriter(PrintWriter out, Stream<String> titles) {
        this.out = out;
        titles.forEach(this::examine);
    }

    /** Adds a line, or throws {@link UncheckedIOException}. */
    public void write(String from, String to) {
        buffer.append(
                first && Columns.isHeader(List.of(from, to), Shape.PAIRS)
                        ? quoted(from)
                        : escaped.getOrDefault(from, from));
        buffer.append('\t').append(escaped.getOrDefault(to, to)).append('\n');
        first = false;
        if (buffer.length() >= BUFFER_CHARS) {
            flush();
        }
    }

    /** Writes what is buffered, or throws {@link UncheckedIOException}. */
    public void flush() {
        out.append(buffer);
        buffer.setLength(0);
        if (out.checkError()) {
            throw new UncheckedIOException(new IOException("The links could not be written"));
        }
    }

    /** Counts the titles that no table can hold as they are. */
    public long unreadableTitles() {
        return unreadableTitles;
    }

    private void examine(String title) {
        String guarded = Cells.guarded(title);
        String cell = NEEDS_QUOTES.matcher(guarded).find() ? quoted(guarded) : guarded;
        if (!cell.equals(title)) {
            escaped.put(title, cell);
        }
        if (UNREADABLE.matcher(title).find() || !Normalizer.isNormalized(title, Normalizer.Form.NFC)) {
            unreadableTitles++;
        }
    }

    private static String quoted(String text) {
        return '"' + text.replace("\"", "\"\"") + '"';
    }
}
