package io.github.wikigame.jdbc;

import org.jspecify.annotations.Nullable;

/**
 * Where a wiki's tables are, and their layout.
 *
 * @param viaLinkTarget whether the table of links names its targets through {@code linktarget}
 * @param latin1 whether titles are UTF-8 in columns declared as Latin-1, which the server must not be let convert
 */
record Tables(Dialect dialect, @Nullable String schema, String prefix, boolean viaLinkTarget, boolean latin1) {
    /** Returns a table's name as it stands in SQL. */
    String name(String table) {
        return (schema == null ? "" : dialect.quoted(schema) + ".") + dialect.quoted(prefix + table);
    }

    /** Selects a namespace and a title, from the two columns whose names start alike. */
    String title(String columns) {
        return columns + "_namespace, " + selected(columns + "_title");
    }

    /** Returns how a title is selected. */
    String selected(String title) {
        return latin1 ? "CAST(" + title + " AS BINARY)" : title;
    }

    /** Returns the parameter that a title's column is compared with. It has the column's type, or no index is used. */
    String parameter() {
        return latin1 ? "CONVERT(CAST(? AS BINARY) USING latin1)" : "?";
    }
}
