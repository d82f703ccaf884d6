package io.github.wikigame.jdbc;

import io.github.wikigame.WikiSourceException;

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

    /** Returns a query for the database's name, or in SQLite its path. */
    String nameQuery() {
        return switch (this) {
            case MYSQL -> "SELECT DATABASE()";
            case POSTGRESQL -> "SELECT current_database()";
            case SQLITE -> "SELECT file FROM pragma_database_list WHERE name = 'main'";
        };
    }

    /** Returns the join that keeps the written order. A freshly loaded dump has no statistics to find that order by. */
    String orderedJoin() {
        return orderedJoin;
    }
}
