package io.github.wikigame.jdbc;

import io.github.wikigame.WikiSourceException;
import io.github.wikigame.internal.source.Call;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Finds the tables and their layout at the first call, and again after a failure. */
final class TableFinder {
    private static final Logger LOG = LoggerFactory.getLogger(TableFinder.class);

    private final Database database;
    private final @Nullable String schema;
    private final String prefix;
    private volatile @Nullable Tables found;

    TableFinder(Database database, @Nullable String schema, String prefix) {
        this.database = database;
        this.schema = schema;
        this.prefix = prefix;
    }

    Tables tables(Call call) {
        Tables tables = found;
        if (tables == null) {
            tables = find(call);
            LOG.debug("Found {}", tables);
            found = tables;
        }
        return tables;
    }

    /** An upgrade of the wiki may change the layout under a running service. */
    void forget() {
        found = null;
    }

    /** Returns the layout of {@code categorylinks}, which changed in another release than that of {@code pagelinks}. */
    Tables categoryTables(Call call) {
        Tables tables = tables(call);
        String rule = "categories";
        boolean via = !requireFor(rule, "categorylinks", "cl_from", call).contains("cl_to");
        if (via) {
            requireFor(rule, "categorylinks", "cl_target_id", call);
            requireFor(rule, "linktarget", "lt_title", call);
            if (isEmpty(tables, "linktarget", call) && !isEmpty(tables, "categorylinks", call)) {
                throw cannotTell(rule, tables.name("linktarget") + " is empty. Load its dump");
            }
        }
        boolean latin1 = via
                ? isLatin1(tables, "linktarget", "lt_title", call)
                : isLatin1(tables, "categorylinks", "cl_to", call);
        return new Tables(tables.dialect(), tables.schema(), prefix, via, latin1);
    }

    /** Says whether a table is there and may be read. */
    boolean has(String table, Call call) {
        try {
            return !columnsOf(tables(call), table, call).isEmpty();
        } catch (WikiSourceException e) {
            if (Failures.isDenied(e)) {
                return false;
            }
            throw e;
        }
    }

    /** Returns the name of the wiki's database, as its API and its dumps give it. */
    String wikiName(Call call) {
        Dialect dialect = tables(call).dialect();
        if (dialect == Dialect.MYSQL && schema != null) {
            return schema;
        }
        return database.rows(new Sql().add(dialect.nameQuery()), call, row -> row.getString(1))
                .get(0)
                .replaceAll(".*[/\\\\]|\\.sqlite$", "");
    }

    void requirePageProperties(Call call) {
        requireFor("disambiguation pages", "page_props", "pp_propname", call);
    }

    /** A table that only one rule needs refuses that rule. It is no failure of the source, which other games still use. */
    private Set<String> requireFor(String rule, String table, String column, Call call) {
        Tables tables = tables(call);
        Set<String> columns;
        try {
            columns = columnsOf(tables, table, call);
        } catch (WikiSourceException e) {
            if (Failures.isDenied(e)) {
                throw cannotTell(rule, tables.name(table) + " may not be read by this user. Grant SELECT on it");
            }
            throw e;
        }
        if (!columns.contains(column)) {
            throw cannotTell(
                    rule,
                    tables.name(table) + (columns.isEmpty() ? " is missing" : " has no column " + column)
                            + ". Load its dump");
        }
        return columns;
    }

    private static UnsupportedOperationException cannotTell(String rule, String faultAndRemedy) {
        return new UnsupportedOperationException(
                "The database cannot tell " + rule + ": the table " + faultAndRemedy + ", or ban the pages by title.");
    }

    private Tables find(Call call) {
        Tables tables = new Tables(database.dialect(call), schema, prefix, false, false);
        if (schema == null
                && tables.dialect() == Dialect.POSTGRESQL
                && columnsOf(tables, "page", call).isEmpty()) {
            tables = new Tables(tables.dialect(), "mediawiki", prefix, false, false);
        }
        require(tables, "page", "page_is_redirect", call);
        require(tables, "redirect", "rd_interwiki", call);
        // While a wiki has both columns, the new one may still be NULL.
        boolean viaLinkTarget = !require(tables, "pagelinks", "pl_from", call).contains("pl_title");
        if (viaLinkTarget) {
            requireLinkTargets(tables, call);
        }
        // An upgrade may have made only some of the columns binary.
        boolean latin1 = isLatin1(tables, "page", "page_title", call) || isLatin1(tables, "redirect", "rd_title", call);
        return new Tables(tables.dialect(), tables.schema(), prefix, viaLinkTarget, latin1);
    }

    private void requireLinkTargets(Tables tables, Call call) {
        require(tables, "pagelinks", "pl_target_id", call);
        require(tables, "linktarget", "lt_title", call);
        if (isEmpty(tables, "linktarget", call) && !isEmpty(tables, "pagelinks", call)) {
            throw new WikiSourceException(
                    "The table " + tables.name("linktarget") + " is empty, so no link has a target."
                            + " Load the linktarget dump too, or run MediaWiki's update.php.");
        }
    }

    private Set<String> require(Tables tables, String table, String column, Call call) {
        Set<String> columns = columnsOf(tables, table, call);
        if (columns.isEmpty()) {
            throw new WikiSourceException("The database has no table " + tables.name(table)
                    + ". Check the database's name, the schema and the table prefix, or load that table's dump.");
        }
        if (!columns.contains(column)) {
            throw new WikiSourceException("The table " + tables.name(table) + " has no column " + column
                    + ", so its layout is unknown. Check that it is MediaWiki's, or upgrade wikigame.");
        }
        return columns;
    }

    private Set<String> columnsOf(Tables tables, String table, Call call) {
        return database.columns("SELECT * FROM " + tables.name(table) + " WHERE 1 = 0", call);
    }

    /** Asks for any row. On a view, such as Toolforge's, even the greatest key takes a scan. */
    private boolean isEmpty(Tables tables, String table, Call call) {
        Sql sql = new Sql().add("SELECT 1 FROM " + tables.name(table) + " LIMIT 1");
        return database.rows(sql, call, row -> true).isEmpty();
    }

    private boolean isLatin1(Tables tables, String table, String column, Call call) {
        Sql sql = new Sql().add("SELECT CHARSET(" + column + ") FROM " + tables.name(table) + " LIMIT 1");
        return tables.dialect() == Dialect.MYSQL
                && database.rows(sql, call, row -> row.getString(1)).contains("latin1");
    }
}
