package io.github.wikigame.snapshot.internal.format;

import io.github.wikigame.internal.Checks;

/**
 * A part of a snapshot file, known by its tag. Every file has the ones here but the last; the class that reads
 * another optional one names it.
 * docs/snapshot-format.md describes them all.
 */
public record Section(String tag) {
    static final int TAG_BYTES = 16;

    /** The titles, one after another. */
    public static final Section NAME_BYTES = new Section("NAME_BYTES");
    /** Where each title starts. */
    public static final Section NAME_STARTS = new Section("NAME_STARTS");
    /** The page that each title stands for. */
    public static final Section NAME_PAGES = new Section("NAME_PAGES");
    /** The hash table of titles. */
    public static final Section NAME_SLOTS = new Section("NAME_SLOTS");
    /** Each page's own title. */
    public static final Section PAGE_NAMES = new Section("PAGE_NAMES");
    /** Each page's targets. */
    public static final Section LINKS = new Section("LINKS");
    /** Where each page's targets start. */
    public static final Section LINK_STARTS = new Section("LINK_STARTS");
    /** Each page's sources. */
    public static final Section BACKLINKS = new Section("BACKLINKS");
    /** Where each page's sources start. */
    public static final Section BACKLINK_STARTS = new Section("BACKLINK_STARTS");
    /** Which pages are joined to page 0. */
    public static final Section REACH = new Section("REACH");
    /** Empty, and only in a file whose links are those of the prose. */
    public static final Section PROSE = new Section("PROSE");

    /** Refuses a tag that the header has no room for. */
    public Section {
        Checks.that(tag.length() <= TAG_BYTES, "A section's tag has at most 16 characters");
    }
}
