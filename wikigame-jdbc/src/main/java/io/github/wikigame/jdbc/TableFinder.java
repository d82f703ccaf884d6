package io.github.wikigame.jdbc;

import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.stream.Collectors.joining;

import io.github.wikigame.internal.source.Call;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * Finds the {@link Layout} with one or two statements, which count against the call that needs it. Each result is kept for
 * all later calls, so even games whose budget ends here get the source ready. No call waits for another's statement,
 * which that one's limits might stop.
 */
final class TableFinder {
    private static final List<String> TABLES = List.of(
            "page", "redirect", "pagelinks", "linktarget", "categorylinks", "page_props", "logging", "templatelinks");

    private final Database database;
    private final @Nullable String schema;
    private final String prefix;
    private volatile @Nullable Layout found;

    TableFinder(Database database, @Nullable String schema, String prefix) {
        this.database = database;
        this.schema = schema;
        this.prefix = prefix;
    }

    /** Returns the layout, and looks for it only if it is unknown or wanted fresh. */
    CompletableFuture<Layout> layout(boolean fresh, Call call) {
        Layout known = fresh ? null : found;
        return (known == null
                        ? database.dialect(call).thenCompose(dialect -> readCatalog(dialect, call))
                        : completedFuture(known))
                .thenCompose(
                        layout -> layout.unchecked().isEmpty() ? completedFuture(layout) : checkRows(layout, call));
    }

    /** An upgrade of the wiki, or a grant, may change the layout under a running service. */
    void forget() {
        found = null;
    }

    private CompletableFuture<Layout> readCatalog(Dialect dialect, Call call) {
        Tables own = new Tables(dialect, schema, prefix, false, false);
        Tables usual = schema == null && dialect == Dialect.POSTGRESQL
                ? new Tables(dialect, "mediawiki", prefix, false, false)
                : own;
        Sql sql = new Sql("SELECT '', " + dialect.databaseName() + ", NULL");
        for (Tables tables : own.equals(usual) ? List.of(own) : List.of(own, usual)) {
            TABLES.forEach(table -> sql.add(" UNION ALL SELECT '" + tables.name(table) + "', "
                    + dialect.columnsOf(tables.schema(), prefix + table)));
        }
        StringBuilder name = new StringBuilder();
        Map<String, Map<String, Boolean>> columns = new HashMap<>();
        return database.forEachRow(sql, call, row -> {
                    if (row.getString(1).isEmpty()) {
                        name.append(dialect == Dialect.MYSQL && schema != null ? schema : row.getString(2));
                    } else {
                        columns.computeIfAbsent(row.getString(1), first -> new HashMap<>())
                                .put(row.getString(2).toLowerCase(Locale.ROOT), "latin1".equals(row.getString(3)));
                    }
                })
                .thenApply(done -> keep(new Layout(
                        // SQLite gives a path, and Toolforge adds _p to the name of a replica.
                        name.toString().replaceAll(".*[/\\\\]|\\.sqlite$|_p$", ""),
                        columns.containsKey(own.name("page")) ? own : usual,
                        columns,
                        Map.of())));
    }

    /** Asks for any row of each table. On a view, such as Toolforge's, even the greatest key takes a scan. */
    private CompletableFuture<Layout> checkRows(Layout layout, Call call) {
        List<String> tables = layout.unchecked();
        Sql sql = new Sql(tables.stream()
                .map(table -> "(SELECT 1 FROM " + layout.place().name(table) + " LIMIT 1)")
                .collect(joining(", ", "SELECT ", "")));
        Map<String, Boolean> hasRows = new HashMap<>();
        return database.forEachRow(sql, call, row -> {
                    for (String table : tables) {
                        hasRows.put(table, row.getInt(tables.indexOf(table) + 1) == 1);
                    }
                })
                .thenApply(done -> keep(new Layout(layout.wiki(), layout.place(), layout.columns(), hasRows)));
    }

    private Layout keep(Layout layout) {
        found = layout;
        return layout;
    }
}
