package io.github.wikigame.snapshot.internal.format;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntToLongFunction;
import java.util.zip.CRC32C;

/** Writes one section after another, and keeps their extents for the header. */
public final class SectionWriter {
    private final FileChannel channel;
    private final ByteBuffer buffer = ByteBuffer.allocateDirect(1 << 20).order(ByteOrder.LITTLE_ENDIAN);
    private final CRC32C checksum = new CRC32C();
    private final List<Header.Extent> extents = new ArrayList<>();
    private long position = Header.BYTES;
    private int width = 1;
    private long count;

    /** Starts after the room for the header. */
    public SectionWriter(FileChannel channel) {
        this.channel = channel;
    }

    /** Starts the next {@link Section}, just wide enough for its largest number. */
    public void begin(long largest) {
        width = Math.max(1, (Long.SIZE - Long.numberOfLeadingZeros(largest) + 7) / 8);
    }

    /** Appends a number to the section. */
    public void put(long value) throws IOException {
        makeRoom(Long.BYTES);
        int at = buffer.position();
        buffer.putLong(at, value).position(at + width);
        count++;
    }

    /** Appends to a section of single bytes. */
    public void put(byte[] bytes, int from, int length) throws IOException {
        makeRoom(length);
        buffer.put(bytes, from, length);
        count += length;
    }

    /** Pads the section, and notes its extent. */
    public void end() throws IOException {
        makeRoom(MappedArray.PADDING);
        buffer.put(new byte[MappedArray.PADDING]);
        flush();
        extents.add(new Header.Extent(count, width, (int) checksum.getValue()));
        checksum.reset();
        count = 0;
    }

    /** Writes a whole section of numbers. */
    public void section(int numbers, long largest, IntToLongFunction number) throws IOException {
        begin(largest);
        for (int i = 0; i < numbers; i++) {
            put(number.applyAsLong(i));
        }
        end();
    }

    /** Writes the section of where each of some lists starts, and then where the last ends. */
    public void starts(int[] lengths) throws IOException {
        begin(Arrays.stream(lengths).asLongStream().sum());
        long start = 0;
        put(start);
        for (int length : lengths) {
            start += length;
            put(start);
        }
        end();
    }

    @SuppressWarnings("EnumOrdinal") // the sections' order is the file's
    SectionReader readerOf(Section finished) {
        int index = finished.ordinal();
        long bytesBefore =
                extents.stream().limit(index).mapToLong(Header.Extent::bytes).sum();
        return new SectionReader(
                channel, Header.BYTES + bytesBefore, extents.get(index).width());
    }

    /** Writes the header, once every section has ended. */
    public void header(WikiVersion version) throws IOException {
        position = 0;
        buffer.put(new Header(version.wiki(), version.date(), extents).toBytes());
        flush();
    }

    private void makeRoom(int bytes) throws IOException {
        if (buffer.remaining() < bytes) {
            flush();
        }
    }

    private void flush() throws IOException {
        checksum.update(buffer.flip());
        for (buffer.rewind(); buffer.hasRemaining(); ) {
            position += channel.write(buffer, position);
        }
        buffer.clear();
    }
}
