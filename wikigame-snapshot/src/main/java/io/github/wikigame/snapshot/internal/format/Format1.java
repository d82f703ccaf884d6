package io.github.wikigame.snapshot.internal.format;

import java.nio.ByteBuffer;
import java.time.LocalDate;
import java.util.List;

/** Reads the header of format 1: a day, and ten sections in a fixed order. Files like this exist, so it never changes. */
final class Format1 {
    static final int NUMBER = 1;
    static final int HEADER_BYTES = 512;

    private static final List<Section> SECTIONS = List.of(
            Section.NAME_BYTES,
            Section.NAME_STARTS,
            Section.NAME_PAGES,
            Section.NAME_SLOTS,
            Section.PAGE_NAMES,
            Section.LINKS,
            Section.LINK_STARTS,
            Section.BACKLINKS,
            Section.BACKLINK_STARTS,
            Section.REACH);

    private Format1() {}

    /** Takes the header from after its preamble. */
    static Header parse(ByteBuffer bytes) {
        LocalDate day = LocalDate.ofEpochDay(bytes.getLong());
        List<Header.Extent> extents =
                SECTIONS.stream().map(section -> Header.extent(section, bytes)).toList();
        return new Header(HEADER_BYTES, new WikiVersion(Header.name(bytes), day), extents);
    }
}
