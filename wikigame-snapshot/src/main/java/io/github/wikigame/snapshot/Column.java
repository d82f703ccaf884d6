package io.github.wikigame.snapshot;

import io.github.wikigame.internal.Call;
import java.io.IOException;
import java.nio.ByteOrder;
import java.nio.MappedByteBuffer;
import java.nio.channels.FileChannel;
import java.util.zip.CRC32C;

/**
 * A mapped section, as an array of unsigned numbers of one width. A mapped buffer holds under 2 GiB, so a section is
 * several; they overlap, so that no number is split between two. Every read is checked against its buffer's bounds.
 */
final class Column {
    /** Zero bytes after each section, so that any number can be read as a long and masked. */
    static final int PADDING = 8;

    static final int SEGMENT_BITS = 30;

    private final MappedByteBuffer[] segments;
    private final Header.Extent extent;
    private final int segmentBits;
    private final int width;
    private final long mask;

    Column(FileChannel channel, long position, Header.Extent extent, int segmentBits) throws IOException {
        this.extent = extent;
        this.segmentBits = segmentBits;
        this.width = extent.width();
        this.mask = (1L << (Byte.SIZE * width)) - 1;
        this.segments = new MappedByteBuffer[(int) ((extent.bytes() - 1) >> segmentBits) + 1];
        for (int i = 0; i < segments.length; i++) {
            long from = (long) i << segmentBits;
            segments[i] = channel.map(
                    FileChannel.MapMode.READ_ONLY,
                    position + from,
                    Math.min(extent.bytes() - from, (1L << segmentBits) + PADDING));
            segments[i].order(ByteOrder.LITTLE_ENDIAN);
        }
    }

    long count() {
        return extent.count();
    }

    long get(long index) {
        long position = index * width;
        return segmentAt(position).getLong(offsetOf(position)) & mask;
    }

    /** Copies numbers of at most four bytes to the start of an array. */
    void get(long index, int[] into, int count) {
        int narrowMask = (int) mask;
        for (int done = 0; done < count; ) {
            long position = (index + done) * width;
            MappedByteBuffer segment = segmentAt(position);
            int offset = offsetOf(position);
            int end = offset + (long) (count - done) * width <= 1 << segmentBits
                    ? count
                    : done + 1 + ((1 << segmentBits) - offset - 1) / width;
            for (; done < end; done++, offset += width) {
                into[done] = segment.getInt(offset) & narrowMask;
            }
        }
    }

    /** Copies from a section of single bytes. */
    byte[] bytes(long index, int count) {
        byte[] bytes = new byte[count];
        for (int done = 0; done < count; ) {
            int offset = offsetOf(index + done);
            int length = Math.min(count - done, (1 << segmentBits) - offset);
            segmentAt(index + done).get(offset, bytes, done, length);
            done += length;
        }
        return bytes;
    }

    /** Copies before it sums: a fault in the checksum's native code, on a file that has shrunk, would end the JVM. */
    boolean matchesChecksum() {
        CRC32C checksum = new CRC32C();
        for (long done = 0; done < extent.bytes(); done += 1 << 16) {
            Call.foreground().checkCancelled();
            checksum.update(bytes(done, (int) Math.min(1 << 16, extent.bytes() - done)));
        }
        return (int) checksum.getValue() == extent.checksum();
    }

    private MappedByteBuffer segmentAt(long position) {
        return segments[(int) (position >>> segmentBits)];
    }

    private int offsetOf(long position) {
        return (int) position & ((1 << segmentBits) - 1);
    }
}
