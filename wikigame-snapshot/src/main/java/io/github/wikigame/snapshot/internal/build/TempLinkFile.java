package io.github.wikigame.snapshot.internal.build;

import io.github.wikigame.snapshot.internal.io.Storage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.function.ObjIntConsumer;

/** Links as pairs of ints, outside the heap: appended by one thread, then read any number of times by many. */
public final class TempLinkFile {
    /** The most ints that are written or read at once. */
    public static final int BLOCK_INTS = 1 << 16;

    private final Storage storage;
    private final ByteBuffer out = newBuffer();

    private long bytes;

    /** Takes an empty storage. */
    public TempLinkFile(Storage storage) {
        this.storage = storage;
    }

    /** Takes one pair, which is in the file after the next {@link #flush()}. */
    void add(int first, int second) {
        if (!out.putInt(first).putInt(second).hasRemaining()) {
            flush();
        }
    }

    /** Takes at most a block. */
    void append(int[] pairs, int ints) {
        flush();
        out.asIntBuffer().put(pairs, 0, ints);
        out.position(ints * Integer.BYTES);
        flush();
    }

    long bytes() {
        return bytes;
    }

    void flush() {
        storage.write(out.flip(), bytes);
        bytes += out.limit();
        out.clear();
    }

    /** Gives the reader each block, and the number of ints in it. */
    void scan(ObjIntConsumer<int[]> reader) throws IOException {
        ByteBuffer in = newBuffer();
        int[] pairs = new int[BLOCK_INTS];
        for (long position = 0; position < bytes; position += in.limit()) {
            storage.read(in.clear().limit((int) Math.min(in.capacity(), bytes - position)), position);
            int ints = in.limit() / Integer.BYTES;
            in.flip().asIntBuffer().get(pairs, 0, ints);
            reader.accept(pairs, ints);
        }
    }

    private static ByteBuffer newBuffer() {
        return ByteBuffer.allocateDirect(BLOCK_INTS * Integer.BYTES).order(ByteOrder.nativeOrder());
    }
}
