package io.github.wikigame.jdbc;

import io.github.wikigame.WikiSourceException;
import io.github.wikigame.internal.Futures;
import io.github.wikigame.internal.crawl.ChangeBatch;
import io.github.wikigame.internal.crawl.CrawlQuestion;
import io.github.wikigame.internal.crawl.CrawlQuestion.ListPages;
import io.github.wikigame.internal.crawl.NumberedTitles;
import io.github.wikigame.internal.crawl.PageBatch;
import io.github.wikigame.internal.crawl.Scope;
import io.github.wikigame.internal.crawl.Survey;
import io.github.wikigame.internal.crawl.WikiPage;
import io.github.wikigame.internal.crawl.WikiPage.Kind;
import io.github.wikigame.internal.question.Answer;
import io.github.wikigame.internal.source.Call;
import io.github.wikigame.internal.title.Namespaces;
import io.github.wikigame.internal.title.Titles;
import io.github.wikigame.jdbc.PageStatements.Fact;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Answers one of a crawl's questions. A database has no clock: its time is that at which it last touched a page. */
record CrawlReader(Database database, Layout layout, PageStatements statements, Namespaces own, Call call) {
    private static final int ARTICLES_PER_BATCH = 500;
    private static final DateTimeFormatter TIMESTAMP =
            DateTimeFormatter.ofPattern("uuuuMMddHHmmss").withZone(ZoneOffset.UTC);

    static Answer answer(CrawlQuestion<?> question, Database database, Layout layout, Namespaces own, Call call) {
        Namespaces spaces =
                question instanceof ListPages list ? new Namespaces(list.scope().namespaces()) : own;
        PageStatements statements = new PageStatements(layout.links(), new Statements(layout.links(), spaces));
        CrawlReader reader = new CrawlReader(database, layout, statements, own, call);
        if (question instanceof CrawlQuestion.Identify identify) {
            return reader.survey(identify.since(), identify.titles());
        }
        return question instanceof ListPages list
                ? reader.pages(list)
                : reader.changes(((CrawlQuestion.ListChanges) question).since());
    }

    private Survey survey(@Nullable Instant since, List<String> sample) {
        Map<Integer, String> namespaces = own.names();
        Map.Entry<Instant, Long> totals = rows(
                        statements.totals(), row -> Map.entry(timeOf(row.getString(1)), row.getLong(2)))
                .get(0);
        List<String> missing = new ArrayList<>(sample);
        missing.removeAll(facts(statements.kinds(sample)).keySet());
        return new Survey(
                layout.wiki(),
                totals.getKey(),
                Collections.max(List.of(totals.getKey(), Instant.now())),
                namespaces,
                new Scope(namespaces, false, layout.has("categorylinks"), layout.has("page_props")),
                totals.getValue(),
                true,
                false,
                missing,
                !layout.has("logging") || !layout.has("templatelinks")
                        ? null
                        : since == null ? ChangeBatch.last(List.of()) : changes(since),
                null,
                null,
                null,
                true);
    }

    private ChangeBatch changes(Instant since) {
        return ChangeBatch.last(rows(statements.changes(TIMESTAMP.format(since)), row -> {
            int namespace = row.getInt(1);
            String title = withNumbered(List.of(namespace)).title(namespace, row.getString(2));
            String id = row.getString(3) + " " + row.getLong(4) + " " + title;
            return new ChangeBatch.Change(id, timeOf(row.getString(3)), namespace, title);
        }));
    }

    private PageBatch includers(List<String> pages) {
        Namespaces all =
                withNumbered(pages.stream().map(NumberedTitles::namespaceOf).toList());
        return new PageBatch(
                rows(
                        statements.includers(pages, layout.inclusions(), all),
                        row -> new WikiPage(
                                title(row, 1), Kind.ARTICLE, List.of(all.title(row.getInt(3), row.getString(4))))),
                "");
    }

    /** Adds namespaces to those of the articles, with their numbers for names. */
    private Namespaces withNumbered(List<Integer> numbers) {
        Map<Integer, String> names = own.names();
        numbers.forEach(number -> names.putIfAbsent(number, NumberedTitles.nameOf(number)));
        return new Namespaces(names);
    }

    private PageBatch pages(ListPages question) {
        if (question.scope().prose()) {
            throw new UnsupportedOperationException("A database cannot tell prose from templates. Use the wiki's API.");
        }
        return switch (question.listing()) {
            case ALL -> articlesAfter(question.cursor(), question.scope());
            case CONTENTS -> new PageBatch(contents(question.titles(), question.scope()), "");
            case TARGETS -> links(statements.targets(question.titles()), Kind.REDIRECT);
            case LINKERS -> links(statements.linkers(question.titles()), Kind.ARTICLE);
            case INCLUDERS -> includers(question.titles());
        };
    }

    /** The cursor is the id of the last article before. */
    private PageBatch articlesAfter(String cursor, Scope scope) {
        Sql sql = statements.articlesAfter(cursor.isEmpty() ? 0 : Long.parseLong(cursor), ARTICLES_PER_BATCH);
        List<Map.Entry<String, String>> listed = rows(sql, row -> Map.entry(title(row, 1), row.getString(3)));
        return new PageBatch(
                contents(listed.stream().map(Map.Entry::getKey).toList(), scope),
                listed.size() < ARTICLES_PER_BATCH
                        ? ""
                        : listed.get(listed.size() - 1).getValue());
    }

    private List<WikiPage> contents(List<String> titles, Scope scope) {
        Map<String, Map<Fact, List<String>>> found = facts(statements.contents(titles, scope, layout));
        return titles.stream()
                .map(title -> page(title, found.getOrDefault(title, Map.of())))
                .toList();
    }

    private static WikiPage page(String title, Map<Fact, List<String>> facts) {
        if (!facts.containsKey(Fact.ARTICLE)) {
            return new WikiPage(title, facts.containsKey(Fact.REDIRECT) ? Kind.REDIRECT : Kind.MISSING, List.of());
        }
        return new WikiPage(
                title,
                Kind.ARTICLE,
                facts.getOrDefault(Fact.LINK, List.of()),
                facts.getOrDefault(Fact.REDIRECTED_FROM, List.of()),
                facts.getOrDefault(Fact.CATEGORY, List.of()),
                facts.containsKey(Fact.DISAMBIGUATION));
    }

    private PageBatch links(Sql sql, Kind kind) {
        return new PageBatch(rows(sql, row -> new WikiPage(title(row, 1), kind, List.of(title(row, 3)))), "");
    }

    /** Returns for each page the second titles of its rows, by their fact. */
    private Map<String, Map<Fact, List<String>>> facts(Sql sql) {
        Map<String, Map<Fact, List<String>>> pages = new HashMap<>();
        Futures.await(database.forEachRow(sql, call, row -> {
            Fact fact = Fact.valueOf(row.getString(5));
            pages.computeIfAbsent(title(row, 1), first -> new EnumMap<>(Fact.class))
                    .computeIfAbsent(fact, first -> new ArrayList<>())
                    .add(fact == Fact.CATEGORY ? row.getString(4).replace('_', ' ') : title(row, 3));
        }));
        return pages;
    }

    private <T> List<T> rows(Sql sql, Database.Work<ResultSet, T> reader) {
        return Futures.await(database.rows(sql, call, reader));
    }

    private String title(ResultSet row, int column) throws SQLException {
        return statements.sql().title(row, column);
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
}
