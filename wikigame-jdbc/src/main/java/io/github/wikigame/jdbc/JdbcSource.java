package io.github.wikigame.jdbc;
import io.github.wikigame.SearchLimitException;
import io.github.wikigame.internal.Abilities;
import io.github.wikigame.internal.Answer;
import io.github.wikigame.internal.Links;
import io.github.wikigame.internal.Question;

import io.github.wikigame.PageNotFoundException;
import io.github.wikigame.WikiSourceException;
import io.github.wikigame.internal.Batches;
import io.github.wikigame.internal.Call;
import io.github.wikigame.internal.CloseTitles;
import io.github.wikigame.internal.Direction;
import io.github.wikigame.internal.Link;
import io.github.wikigame.internal.Namespaces;
import io.github.wikigame.internal.ReaderSource;
import io.github.wikigame.internal.Neighbours;
import io.github.wikigame.internal.Resolution;
import io.github.wikigame.internal.Titles;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Answers each of the search's questions with one statement. */
final class JdbcSource extends ReaderSource implements JdbcWikiDataSource {
    private static final int BATCH = 500;
    private static final int ROWS_PER_STATEMENT = 1000;
    private static final int ROWS_PER_PAGE = 200;
    private static final int HUB_GROWTH = 8;

    /** A link takes three more joins to resolve than a backlink, and leads to a page with more links. */
    private static final double FORWARD_COST = 4;

    private final Database database;
    private final TableFinder finder;
    private final Namespaces namespaces;
    private final Abilities abilities;

    JdbcSource(Database database, TableFinder finder, Namespaces namespaces, int concurrency) {
        this.database = database;
        this.finder = finder;
        this.namespaces = namespaces;
        this.abilities = new Abilities(BATCH, concurrency, 0, BATCH, FORWARD_COST);
    }

    @Override
    public Abilities abilities() {
        return abilities;
    }

    private Resolution resolve(Question.Lookup lookup, Call call) {
        Map<String, List<String>> candidates = new LinkedHashMap<>();
        lookup.titles().forEach(typed -> candidates.put(typed, Titles.candidates(typed)));
        Map<String, String> known =
                articles(candidates.values().stream().flatMap(List::stream).toList(), call);
        Map<String, String> articles = new HashMap<>();
        candidates.forEach((typed, titles) -> {
            titles.stream()
                    .map(known::get)
                    .filter(Objects::nonNull)
                    .findFirst()
                    .ifPresent(article -> articles.put(typed, article));
            if (lookup.required() && !articles.containsKey(typed)) {
                throw new PageNotFoundException(
                        typed,
                        "the database", closeTo(typed, call));
            }
        });
        return new Resolution(Map.copyOf(articles));
    }

    private List<String> closeTo(String typed, Call call) {
    try {
        return CloseTitles.to(typed, prefix -> rows(sql -> sql.articlesFrom(prefix, CloseTitles.PER_PREFIX), call, row -> title(row, 1)));
    } catch (WikiSourceException | SearchLimitException e) {
        // The page is known to be missing, and that is the news.
        return List.of();
    }
}

@Override
public Answer answer(Question<?> question, Call call) {
    if (question instanceof Question.Lookup lookup) {
        return resolve(lookup, call);
    }
    if (question instanceof Question.Expand expand) {
        return expand(Slice.of(expand.direction(), expand.titles()), call);
    }
    if (question instanceof Question.Between between) {
        // One link is enough for a path, and lets the database stop early.
        List<Link> first = links(sql -> sql.between(between.titles(), between.targets()).add(" LIMIT 1"), call);
        return new Links(first, first.isEmpty() ? List.of() : List.of(new AllBetween(between.titles(), between.targets())));
    }
    if (question instanceof AllBetween all) {
        return new Links(links(sql -> sql.between(all.titles(), all.targets()), call));
    }
    if (question instanceof Question.Confirm confirm) {
        return new Links(links(sql -> sql.between(confirm.sources(), confirm.targets()), call));
    }
    return expand((Slice) question, call);
}

    /**
     * Reads up to a limit and hands back, so that the search can turn away from a hub. Paging would need a sort of the
     * hub's whole list; asking again with a far higher limit repeats a seventh of the work at most.
     */
    private Neighbours expand(Slice slice, Call call) {
        Direction direction = slice.direction();
        List<String> titles = slice.titles();
        List<Link> links = links(
                sql -> direction == Direction.FORWARD
                        ? sql.links(titles, slice.limit())
                        : sql.backlinks(titles, slice.limit()),
                call);
        if (links.size() < slice.limit()) {
            return new Neighbours(links, List.of());
        }
        if (titles.size() == 1) {
            return new Neighbours(
                    links, List.of(new Slice(direction, titles, Math.multiplyExact(slice.limit(), HUB_GROWTH))));
        }
        Map<String, Long> rowsByTitle =
                links.stream().collect(Collectors.groupingBy(direction::known, Collectors.counting()));
        Map.Entry<String, Long> longest = Collections.max(rowsByTitle.entrySet(), Map.Entry.comparingByValue());
        Collection<List<String>> parts = longest.getValue() > links.size() / 4 && titles.contains(longest.getKey())
                ? titles.stream()
                        .collect(Collectors.partitioningBy(longest.getKey()::equals))
                        .values()
                : Batches.of(titles, (titles.size() + 1) / 2);
        return new Neighbours(
                links,
                parts.stream()
                        .<Question<Neighbours>>map(part -> new Slice(direction, List.copyOf(part), 2 * slice.limit()))
                        .toList());
    }

    private Map<String, String> articles(List<String> titles, Call call) {
        Map<String, String> articles = new HashMap<>();
        links(sql -> sql.articles(titles), call).forEach(row -> articles.put(row.from(), row.to()));
        return articles;
    }

    private List<Link> links(Function<Statements, Sql> statement, Call call) {
        return rows(statement, call, row -> new Link(title(row, 1), title(row, 3)));
    }

    private <T> List<T> rows(Function<Statements, Sql> statement, Call call, Database.RowReader<T> reader) { call.beforeRequest(); try {
            return database.rows(statement.apply(new Statements(finder.tables(call), namespaces)), call, reader);
        } catch (WikiSourceException e) {
            finder.forget();
            throw e;
        }
    }

    private String title(ResultSet row, int column) throws SQLException {
        return namespaces.title(row.getInt(column), row.getString(column + 1));
    }

    /** The first rows of an expansion. */
    private record Slice(Direction direction, List<String> titles, int limit) implements Question<Neighbours> {
        static Slice of(Direction direction, List<String> titles) {
            return new Slice(direction, titles, ROWS_PER_STATEMENT + ROWS_PER_PAGE * titles.size());
        }
    }

    /** Asks for the rest, once the first link between the titles and the targets has not been enough. */
    private record AllBetween(List<String> titles, List<String> targets) implements Question<Links> {}
}
