package io.github.wikigame.snapshot.internal.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.wikigame.WikiSourceException;
import io.github.wikigame.internal.Checks;
import io.github.wikigame.snapshot.internal.io.FileFaults;
import io.github.wikigame.snapshot.internal.io.Storage;
import java.io.IOException;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.time.DateTimeException;
import java.util.List;
import java.util.zip.CRC32C;

/**
 * The first bytes of a snapshot file, in any format.
 *
 * @param bytes its own length; the sections follow without gaps
 * @param extents the sections, in their order
 */
record Header(int bytes, WikiVersion version, List<Extent> extents) {
    /** What every format starts with: the magic, the format's number, and the checksum of the rest of the header. */
    static final int PREAMBLE_BYTES = 16;

    private static final byte[] MAGIC = "WIKIGAME".getBytes(UTF_8);
    private static final int MOST_BYTES = 1 << 16;

    /** Reads the header, or throws {@link WikiSourceException}. */
    static Header read(Storage storage, Path file) throws IOException {
        long length = storage.size();
        ByteBuffer bytes =
                ByteBuffer.allocate((int) Math.min(length, MOST_BYTES)).order(ByteOrder.LITTLE_ENDIAN);
        storage.read(bytes, 0);
        if (length < MAGIC.length || !bytes.slice(0, MAGIC.length).equals(ByteBuffer.wrap(MAGIC))) {
            throw new WikiSourceException(file + " is not a wikigame snapshot. Give the file that an import wrote.");
        }
        checkLength(file, length, Format1.HEADER_BYTES);
        int format = bytes.getInt(MAGIC.length);
        if (format != Format1.NUMBER && format != Format2.NUMBER) {
            throw new WikiSourceException(file + " has format " + Integer.toUnsignedString(format)
                    + ", but this release reads formats 1 and 2. Upgrade wikigame, or import the dump again.");
        }
        int size = format == Format1.NUMBER ? Format1.HEADER_BYTES : Format2.headerBytes(bytes);
        checkLength(file, length, size);
        if (size < Format1.HEADER_BYTES
                || size > MOST_BYTES
                || bytes.getInt(PREAMBLE_BYTES - Integer.BYTES) != checksum(bytes.limit(size))) {
            throw FileFaults.damaged(file, "its header fails its checksum", null);
        }
        Header header;
        try {
            bytes.position(PREAMBLE_BYTES);
            header = format == Format1.NUMBER ? Format1.parse(bytes) : Format2.parse(bytes);
        } catch (IllegalArgumentException | DateTimeException | BufferUnderflowException e) {
            throw FileFaults.damaged(file, "its header holds impossible numbers", e);
        }
        checkLength(file, length, header.fileLength());
        if (length > header.fileLength()) {
            throw FileFaults.damaged(file, "it has " + (length - header.fileLength()) + " bytes too many", null);
        }
        return header;
    }

    /** Returns the header in the newest format. */
    ByteBuffer toBytes() {
        ByteBuffer out = ByteBuffer.allocate(bytes).order(ByteOrder.LITTLE_ENDIAN);
        Format2.write(this, out.put(MAGIC).putInt(Format2.NUMBER).putInt(0));
        return out.putInt(PREAMBLE_BYTES - Integer.BYTES, checksum(out)).clear();
    }

    long fileLength() {
        return bytes + extents.stream().mapToLong(Extent::bytes).sum();
    }

    /** Reads a section's count, width and checksum. */
    static Extent extent(Section section, ByteBuffer bytes) {
        return new Extent(section, bytes.getLong(), bytes.getInt(), bytes.getInt());
    }

    /** Reads a length byte and then that much UTF-8. */
    static String name(ByteBuffer bytes) {
        byte[] name = new byte[Byte.toUnsignedInt(bytes.get())];
        bytes.get(name);
        return new String(name, UTF_8);
    }

    private static int checksum(ByteBuffer header) {
        CRC32C checksum = new CRC32C();
        checksum.update(header.slice(PREAMBLE_BYTES, header.limit() - PREAMBLE_BYTES));
        return (int) checksum.getValue();
    }

    private static void checkLength(Path file, long length, long expected) {
        if (length < expected) {
            throw new WikiSourceException(file + " is cut short: it has " + length + " of " + expected
                    + " bytes. Copy it again, or import the dump again.");
        }
    }

    /** A section's size: a count of numbers, each of a width in bytes, and then the padding. */
    record Extent(Section section, long count, int width, int checksum) {
        Extent {
            Checks.that(
                    count >= 0 && count < 1L << 48 && width >= 1 && width <= Long.BYTES, "No section has this size");
        }

        long bytes() {
            return count * width + MappedArray.PADDING;
        }
    }
}
