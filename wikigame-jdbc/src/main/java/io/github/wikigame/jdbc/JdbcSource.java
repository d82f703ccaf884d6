package io.github.wikigame.jdbc;

import static java.util.concurrent.CompletableFuture.completedFuture;

import io.github.wikigame.WikiSourceException;
import io.github.wikigame.internal.Batches;
import io.github.wikigame.internal.pacing.Throttle;
import io.github.wikigame.internal.source.Abilities;
import io.github.wikigame.internal.source.AbstractSource;
import io.github.wikigame.internal.source.Answer;
import io.github.wikigame.internal.source.Call;
import io.github.wikigame.internal.source.Direction;
import io.github.wikigame.internal.source.Link;
import io.github.wikigame.internal.source.Links;
import io.github.wikigame.internal.source.Neighbours;
import io.github.wikigame.internal.source.Question;
import io.github.wikigame.internal.source.Resolution;
import io.github.wikigame.internal.title.CloseTitles;
import io.github.wikigame.internal.title.Namespaces;
import io.github.wikigame.internal.title.Titles;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Answers each of the search's questions with one statement. */
final class JdbcSource extends AbstractSource implements JdbcWikiDataSource {
    private static final int BATCH = 500;
    private static final int ROWS_PER_STATEMENT = 1000;
    private static final int ROWS_PER_PAGE = 200;
    private static final int HUB_GROWTH = 8;

    /** A link takes three more joins to resolve than a backlink, and leads to a page with more links. */
    private static final double FORWARD_COST = 4;

    private final Database database;
    private final Throttle throttle;
    private final TableFinder finder;
    private final Namespaces namespaces;
    private final Abilities abilities;

    JdbcSource(Database database, Throttle throttle, TableFinder finder, Namespaces namespaces, int concurrency) {
        this.throttle = throttle;
        this.database = database;
        this.finder = finder;
        this.namespaces = namespaces;
        this.abilities =
                Abilities.of(BATCH, concurrency, Abilities.Lookups.PROVING).testingPages(BATCH, FORWARD_COST);
    }

    @Override
    public Abilities abilities() {
        return abilities;
    }

    @Override
    protected CompletableFuture<? extends Answer> answer(Question<?> question, Call call) {
        if (question instanceof Question.Lookup lookup) {
            return resolve(lookup, call);
        }
        if (question instanceof Question.Between between) {
            // One link is enough for a path, and lets the database stop early.
            return links(sql -> sql.between(between.titles(), between.targets()).add(" LIMIT 1"), call)
                    .thenApply(first -> new Links(
                            first,
                            first.isEmpty()
                                    ? List.of()
                                    : List.of(new AllBetween(between.titles(), between.targets()))));
        }
        if (question instanceof AllBetween all) {
            return links(sql -> sql.between(all.titles(), all.targets()), call).thenApply(Links::new);
        }
        if (question instanceof Question.Confirm confirm) {
            return links(sql -> sql.between(confirm.sources(), confirm.targets()), call)
                    .thenApply(Links::new);
        }
        Slice slice = question instanceof Question.Expand expand
                ? Slice.of(expand.direction(), expand.titles())
                : (Slice) question;
        return links(
                        sql -> slice.direction() == Direction.FORWARD
                                ? sql.links(slice.titles(), slice.limit())
                                : sql.backlinks(slice.titles(), slice.limit()),
                        call)
                .thenApply(links -> neighbours(slice, links));
    }

    private CompletableFuture<Resolution> resolve(Question.Lookup lookup, Call call) {
        Map<String, List<String>> candidates = new LinkedHashMap<>();
        lookup.titles().forEach(typed -> candidates.put(typed, Titles.candidates(typed)));
        return links(
                        sql -> sql.articles(candidates.values().stream()
                                .flatMap(List::stream)
                                .toList()),
                        call)
                .thenCompose(rows -> {
                    Map<String, String> known = new HashMap<>();
                    rows.forEach(row -> known.put(row.from(), row.to()));
                    Map<String, String> articles = new HashMap<>();
                    candidates.forEach((typed, titles) -> titles.stream()
                            .map(known::get)
                            .filter(Objects::nonNull)
                            .findFirst()
                            .ifPresent(article -> articles.put(typed, article)));
                    for (String typed : lookup.titles()) {
                        if (lookup.required() && !articles.containsKey(typed)) {
                            return CloseTitles.notFound(
                                    typed,
                                    "the database",
                                    prefix -> rows(
                                            sql -> sql.articlesFrom(prefix, CloseTitles.PER_PREFIX),
                                            call,
                                            row -> title(row, 1)));
                        }
                    }
                    return completedFuture(new Resolution(Map.copyOf(articles)));
                });
    }

    /**
     * Reads up to a limit and hands back, so that the search can turn away from a hub. Paging would need a sort of the
     * hub's whole list; asking again with a far higher limit repeats a seventh of the work at most.
     */
    private static Neighbours neighbours(Slice slice, List<Link> links) {
        Direction direction = slice.direction();
        List<String> titles = slice.titles();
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

    private CompletableFuture<List<Link>> links(Function<Statements, Sql> statement, Call call) {
        return rows(statement, call, row -> new Link(title(row, 1), title(row, 3)));
    }

    private <T> CompletableFuture<List<T>> rows(
            Function<Statements, Sql> statement, Call call, Database.RowReader<T> reader) {
        return call.request(() -> throttle.run(call, () -> {
            try {
                return completedFuture(
                        database.rows(statement.apply(new Statements(finder.tables(call), namespaces)), call, reader));
            } catch (WikiSourceException e) {
                finder.forget();
                throw e;
            }
        }));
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
