package io.github.wikigame.cli.table;

import java.util.List;

/** What each row of a file holds. */
public enum Shape {
    /** Games, links or redirects. */
    PAIRS(2, Shape.NAME_BOTH, Column.START, Column.END),
    /** A page, and any number of pages that it links to. */
    ADJACENCY(2, Shape.NAME_BOTH, Column.START, Column.END),
    /** A player's path, and perhaps its goal and an id. */
    TRAILS(1, "Name the column of trails \"path\", or give --columns.", Column.PATH, Column.END, Column.ID),
    /** One title. */
    TITLES(1, "Keep one title a line, or name their column \"title\".", Column.TITLE);

    private static final String NAME_BOTH = "Name them start and end, or give --columns with two different names.";

    /** What to do if the columns are not clear. */
    final String advice;

    /** How many of the columns, from the first, a file must have. */
    final int required;

    /** In the order of {@code --columns}. */
    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    final List<Column> columns;

    Shape(int required, String advice, Column... columns) {
        this.required = required;
        this.advice = advice;
        this.columns = List.of(columns);
    }

    /** All of a page's links fit in the larger limit, since MediaWiki holds no longer text. */
    int maxChars() {
        return this == ADJACENCY ? 1 << 21 : 1 << 16;
    }
}
