package io.github.wikigame.snapshot.internal.format;

/** The parts of a snapshot file, in the order in which they are stored. docs/snapshot-format.md describes them. */
public enum Section {
    NAME_BYTES,
    NAME_STARTS,
    NAME_PAGES,
    NAME_SLOTS,
    PAGE_NAMES,
    LINKS,
    LINK_STARTS,
    BACKLINKS,
    BACKLINK_STARTS,
    REACH
}
