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

    /** Returns the join that keeps the written order. A freshly loaded dump has no statistics to find that order by. */
    String orderedJoin() {
        return orderedJoin;
    }
}
