package io.github.wikigame.jdbc;

import static java.util.Objects.requireNonNull;

import io.github.wikigame.WikiDataSource;
import io.github.wikigame.WikiSourceException;
import io.github.wikigame.internal.Checks;
import io.github.wikigame.internal.pacing.Throttle;
import io.github.wikigame.internal.title.Namespaces;
import io.github.wikigame.internal.title.Titles;
import java.time.Duration;
import java.util.Map;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;

/**
 * The tables of a MediaWiki in MariaDB, MySQL, PostgreSQL or SQLite. It only reads. Safe for any number of games and
 * threads, and owns nothing that needs closing: each statement borrows a connection and returns it.
 *
 * <p>The first call finds the tables' layout, so a database that is down or wrong shows then, as a
 * {@link WikiSourceException}. That takes one or two statements, which count against that game's budget. Typed titles may
 * be redirects, pasted addresses, percent-encoded, or start with a small letter.
 *
 * <p>Later games share that layout until a statement fails or a rule is refused, and each crawl or update looks again. If
 * {@code pagelinks} has both {@code pl_title} and {@code pl_target_id}, the title is read, because the id may still be
 * NULL. If {@code categorylinks} or {@code page_props} is missing or may not be read, only the rule that needs it is
 * refused. A statement returns no more new rows than the game's page limit leaves room for, or 1,000 if that is more.
 *
 * <p>Titles in an older wiki's {@code latin1} columns are read as the UTF-8 that MediaWiki put there. A title in real
 * Latin-1 fails the game that reads it.
 *
 * <p>SQLite creates a file that it does not find. The source checks the path first if the {@code DataSource} shows its
 * URL, but cannot stop a pool that connects as it is built.
 *
 * <p>Only wikigame implements this interface, so it may gain methods.
 */
public interface JdbcWikiDataSource extends WikiDataSource {
    /**
     * Opens a database with the {@linkplain Builder defaults}.
     *
     * @param dataSource best a pool, which stays yours to close
     * @return the source
     */
    static JdbcWikiDataSource of(DataSource dataSource) {
        return builder(dataSource).build();
    }

    /**
     * Starts a source with settings.
     *
     * @param dataSource best a pool, which stays yours to close
     * @return a builder that holds the defaults
     */
    static Builder builder(DataSource dataSource) {
        return new Builder(requireNonNull(dataSource, "dataSource"));
    }

    /** The settings of a source. Not thread-safe. A later change does not affect a source that was built before. */
    final class Builder {
        private final DataSource dataSource;
        private String tablePrefix = "";
        private @Nullable String schema;
        private Namespaces namespaces = Namespaces.MAIN;
        private int maxConcurrentStatements = 4;
        private @Nullable Integer statementsPerMinute;
        private Duration timeout = Duration.ofMinutes(5);

        private Builder(DataSource dataSource) {
            this.dataSource = dataSource;
        }

        /**
         * Sets what stands before each table's name, which is the wiki's {@code $wgDBprefix}.
         *
         * @param tablePrefix letters, digits, underscores and hyphens; empty by default
         * @return this builder
         */
        public Builder tablePrefix(String tablePrefix) {
            this.tablePrefix = tablePrefix.isEmpty() ? tablePrefix : identifier(tablePrefix, "tablePrefix");
            return this;
        }

        /**
         * Sets the schema, or in MariaDB and MySQL the database, that holds the tables. By default it is the connection's
         * own, and in PostgreSQL then {@code mediawiki}.
         *
         * @param schema letters, digits, underscores and hyphens
         * @return this builder
         */
        public Builder schema(String schema) {
            this.schema = identifier(schema, "schema");
            return this;
        }

        /**
         * Says which namespaces hold articles. The tables do not hold their names, so you must give them.
         *
         * @param names each one's name by its number, such as {@code Map.of(0, "", 100, "Portal")}; by default 0 alone
         * @return this builder
         */
        public Builder namespaces(Map<Integer, String> names) {
            this.namespaces = new Namespaces(names);
            return this;
        }

        /**
         * Bounds the statements that run at once over all games, and so the connections in use.
         *
         * @param maxConcurrentStatements one or more, and no more than the pool holds; 4 by default
         * @return this builder
         */
        public Builder maxConcurrentStatements(int maxConcurrentStatements) {
            this.maxConcurrentStatements = Checks.positive(maxConcurrentStatements, "maxConcurrentStatements");
            return this;
        }

        /**
         * Spreads statements evenly over time.
         *
         * @param statementsPerMinute one or more; by default there is no limit
         * @return this builder
         */
        public Builder statementsPerMinute(int statementsPerMinute) {
            this.statementsPerMinute = Checks.positive(statementsPerMinute, "statementsPerMinute");
            return this;
        }

        /**
         * Bounds one statement. A connection that has gone silent is given up a second later. A game that ends cancels
         * its statements sooner. The wait for a connection is bounded by the pool.
         *
         * @param timeout more than zero, rounded up to seconds; five minutes by default
         * @return this builder
         */
        public Builder timeout(Duration timeout) {
            this.timeout = Checks.positive(timeout, "timeout");
            return this;
        }

        /** {@return a source with these settings} */
        public JdbcWikiDataSource build() {
            Throttle throttle = new Throttle(
                    statementsPerMinute == null ? null : Throttle.perMinute(statementsPerMinute),
                    maxConcurrentStatements);
            Database database = new Database(dataSource, throttle, timeout);
            return new JdbcSource(
                    database, new TableFinder(database, schema, tablePrefix), namespaces, maxConcurrentStatements);
        }

        /** Names cannot be bound as parameters, so only harmless ones are taken. */
        private static String identifier(String value, String name) {
            Checks.that(
                    value.matches("[\\w-]{1,64}"),
                    name + " may hold only letters, digits, underscores and hyphens, but is " + Titles.quote(value));
            return value;
        }
    }
}
