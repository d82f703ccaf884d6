package io.github.wikigame.snapshot.internal.dump;

import io.github.wikigame.WikiSourceException;
import io.github.wikigame.internal.title.Namespaces;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;

/** The target of tools/fuzz. Any exception that gets out is a finding. */
public final class DumpFuzzer {
    private DumpFuzzer() {}

    /** Jazzer calls this. */
    public static void fuzzerTestOneInput(byte[] dump) throws IOException {
        rowsIn(dump);
    }

    /** Reads a dump of the page table, and returns its number of rows, or -1 if it is refused. */
    public static int rowsIn(byte[] dump) throws IOException {
        AtomicInteger count = new AtomicInteger();
        try {
            DumpReader reader = new DumpReader(new ByteArrayInputStream(dump), Path.of("page.sql"), 0);
            reader.readRows(reader.firstTable(), List.of("page_id", "page_namespace", "page_title"), rows -> {
                TitleCell cell = new TitleCell(Namespaces.MAIN);
                IntStream.range(0, rows.size()).forEach(row -> cell.read(rows, row));
                count.addAndGet(rows.size());
            });
            while (reader.nextTable() != null) {
                count.set(-1);
            }
            return count.get();
        } catch (WikiSourceException e) {
            return -1;
        }
    }
}
