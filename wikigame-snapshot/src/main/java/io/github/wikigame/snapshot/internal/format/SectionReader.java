package io.github.wikigame.snapshot.internal.format;

import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;

/**
 * Reads a finished section of a file that is still being written, for one thread and best from front to back. Unlike a
 * {@link MappedArray} it maps nothing, since a mapping outlives its use and may keep the file from being moved or deleted.
 */
final class SectionReader {
    private static final int WINDOW_BYTES = 1 << 14;

    private final FileChannel channel;
    private final long position;
    private final int width;
    private final long mask;
    private final ByteBuffer window =
            ByteBuffer.allocate(WINDOW_BYTES).order(ByteOrder.LITTLE_ENDIAN).limit(0);
    private long windowStart;

    SectionReader(FileChannel channel, long position, int width) {
        this.channel = channel;
        this.position = position;
        this.width = width;
        this.mask = MappedArray.maskOf(width);
    }

    long get(long index) throws IOException {
        long at = index * width;
        if (at < windowStart || at + Long.BYTES > windowStart + window.limit()) {
            moveWindowTo(at);
        }
        return window.getLong((int) (at - windowStart)) & mask;
    }

    private void moveWindowTo(long start) throws IOException {
        windowStart = start;
        window.clear();
        while (window.position() < Long.BYTES) {
            if (channel.read(window, position + start + window.position()) < 0) {
                throw new EOFException("it was cut short while it was written");
            }
        }
        window.flip();
    }
}
