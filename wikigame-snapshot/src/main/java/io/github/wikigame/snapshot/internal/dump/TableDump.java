package io.github.wikigame.snapshot.internal.dump;

import io.github.wikigame.snapshot.internal.io.FileFaults;
import io.github.wikigame.snapshot.internal.io.TaskGroup;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Enumeration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.ObjDoubleConsumer;
import java.util.function.ObjIntConsumer;
import java.util.zip.GZIPInputStream;

/** One table in a dump on disk, gzipped or plain, and the tasks that inflate and parse it. */
final class TableDump {
    private static final int CHUNK_BYTES = 1 << 18;

    private final Path path;
    private final DumpReader.Table table;
    private final boolean alone;
    private volatile Optional<LocalDate> completedOn;

    private TableDump(Path path, DumpReader.Table table, boolean alone, Optional<LocalDate> completedOn) {
        this.path = path;
        this.table = table;
        this.alone = alone;
        this.completedOn = completedOn;
    }

    /** Reads the head of a file of one table, so that a wrong file is found before any long work. */
    static TableDump onlyIn(Path path) {
        try (FileChannel channel = FileChannel.open(path);
                InputStream in = inflating(channel)) {
            DumpReader reader = new DumpReader(in, path, 0);
            return new TableDump(path, reader.firstTable(), true, reader.completedOn());
        } catch (IOException e) {
            throw FileFaults.reading(path, e);
        }
    }

    /** Reads through a file of any number of tables, to learn where each starts. */
    static List<TableDump> allIn(Path path, ObjDoubleConsumer<String> progress) {
        try (FileChannel channel = FileChannel.open(path);
                InputStream in = inflating(channel)) {
            DumpReader reader = new DumpReader(in, path, 0);
            List<DumpReader.Table> tables = new ArrayList<>();
            for (DumpReader.Table table = reader.firstTable(); table != null; table = reader.nextTable()) {
                tables.add(table);
                progress.accept(
                        "Looking through " + path.getFileName(), (double) channel.position() / (double) channel.size());
            }
            return tables.stream()
                    .map(table -> new TableDump(path, table, false, reader.completedOn()))
                    .toList();
        } catch (IOException e) {
            throw FileFaults.reading(path, e);
        }
    }

    String name() {
        return table.name();
    }

    Path path() {
        return path;
    }

    boolean has(String column) {
        return table.columns().contains(column);
    }

    Optional<String> database() {
        return table.database();
    }

    Optional<String> articleBase() {
        return table.articleBase();
    }

    /** In a file of its own, this is known once the rows have been read. */
    Optional<LocalDate> completedOn() {
        return completedOn;
    }

    /** Gives the handler each row and its batch, on one thread, and counts the rows. */
    long forEachRow(List<String> wanted, ObjDoubleConsumer<String> progress, ObjIntConsumer<RowBatch> handler) {
        TaskGroup tasks = new TaskGroup();
        Pipe<RowBatch> batches = rows(wanted, tasks, progress);
        LongAdder count = new LongAdder();
        tasks.add(
                "resolve",
                () -> batches.forEach(rows -> {
                    for (int row = 0; row < rows.size(); row++) {
                        handler.accept(rows, row);
                    }
                    count.add(rows.size());
                }));
        tasks.run();
        return count.sum();
    }

    /** Adds the two tasks, and returns the pipe that the rows come out of. */
    Pipe<RowBatch> rows(List<String> wanted, TaskGroup tasks, ObjDoubleConsumer<String> progress) {
        Pipe<InputStream> text = new Pipe<>(1);
        Pipe<RowBatch> rows = new Pipe<>(1);
        AtomicBoolean parsed = new AtomicBoolean();
        tasks.add("inflate", () -> inflate(text, parsed, progress));
        tasks.add("parse", () -> {
            DumpReader reader = new DumpReader(joined(text), path, table.rowsAt());
            if (reader.readRows(table, wanted, rows::put) && alone) {
                throw reader.fault("it must hold exactly one table");
            }
            completedOn = completedOn.or(reader::completedOn);
            rows.end();
            // What was inflated of the next table is not needed.
            parsed.set(true);
            text.forEach(chunk -> {});
        });
        return rows;
    }

    private void inflate(Pipe<InputStream> text, AtomicBoolean parsed, ObjDoubleConsumer<String> progress) {
        String step = "Reading " + (alone ? path.getFileName() : "the table " + table.name());
        try (FileChannel channel = FileChannel.open(path);
                InputStream in = inflating(channel)) {
            double size = (double) channel.size();
            in.skipNBytes(table.rowsAt());
            for (int read = CHUNK_BYTES; read == CHUNK_BYTES && !parsed.get(); ) {
                byte[] chunk = new byte[CHUNK_BYTES];
                read = in.readNBytes(chunk, 0, CHUNK_BYTES);
                text.put(new ByteArrayInputStream(chunk, 0, read));
                progress.accept(step, channel.position() / size);
            }
            text.end();
        } catch (IOException e) {
            throw FileFaults.reading(path, e);
        }
    }

    private static InputStream inflating(FileChannel channel) throws IOException {
        ByteBuffer magic = ByteBuffer.allocate(2).order(ByteOrder.LITTLE_ENDIAN);
        channel.read(magic, 0);
        InputStream in = Channels.newInputStream(channel);
        return Short.toUnsignedInt(magic.getShort(0)) == GZIPInputStream.GZIP_MAGIC
                ? new GZIPInputStream(in, CHUNK_BYTES)
                : in;
    }

    /** Returns the chunks of a pipe as one stream. */
    @SuppressWarnings("JdkObsolete") // SequenceInputStream takes nothing else
    private static InputStream joined(Pipe<InputStream> chunks) {
        return new SequenceInputStream(new Enumeration<>() {
            private Optional<InputStream> next = chunks.take();

            @Override
            public boolean hasMoreElements() {
                return next.isPresent();
            }

            @Override
            public InputStream nextElement() {
                InputStream chunk = next.orElseThrow();
                next = chunks.take();
                return chunk;
            }
        });
    }
}
