package io.github.wikigame.jdbc;

import io.github.wikigame.WikiSourceException;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * What a database has of a wiki's tables, as far as this user may read them.
 *
 * @param wiki the name of the database, as the wiki's API and its dumps give it
 * @param columns for each table, by its name in SQL, its columns and whether each is declared as Latin-1
 * @param hasRows whether a table has any, for those that have been checked
 */
record Layout(String wiki, Tables place, Map<String, Map<String, Boolean>> columns, Map<String, Boolean> hasRows) {
    /** Returns the layout of the links, or says why no game can be played. */
    Tables links() {
        Function<String, RuntimeException> refusal = WikiSourceException::new;
        require("page", "page_is_redirect", refusal);
        require("redirect", "rd_interwiki", refusal);
        boolean via = goesViaLinkTarget("pagelinks", "pl", "pl_title", refusal);
        // An upgrade may have made only some of the columns binary.
        return tables(via, isLatin1("page", "page_title") || isLatin1("redirect", "rd_title"));
    }

    /** Returns the layout of {@code categorylinks}, which changed in another release than that of {@code pagelinks}. */
    Tables categories() {
        boolean via = goesViaLinkTarget("categorylinks", "cl", "cl_to", cannotTell("categories"));
        return tables(via, via ? isLatin1("linktarget", "lt_title") : isLatin1("categorylinks", "cl_to"));
    }

    /** Returns the layout of {@code templatelinks}, which changed in yet another release. */
    Tables inclusions() {
        boolean via = goesViaLinkTarget("templatelinks", "tl", "tl_title", WikiSourceException::new);
        return tables(via, via ? isLatin1("linktarget", "lt_title") : isLatin1("templatelinks", "tl_title"));
    }

    void requirePageProperties() {
        require("page_props", "pp_propname", cannotTell("disambiguation pages"));
    }

    boolean has(String table) {
        return !columnsOf(table).isEmpty();
    }

    /** Lists the tables whose rows are yet to be checked, to notice that {@code linktarget} was never loaded. */
    List<String> unchecked() {
        boolean links = has("pagelinks") && !columnsOf("pagelinks").containsKey("pl_title");
        boolean categories = has("categorylinks") && !columnsOf("categorylinks").containsKey("cl_to");
        return hasRows.isEmpty() && has("linktarget") && (links || categories)
                ? Stream.of("linktarget", "pagelinks", "categorylinks")
                        .filter(this::has)
                        .toList()
                : List.of();
    }

    /** While a table has both its old and its new column, the new one may still be NULL. */
    private boolean goesViaLinkTarget(
            String table, String prefix, String oldColumn, Function<String, RuntimeException> refusal) {
        require(table, prefix + "_from", refusal);
        if (columnsOf(table).containsKey(oldColumn)) {
            return false;
        }
        require(table, prefix + "_target_id", refusal);
        require("linktarget", "lt_title", refusal);
        if (!hasRows.getOrDefault("linktarget", true) && hasRows.getOrDefault(table, false)) {
            throw refusal.apply("The table " + place.name("linktarget") + " is empty, so no link has a target."
                    + " Load the linktarget dump too, or run MediaWiki's update.php.");
        }
        return true;
    }

    private void require(String table, String column, Function<String, RuntimeException> refusal) {
        if (!has(table)) {
            throw refusal.apply(
                    "The database has no table " + place.name(table) + " that this user may read. Check the"
                            + " database's name, the schema and the table prefix. Grant SELECT on the table, or load its dump.");
        }
        if (!columnsOf(table).containsKey(column)) {
            throw refusal.apply("The table " + place.name(table) + " has no column " + column
                    + " that this user may read. Check the grants and that it is MediaWiki's, or upgrade wikigame.");
        }
    }

    /** A table that only one rule needs refuses that rule. It is no failure of the source, which other games still use. */
    private static Function<String, RuntimeException> cannotTell(String rule) {
        return fault -> new UnsupportedOperationException(
                "The database cannot tell " + rule + ". " + fault + " Or ban the pages by title.");
    }

    private Tables tables(boolean viaLinkTarget, boolean latin1) {
        return new Tables(place.dialect(), place.schema(), place.prefix(), viaLinkTarget, latin1);
    }

    private boolean isLatin1(String table, String column) {
        return columnsOf(table).getOrDefault(column, false);
    }

    private Map<String, Boolean> columnsOf(String table) {
        return columns.getOrDefault(place.name(table), Map.of());
    }
}
