package io.github.wikigame.snapshot.internal.io;

import io.github.wikigame.WikiGameException;
import java.nio.ByteBuffer;

/** A {@link Storage} in memory. Its buffer is direct, as a mapped one is, so that the searches are compiled for one kind. */
public final class MemoryStorage implements Storage, Storage.Views {
    private static final int MAX_BYTES = 1 << 30;

    private ByteBuffer bytes = ByteBuffer.allocateDirect(1 << 12);
    private int size;

    /** Starts empty. */
    public MemoryStorage() {}

    @Override
    public void write(ByteBuffer more, long position) {
        long end = position + more.remaining();
        if (end > MAX_BYTES) {
            throw new WikiGameException(
                    "A snapshot in memory holds at most 1 GiB. Import this graph into a file.", null);
        }
        if (end > bytes.capacity()) {
            bytes = ByteBuffer.allocateDirect((int) Math.min(MAX_BYTES, 2 * end))
                    .put(0, bytes, 0, size);
        }
        bytes.slice((int) position, more.remaining()).put(more);
        size = Math.max(size, (int) end);
    }

    @Override
    public void read(ByteBuffer into, long position) {
        into.put(map(position, into.remaining()));
    }

    @Override
    public long size() {
        return size;
    }

    @Override
    public Views views() {
        return this;
    }

    @Override
    public ByteBuffer map(long position, int length) {
        return bytes.slice((int) position, length).asReadOnlyBuffer();
    }

    @Override
    public void close() {}
}
