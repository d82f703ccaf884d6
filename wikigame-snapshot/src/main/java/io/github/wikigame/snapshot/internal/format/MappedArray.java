package io.github.wikigame.snapshot.internal.format;

import io.github.wikigame.snapshot.internal.io.Storage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Objects;
import java.util.zip.CRC32C;

/**
 * A mapped section, as an array of unsigned numbers of one width. A mapped buffer holds under 2 GiB, so a section is
 * several; they overlap by 1 GiB, so that no list or title is split between two.
 * Every read is checked against its buffer's bounds.
 */
public final class MappedArray {
    /** Zero bytes after each section, so that any number can be read as a long and masked. */
    static final int PADDING = 8;

    static final int SEGMENT_BITS = 30;

    private final ByteBuffer[] segments;
    private final ByteBuffer first;
    private final Header.Extent extent;
    private final int segmentBits;
    private final int width;
    private final long mask;

    MappedArray(Storage.Views views, long position, Header.Extent extent, int segmentBits) throws IOException {
        this.extent = extent;
        this.segmentBits = segmentBits;
        this.width = extent.width();
        this.mask = maskOf(width);
        this.segments = new ByteBuffer[(int) ((extent.bytes() - 1) >> segmentBits) + 1];
        for (int i = 0; i < segments.length; i++) {
            long from = (long) i << segmentBits;
            segments[i] = views.map(position + from, (int) Math.min(extent.bytes() - from, Integer.MAX_VALUE));
            segments[i].order(ByteOrder.LITTLE_ENDIAN);
        }
        this.first = segments[0];
    }

    /** Returns the bits of a long that a number of so many bytes takes. */
    static long maskOf(int width) {
        return -1L >>> (Long.SIZE - Byte.SIZE * width);
    }

    /** Counts the numbers. */
    public long count() {
        return extent.count();
    }

    /** Returns one number. */
    public long get(long index) {
        long position = index * width;
        return segmentAt(position).getLong(offsetOf(position)) & mask;
    }

    /** Does what {@link #get} does in half the instructions, for a section under 2 GiB, as one with a number a page or name is. */
    long getSmall(int index) {
        return first.getLong(index * width) & mask;
    }

    int width() {
        return width;
    }

    /** Returns some numbers as a list of pages. */
    PageList list(long index, int size) {
        long position = index * width;
        return new PageList(segmentAt(position), offsetOf(position), width, size);
    }

    /** Copies a range of a section of single bytes. Damage must not ask for an array of any size, so it takes a limit. */
    public byte[] bytes(long from, long to, int most) {
        byte[] bytes = new byte[(int) Objects.checkIndex(to - from, most + 1L)];
        copyBytes(from, bytes.length, bytes);
        return bytes;
    }

    /** Copies before it sums: a fault in the checksum's native code, on a file that has shrunk, would end the JVM. */
    int checksum(long from, int bytes) {
        CRC32C checksum = new CRC32C();
        byte[] block = new byte[Math.min(bytes, 1 << 16)];
        for (int done = 0; done < bytes; done += block.length) {
            int length = Math.min(block.length, bytes - done);
            copyBytes(from + done, length, block);
            checksum.update(block, 0, length);
        }
        return (int) checksum.getValue();
    }

    Header.Extent extent() {
        return extent;
    }

    private void copyBytes(long position, int length, byte[] into) {
        segmentAt(position).get(offsetOf(position), into, 0, length);
    }

    ByteBuffer segmentAt(long position) {
        int index = (int) (position >>> segmentBits);
        // Most sections have only one, which the compiler can then keep out of a loop.
        return index == 0 ? first : segments[index];
    }

    int offsetOf(long position) {
        return (int) position & ((1 << segmentBits) - 1);
    }
}
