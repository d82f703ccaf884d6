package io.github.wikigame.snapshot.internal.dump;

import io.github.wikigame.snapshot.internal.io.FileFaults;
import io.github.wikigame.snapshot.internal.io.ProgressListener;
import io.github.wikigame.snapshot.internal.io.TaskGroup;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.zip.GZIPInputStream;

/** One table's dump on disk, gzipped or plain, and the tasks that inflate and parse it. */
final class DumpFile {
    private static final int CHUNK_BYTES = 1 << 18;

    private final Path path;
    private final List<String> columns;
    private final Optional<String> database;
    private volatile Optional<LocalDate> completedOn = Optional.empty();

    /** Reads the file's head, so that a wrong file is found before any long work. */
    DumpFile(Path path) {
        this.path = path;
        try (FileChannel channel = FileChannel.open(path);
                InputStream in = inflating(channel)) {
            DumpReader head = new DumpReader(in, path);
            this.columns = head.columns();
            this.database = head.database();
        } catch (IOException e) {
            throw FileFaults.reading(path, e);
        }
    }

    Path path() {
        return path;
    }

    boolean has(String column) {
        return columns.contains(column);
    }

    Optional<String> database() {
        return database;
    }

    /** Is known once the rows have been read. */
    Optional<LocalDate> completedOn() {
        return completedOn;
    }

    /** Adds the two tasks, and returns the pipe that the rows come out of. */
    Pipe<RowBatch> rows(List<String> wanted, TaskGroup tasks, ProgressListener listener) {
        Pipe<ByteBuffer> text = new Pipe<>(1);
        Pipe<RowBatch> rows = new Pipe<>(1);
        tasks.add("inflate", () -> inflate(text, listener));
        tasks.add("parse", () -> {
            DumpReader reader = new DumpReader(new PipedText(text), path);
            reader.readRows(wanted, rows::put);
            completedOn = reader.completedOn();
            rows.end();
        });
        return rows;
    }

    private void inflate(Pipe<ByteBuffer> text, ProgressListener listener) {
        String step = "Reading " + path.getFileName();
        try (FileChannel channel = FileChannel.open(path);
                InputStream in = inflating(channel)) {
            double size = (double) channel.size();
            for (int read = CHUNK_BYTES; read == CHUNK_BYTES; ) {
                byte[] chunk = new byte[CHUNK_BYTES];
                read = in.readNBytes(chunk, 0, CHUNK_BYTES);
                text.put(ByteBuffer.wrap(chunk, 0, read));
                listener.onProgress(step, channel.position() / size);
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

    /** The chunks of a pipe, as one stream. */
    private static final class PipedText extends InputStream {
        private final Pipe<ByteBuffer> chunks;
        private ByteBuffer chunk = ByteBuffer.allocate(0);

        PipedText(Pipe<ByteBuffer> chunks) {
            this.chunks = chunks;
        }

        @Override
        public int read() {
            return hasMore() ? Byte.toUnsignedInt(chunk.get()) : -1;
        }

        @Override
        public int read(byte[] into, int from, int most) {
            if (!hasMore()) {
                return -1;
            }
            int length = Math.min(most, chunk.remaining());
            chunk.get(into, from, length);
            return length;
        }

        private boolean hasMore() {
            while (!chunk.hasRemaining()) {
                Optional<ByteBuffer> next = chunks.take();
                if (next.isEmpty()) {
                    return false;
                }
                chunk = next.get();
            }
            return true;
        }
    }
}
