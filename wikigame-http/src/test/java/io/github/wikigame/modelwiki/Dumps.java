package io.github.wikigame.modelwiki;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.BufferedReader;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;

/** Reads the tables that synthwiki wrote to a folder. It knows no more of SQL than they need. */
record Dumps(Path folder) implements Tables {
    private static final int TITLE_COLUMN = 2;

    @Override
    public void read(String table, BiConsumer<int[], String> rows) throws IOException {
        try (var bytes = new GZIPInputStream(Files.newInputStream(fileOf(table)), 1 << 16);
                var in = new BufferedReader(new InputStreamReader(bytes, ISO_8859_1))) {
            in.lines().filter(line -> line.startsWith("INSERT")).forEach(line -> parse(line, rows));
        }
    }

    private Path fileOf(String table) throws IOException {
        try (Stream<Path> files = Files.isDirectory(folder) ? Files.list(folder) : Stream.empty()) {
            return files.filter(file -> file.toString().endsWith("-" + table + ".sql.gz"))
                    .findFirst()
                    .orElseThrow(() -> new FileNotFoundException(
                            "no " + table + " dump in " + folder + "; write one with tools/synthwiki"));
        }
    }

    private static void parse(String insert, BiConsumer<int[], String> rows) {
        int[] numbers = new int[MAX_COLUMNS];
        int column = 0;
        String title = "";
        for (int i = insert.indexOf('('); i < insert.length(); i++) {
            char c = insert.charAt(i);
            if (c >= '0' && c <= '9') {
                numbers[column] = numbers[column] * 10 + c - '0';
            } else if (c == '(' || c == ',') {
                column = c == '(' ? 0 : column + 1;
                numbers[column] = 0;
            } else if (c == ')') {
                rows.accept(numbers, title);
            } else if (c == '\'') {
                StringBuilder text = new StringBuilder();
                while ((c = insert.charAt(++i)) != '\'') {
                    text.append(c == '\\' ? insert.charAt(++i) : c);
                }
                if (column == TITLE_COLUMN) {
                    title = text.toString();
                }
            }
        }
    }
}
