package io.github.wikigame.snapshot.internal.build;

import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.function.ObjIntConsumer;

/** Links on disk, as pairs of ints: appended by one thread, then read any number of times by many. */
public final class TempLinkFile implements Closeable {

    /** The most ints that are written or read at once. */
    public static final int BLOCK_INTS = 1 << 16;

    private final FileChannel channel;
    private final ByteBuffer out = newBuffer();
    private long bytes;

    /** Creates or empties the file, which closing deletes. */
    public TempLinkFile(Path file) throws IOException {
        this.channel = FileChannel.open(
                file,
                StandardOpenOption.CREATE,
                StandardOpenOption.TRUNCATE_EXISTING,
                StandardOpenOption.READ,
                StandardOpenOption.WRITE,
                StandardOpenOption.DELETE_ON_CLOSE);
    }

    /** Takes at most a block. */
    void append(int[] pairs, int ints) {
        out.clear().asIntBuffer().put(pairs, 0, ints);
        out.limit(ints * Integer.BYTES);
        try {
            while (out.hasRemaining()) {
                bytes += channel.write(out, bytes);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Gives the reader each block, and the number of ints in it. */
    void scan(ObjIntConsumer<int[]> reader) throws IOException {
        ByteBuffer in = newBuffer();
        int[] pairs = new int[BLOCK_INTS];
        for (long position = 0; position < bytes; position += in.limit()) {
            in.clear().limit((int) Math.min(in.capacity(), bytes - position));
            while (in.hasRemaining()) {
                if (channel.read(in, position + in.position()) < 0) {
                    throw new EOFException("its temporary file has shrunk");
                }
            }
            int ints = in.limit() / Integer.BYTES;
            in.flip().asIntBuffer().get(pairs, 0, ints);
            reader.accept(pairs, ints);
        }
    }

    @Override
    public void close() throws IOException {
        channel.close();
    }

    private static ByteBuffer newBuffer() {
        return ByteBuffer.allocateDirect(BLOCK_INTS * Integer.BYTES).order(ByteOrder.nativeOrder());
    }
}
