package io.github.wikigame.jdbc;

import org.jspecify.annotations.Nullable;

/**
 * Where a wiki's tables are, and their layout.
 *
 * @param viaLinkTarget whether {@code pagelinks} names its targets through {@code linktarget}
 */
record Tables(Dialect dialect, @Nullable String schema, String prefix, boolean viaLinkTarget) {
    /** Returns a table's name as it stands in SQL. */
    String name(String table) {
        return (schema == null ? "" : dialect.quoted(schema) + ".") + dialect.quoted(prefix + table);
    }
}
