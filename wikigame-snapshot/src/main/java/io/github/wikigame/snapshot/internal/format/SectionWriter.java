package io.github.wikigame.snapshot.internal.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.wikigame.snapshot.internal.io.Storage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntToLongFunction;
import java.util.zip.CRC32C;

/** Writes one section after another, and keeps their extents for the header. */
public final class SectionWriter {
    /** Linux can keep what is written in whole blocks of this size in huge pages, which makes games on it quicker. */
    private static final int BLOCK = 1 << 21;

    private final Storage storage;
    private final WikiVersion version;
    private final ByteBuffer buffer = ByteBuffer.allocateDirect(BLOCK + TitleIndex.MAX_BYTES)
            .order(ByteOrder.LITTLE_ENDIAN)
            .position(Format2.HEADER_BYTES);
    private final CRC32C checksum = new CRC32C();
    private final List<Header.Extent> extents = new ArrayList<>();
    private long blockStart;
    private int summedTo = Format2.HEADER_BYTES;
    private int width = 1;
    private long count;

    /** Starts after the room for the header. */
    public SectionWriter(Storage storage, WikiVersion version) {
        this.storage = storage;
        this.version = version;
    }

    /** Starts the next section, just wide enough for its largest number, which is unsigned. */
    public void begin(long largest) {
        width = Math.max(1, (Long.SIZE - Long.numberOfLeadingZeros(largest) + 7) / 8);
    }

    /** Appends a number to the section. */
    public void put(long value) {
        makeRoom();
        int at = buffer.position();
        buffer.putLong(at, value).position(at + width);
        count++;
    }

    /** Appends the first numbers of an array, to a section that is no wider than an int. */
    public void put(int[] values, int length) {
        for (int done = 0; done < length; ) {
            makeRoom();
            int some = Math.min(length - done, 1 + (BLOCK - buffer.position()) / width);
            pack(values, done, done + some, buffer, width);
            done += some;
        }
        count += length;
    }

    /** Appends at most a title's length to a section of single bytes. */
    public void put(byte[] bytes, int from, int length) {
        makeRoom();
        buffer.put(bytes, from, length);
        count += length;
    }

    /** Pads the section, and notes its extent. */
    public void end(Section section) {
        makeRoom();
        buffer.put(new byte[MappedArray.PADDING]);
        sum();
        extents.add(new Header.Extent(section, count, width, (int) checksum.getValue()));
        checksum.reset();
        count = 0;
    }

    /** Writes a section of text, in UTF-8. */
    public void section(Section section, String text) {
        byte[] bytes = text.getBytes(UTF_8);
        section(section, bytes.length, 0xFF, i -> Byte.toUnsignedInt(bytes[i]));
    }

    /** Writes a whole section of numbers. */
    public void section(Section section, int numbers, long largest, IntToLongFunction number) {
        begin(largest);
        for (int i = 0; i < numbers; i++) {
            put(number.applyAsLong(i));
        }
        end(section);
    }

    /** Writes a whole section from an array. */
    public void section(Section section, int[] numbers, int largest) {
        begin(largest);
        put(numbers, numbers.length);
        end(section);
    }

    /** Writes the section of where each of some lists starts, and then where the last ends. */
    public void starts(Section section, int[] lengths) {
        begin(Arrays.stream(lengths).asLongStream().sum());
        long start = 0;
        put(start);
        for (int length : lengths) {
            start += length;
            put(start);
        }
        end(section);
    }

    /** Maps the sections that have ended, so that others can be worked out from them. Close it before the file is moved. */
    public SnapshotFile readBack() throws IOException {
        write(buffer.position());
        return new SnapshotFile(Path.of("The new snapshot"), storage, header(), MappedArray.SEGMENT_BITS);
    }

    /** Writes the header, once every section has ended. */
    public void finish() {
        write(buffer.position());
        storage.write(header().toBytes(), 0);
    }

    private Header header() {
        return new Header(Format2.HEADER_BYTES, version, List.copyOf(extents));
    }

    private void makeRoom() {
        if (buffer.position() >= BLOCK) {
            sum();
            write(BLOCK);
            blockStart += BLOCK;
            buffer.flip().position(BLOCK).compact();
            summedTo = buffer.position();
        }
    }

    /** Takes the fields as arguments, since a write to a direct buffer makes the compiler read fields again. */
    private static void pack(int[] values, int from, int to, ByteBuffer into, int width) {
        int at = into.position();
        for (int i = from; i < to; i++, at += width) {
            into.putInt(at, values[i]);
        }
        into.position(at);
    }

    private void sum() {
        checksum.update(buffer.slice(summedTo, buffer.position() - summedTo));
        summedTo = buffer.position();
    }

    private void write(int bytes) {
        storage.write(buffer.slice(0, bytes), blockStart);
    }
}
