package io.github.wikigame.snapshot.internal.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.wikigame.WikiSourceException;
import io.github.wikigame.snapshot.internal.io.FileFaults;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.CRC32C;

/**
 * The first bytes of a snapshot file.
 *
 * @param extents where each {@link Section} is, in their order
 */
public record Header(String wiki, LocalDate date, List<Extent> extents) {
    static final int BYTES = 512;
    static final int VERSION = 1;
    static final int MAX_WIKI_BYTES = 255;

    private static final byte[] MAGIC = "WIKIGAME".getBytes(UTF_8);
    private static final int CHECKED_FROM = 16;

    /** Reads the header of a file of the given length, or throws {@link WikiSourceException}. */
    static Header read(ByteBuffer bytes, Path file, long length) {
        bytes.order(ByteOrder.LITTLE_ENDIAN);
        if (bytes.limit() < MAGIC.length || !bytes.slice(0, MAGIC.length).equals(ByteBuffer.wrap(MAGIC))) {
            throw new WikiSourceException(file + " is not a wikigame snapshot. Give the file that an import wrote.");
        }
        if (bytes.limit() < BYTES) {
            throw cut(file, length, BYTES);
        }
        int version = bytes.position(MAGIC.length).getInt();
        if (version != VERSION) {
            throw new WikiSourceException(file + " has format " + Integer.toUnsignedString(version)
                    + ", but this release reads format " + VERSION + ". Upgrade wikigame, or import the dump again.");
        }
        if (bytes.getInt() != checksum(bytes)) {
            throw FileFaults.damaged(file, "its header fails its checksum", null);
        }
        Header header = parse(bytes, file);
        if (length < header.fileLength()) {
            throw cut(file, length, header.fileLength());
        }
        if (length > header.fileLength()) {
            throw FileFaults.damaged(file, "it has " + (length - header.fileLength()) + " bytes too many", null);
        }
        return header;
    }

    ByteBuffer toBytes() {
        ByteBuffer bytes = ByteBuffer.allocate(BYTES).order(ByteOrder.LITTLE_ENDIAN);
        bytes.put(MAGIC).putInt(VERSION).putInt(0).putLong(date.toEpochDay());
        extents.forEach(
                extent -> bytes.putLong(extent.count()).putInt(extent.width()).putInt(extent.checksum()));
        byte[] name = wiki.getBytes(UTF_8);
        bytes.put((byte) name.length).put(name);
        return bytes.putInt(CHECKED_FROM - Integer.BYTES, checksum(bytes)).clear();
    }

    long fileLength() {
        return BYTES + extents.stream().mapToLong(Extent::bytes).sum();
    }

    private static Header parse(ByteBuffer bytes, Path file) {
        long day = bytes.getLong();
        List<Extent> extents = Stream.generate(() -> new Extent(bytes.getLong(), bytes.getInt(), bytes.getInt()))
                .limit(Section.values().length)
                .toList();
        if (day < LocalDate.MIN.toEpochDay()
                || day > LocalDate.MAX.toEpochDay()
                || !extents.stream().allMatch(Extent::isPossible)) {
            throw FileFaults.damaged(file, "its header holds impossible numbers", null);
        }
        byte[] name = new byte[Byte.toUnsignedInt(bytes.get())];
        bytes.get(name);
        return new Header(new String(name, UTF_8), LocalDate.ofEpochDay(day), extents);
    }

    private static int checksum(ByteBuffer bytes) {
        CRC32C checksum = new CRC32C();
        checksum.update(bytes.slice(CHECKED_FROM, BYTES - CHECKED_FROM));
        return (int) checksum.getValue();
    }

    private static WikiSourceException cut(Path file, long length, long expected) {
        return new WikiSourceException(file + " is cut short: it has " + length + " of " + expected
                + " bytes. Copy it again, or import the dump again.");
    }

    /** A section's size: a count of numbers, each of a width in bytes, and then the padding. */
    record Extent(long count, int width, int checksum) {
        long bytes() {
            return count * width + MappedArray.PADDING;
        }

        private boolean isPossible() {
            return count >= 0 && count < 1L << 48 && width >= 1 && width < Long.BYTES;
        }
    }
}
