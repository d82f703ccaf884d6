package io.github.wikigame.cli.table;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Reads a title a line, as an editor or a spreadsheet saves it. */
public final class TitlesFile {
    private TitlesFile() {}

    /** Returns the titles in order, or throws {@link IllegalArgumentException} with what is wrong. */
    public static List<String> read(Path file) {
        try (InputStream in = new FileInputStream(file.toFile())) {
            List<String> titles = new ArrayList<>();
            Lines lines = new Lines(file.toString(), in, Lines.MAX_CHARS);
            for (Lines.Line line = lines.next(); line != null; line = lines.next()) {
                String fault = lines.faultOf(line);
                lines.require(fault == null, line, fault);
                List<String> cells = Cells.of(line.text(), '\t').stream()
                        .map(Cells::trimmed)
                        .filter(cell -> !cell.isEmpty())
                        .toList();
                lines.require(cells.size() <= 1, line, "This has several columns. Keep one title a line.");
                cells.forEach(cell -> titles.add(Cells.unguarded(cell)));
            }
            return titles;
        } catch (IOException e) {
            throw new IllegalArgumentException(
                    file + " cannot be read (" + e.getMessage() + "). Check the path, and that it is a whole file.", e);
        }
    }
}
