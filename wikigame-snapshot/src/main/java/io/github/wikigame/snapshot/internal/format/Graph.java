package io.github.wikigame.snapshot.internal.format;

import io.github.wikigame.internal.question.Direction;

/** The titles and the lists of an open file. */
public record Graph(SnapshotFile file, TitleIndex titles, Adjacency links, Adjacency backlinks) {
    /** Finds the sections, and checks that they agree. It reads none. */
    public static Graph of(SnapshotFile file) {
        long pages = file.section(Section.PAGE_NAMES).count();
        if (pages > TitleIndex.MAX_TITLES
                || file.section(Section.LINK_STARTS).count() != pages + 1
                || file.section(Section.BACKLINK_STARTS).count() != pages + 1) {
            throw file.damaged("its sections disagree on the number of articles");
        }
        return new Graph(
                file,
                new TitleIndex(file),
                new Adjacency(file.section(Section.LINK_STARTS), file.section(Section.LINKS)),
                new Adjacency(file.section(Section.BACKLINK_STARTS), file.section(Section.BACKLINKS)));
    }

    /** Counts the articles. */
    public int pages() {
        return links.pages();
    }

    /** Returns the lists that a search in a direction follows. */
    public Adjacency lists(Direction direction) {
        return direction == Direction.FORWARD ? links : backlinks;
    }

    /** Names the snapshot in a message. */
    @Override
    public String toString() {
        return "the snapshot of " + file.version().wiki() + " from "
                + file.version().date();
    }
}
