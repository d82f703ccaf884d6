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
            Lines lines = new Lines(in);
            for (Lines.Line line = lines.next(); line != null; line = lines.next()) {
                String place = file + ", line " + line.number() + ": ";
                if (!line.isText()) {
                    throw new IllegalArgumentException(place + "This is not UTF-8 text. Save it as text, in UTF-8.");
                }
                List<String> cells = Cells.of(line.text(), '\t').stream()
                        .map(Cells::trimmed)
                        .filter(cell -> !cell.isEmpty())
                        .toList();
                if (cells.size() > 1) {
                    throw new IllegalArgumentException(place + "This has several columns. Keep one title a line.");
                }
                cells.forEach(cell -> titles.add(Cells.unguarded(cell)));
            }
            return titles;
        } catch (IOException e) {
            throw new IllegalArgumentException(
                    file + " cannot be read (" + e.getMessage() + "). Check the path, and that it is a whole file.", e);
        }
    }
}
