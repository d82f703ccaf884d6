package io.github.wikigame.snapshot.internal.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Reads and writes the header of format 2: an exact time, and a directory of tagged sections. */
final class Format2 {
    static final int NUMBER = 2;

    /** What this release sets aside, which is room for 31 sections. A file says its own. */
    static final int HEADER_BYTES = 1280;

    private static final int DIRECTORY_AT = 288;

    private Format2() {}

    static int headerBytes(ByteBuffer header) {
        return header.getInt(Header.PREAMBLE_BYTES);
    }

    /** Takes the header from after its preamble. */
    static Header parse(ByteBuffer bytes) {
        int headerBytes = bytes.getInt();
        int sections = bytes.getInt();
        Instant time =
                LocalDateTime.ofEpochSecond(bytes.getLong(), 0, ZoneOffset.UTC).toInstant(ZoneOffset.UTC);
        WikiVersion version = new WikiVersion(Header.name(bytes), time);
        List<Header.Extent> extents = new ArrayList<>();
        for (bytes.position(DIRECTORY_AT); extents.size() < sections; ) {
            byte[] tag = new byte[Section.TAG_BYTES];
            bytes.get(tag);
            extents.add(Header.extent(new Section(new String(tag, UTF_8).replace("\0", "")), bytes));
        }
        return new Header(headerBytes, version, extents);
    }

    /** Writes the header from after its preamble. */
    static void write(Header header, ByteBuffer bytes) {
        byte[] name = header.version().wiki().getBytes(UTF_8);
        bytes.putInt(header.bytes())
                .putInt(header.extents().size())
                .putLong(header.version().time().getEpochSecond());
        bytes.put((byte) name.length).put(name).position(DIRECTORY_AT);
        for (Header.Extent extent : header.extents()) {
            bytes.put(Arrays.copyOf(extent.section().tag().getBytes(UTF_8), Section.TAG_BYTES));
            bytes.putLong(extent.count()).putInt(extent.width()).putInt(extent.checksum());
        }
    }
}
