package io.github.wikigame.jdbc;

import static java.util.concurrent.CompletableFuture.completedFuture;

import io.github.wikigame.WikiSourceException;
import io.github.wikigame.internal.Futures;
import io.github.wikigame.internal.crawl.Changes;
import io.github.wikigame.internal.crawl.Page;
import io.github.wikigame.internal.crawl.PageBatch;
import io.github.wikigame.internal.crawl.PageQuery;
import io.github.wikigame.internal.crawl.Scope;
import io.github.wikigame.internal.crawl.Survey;
import io.github.wikigame.internal.crawl.WikiReader;
import io.github.wikigame.internal.pacing.Throttle;
import io.github.wikigame.internal.source.Call;
import io.github.wikigame.internal.title.Namespaces;
import io.github.wikigame.internal.title.Titles;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Reads a wiki from its tables. It has no clock: its time is that at which it last touched a page. */
record DatabaseReader(Database database, Throttle throttle, TableFinder finder, Namespaces namespaces)
        implements WikiReader {
    private static final int ARTICLES_PER_BATCH = 500;
    private static final DateTimeFormatter TIMESTAMP =
            DateTimeFormatter.ofPattern("uuuuMMddHHmmss").withZone(ZoneOffset.UTC);

    @Override
    public Survey survey(@Nullable Instant since, List<String> sample, Call call) {
        Reading reading = new Reading(namespaces, call);
        Map.Entry<Instant, Long> totals = reading.rows(
                        PageStatements::totals, row -> Map.entry(timeOf(row.getString(1)), row.getLong(2)))
                .get(0);
        List<String> missing = new ArrayList<>(sample);
        missing.removeAll(reading.kinds(sample).keySet());
        return new Survey(
                finder.wikiName(call),
                totals.getKey(),
                namespaces.names(),
                new Scope(namespaces.names(), false, finder.has("categorylinks", call), finder.has("page_props", call)),
                totals.getValue(),
                0,
                false,
                missing,
                !finder.has("logging", call)
                        ? null
                        : since == null ? Changes.last(List.of()) : changes(since, "", call));
    }

    @Override
    public Changes changes(Instant since, String cursor, Call call) {
        Reading reading = new Reading(namespaces, call);
        return Changes.last(reading.rows(pages -> pages.changes(TIMESTAMP.format(since)), row -> {
            String title = reading.title(row, 1);
            String id = row.getString(3) + " " + row.getLong(4) + " " + title;
            return new Changes.Change(id, timeOf(row.getString(3)), row.getInt(1), title);
        }));
    }

    @Override
    public PageBatch read(PageQuery query, Scope scope, String cursor, Call call) {
        if (scope.prose()) {
            throw new UnsupportedOperationException("A database cannot tell prose from templates. Use the wiki's API.");
        }
        Reading reading = new Reading(new Namespaces(scope.namespaces()), call);
        if (query instanceof PageQuery.All) {
            return reading.articlesAfter(cursor.isEmpty() ? 0 : Long.parseLong(cursor), scope);
        }
        // The changes already hold the pages whose links a template has changed.
        List<Page> pages = List.of();
        if (query instanceof PageQuery.Contents contents) {
            pages = reading.contents(contents.titles(), scope);
        } else if (query instanceof PageQuery.Targets targets) {
            pages = reading.pairs(sql -> sql.targets(targets.redirects()), Page.Kind.REDIRECT);
        } else if (query instanceof PageQuery.Linkers linkers) {
            pages = reading.pairs(sql -> sql.linkers(linkers.names()), Page.Kind.ARTICLE);
        }
        return new PageBatch(pages, "");
    }

    private static Instant timeOf(@Nullable String timestamp) {
        try {
            return timestamp == null ? Instant.EPOCH : TIMESTAMP.parse(timestamp, Instant::from);
        } catch (DateTimeParseException e) {
            throw new WikiSourceException(
                    "The database has " + Titles.quote(String.valueOf(timestamp))
                            + " for a time. Check that its tables are MediaWiki's.",
                    e);
        }
    }

    /** The statements of one call, each of which is paced and counted. */
    private final class Reading {
        private final Call call;
        private final PageStatements statements;

        Reading(Namespaces spaces, Call call) {
            Tables tables = finder.tables(call);
            this.call = call;
            this.statements = new PageStatements(tables, new Statements(tables, spaces));
        }

        PageBatch articlesAfter(long id, Scope scope) {
            List<Map.Entry<String, Long>> listed = rows(
                    sql -> sql.articlesAfter(id, ARTICLES_PER_BATCH), row -> Map.entry(title(row, 1), row.getLong(3)));
            return new PageBatch(
                    contents(listed.stream().map(Map.Entry::getKey).toList(), scope),
                    listed.size() < ARTICLES_PER_BATCH
                            ? ""
                            : String.valueOf(listed.get(listed.size() - 1).getValue()));
        }

        List<Page> contents(List<String> titles, Scope scope) {
            Map<String, Page.Kind> kinds = kinds(titles);
            List<String> articles = titles.stream()
                    .filter(title -> kinds.get(title) == Page.Kind.ARTICLE)
                    .toList();
            Map<String, List<String>> links =
                    lists(sql -> sql.links(articles), row -> title(row, 1), row -> title(row, 3));
            Map<String, List<String>> redirects =
                    lists(sql -> sql.redirectsTo(articles), row -> title(row, 3), row -> title(row, 1));
            Map<String, List<String>> categories = scope.categories() ? categories(articles) : Map.of();
            List<String> marked = scope.disambiguation()
                    ? rows(sql -> sql.disambiguationAmong(articles), row -> title(row, 1))
                    : List.of();
            return titles.stream()
                    .map(title -> new Page(
                            title,
                            kinds.getOrDefault(title, Page.Kind.MISSING),
                            links.getOrDefault(title, List.of()),
                            redirects.getOrDefault(title, List.of()),
                            categories.getOrDefault(title, List.of()),
                            marked.contains(title)))
                    .toList();
        }

        Map<String, Page.Kind> kinds(List<String> titles) {
            Map<String, Page.Kind> kinds = new HashMap<>();
            rows(sql -> sql.kinds(titles), row -> Map.entry(title(row, 1), row.getInt(3)))
                    .forEach(page ->
                            kinds.put(page.getKey(), page.getValue() == 0 ? Page.Kind.ARTICLE : Page.Kind.REDIRECT));
            return kinds;
        }

        List<Page> pairs(Function<PageStatements, Sql> statement, Page.Kind kind) {
            return rows(statement, row -> new Page(title(row, 1), kind, List.of(title(row, 3))));
        }

        <T> List<T> rows(Function<PageStatements, Sql> statement, Database.RowReader<T> reader) {
            Sql sql = statement.apply(statements);
            return Futures.await(call.request(
                    () -> throttle.run(call, () -> completedFuture(database.rows(sql, call, reader)))));
        }

        String title(ResultSet row, int column) throws SQLException {
            return statements.sql().title(row, column);
        }

        private Map<String, List<String>> categories(List<String> articles) {
            Tables layout = finder.categoryTables(call);
            return lists(
                    sql -> sql.categories(articles, layout),
                    row -> title(row, 1),
                    row -> row.getString(3).replace('_', ' '));
        }

        private Map<String, List<String>> lists(
                Function<PageStatements, Sql> statement,
                Database.RowReader<String> key,
                Database.RowReader<String> value) {
            return rows(statement, row -> Map.entry(key.read(row), value.read(row))).stream()
                    .collect(Collectors.groupingBy(
                            Map.Entry::getKey, Collectors.mapping(Map.Entry::getValue, Collectors.toList())));
        }
    }
}
