package io.github.wikigame.jdbc;

import static java.util.Objects.requireNonNullElse;

import io.github.wikigame.WikiSourceException;
import org.jspecify.annotations.Nullable;

/** The little in which the databases' SQL differs here. */
enum Dialect {
    MYSQL("`", "STRAIGHT_JOIN"),
    POSTGRESQL("\"", "JOIN"),
    SQLITE("\"", "CROSS JOIN");

    private final String quote;
    private final String orderedJoin;

    Dialect(String quote, String orderedJoin) {
        this.quote = quote;
        this.orderedJoin = orderedJoin;
    }

    static Dialect of(String product) {
        return switch (product) {
            case "MariaDB", "MySQL" -> MYSQL;
            case "PostgreSQL" -> POSTGRESQL;
            case "SQLite" -> SQLITE;
            default ->
                throw new WikiSourceException("The database is " + product
                        + ". Connect to the wiki's MariaDB, MySQL, PostgreSQL or SQLite database.");
        };
    }

    String quoted(String identifier) {
        return quote + identifier + quote;
    }

    /** Returns a time as MediaWiki's fourteen digits, which is how all but PostgreSQL store it. */
    String timestamp(String time) {
        return this == POSTGRESQL ? "to_char(" + time + " AT TIME ZONE 'UTC', 'YYYYMMDDHH24MISS')" : time;
    }

    /** Returns an expression for the database's name, or in SQLite its path. */
    String databaseName() {
        return switch (this) {
            case MYSQL -> "DATABASE()";
            case POSTGRESQL -> "current_database()";
            case SQLITE -> "(SELECT file FROM pragma_database_list WHERE name = 'main')";
        };
    }

    /** Returns what follows SELECT to list the name and character set of each column that this user may read. */
    String columnsOf(@Nullable String schema, String table) {
        String literal = schema == null ? null : "'" + schema + "'";
        return switch (this) {
            case MYSQL ->
                "column_name, character_set_name FROM information_schema.columns WHERE table_name = '" + table
                        + "' AND table_schema = " + requireNonNullElse(literal, "DATABASE()");
            case POSTGRESQL ->
                "attname, NULL FROM pg_attribute JOIN pg_class c ON c.oid = attrelid JOIN pg_namespace n"
                        + " ON n.oid = relnamespace WHERE relname = '" + table
                        + "' AND has_column_privilege(c.oid, attnum, 'SELECT') AND "
                        + (literal == null ? "pg_table_is_visible(c.oid)" : "nspname = " + literal);
            case SQLITE ->
                "name, NULL FROM pragma_table_info('" + table + (literal == null ? "')" : "', " + literal + ")");
        };
    }

    /** Returns the join that keeps the written order. A freshly loaded dump has no statistics to find that order by. */
    String orderedJoin() {
        return orderedJoin;
    }
}
