package io.github.wikigame.jdbc;

import static java.util.concurrent.CompletableFuture.completedFuture;

import io.github.wikigame.Hop;
import io.github.wikigame.WikiSourceException;
import io.github.wikigame.internal.crawl.WikiReader;
import io.github.wikigame.internal.pacing.Throttle;
import io.github.wikigame.internal.source.Abilities;
import io.github.wikigame.internal.source.AbstractSource;
import io.github.wikigame.internal.source.Answer;
import io.github.wikigame.internal.source.Call;
import io.github.wikigame.internal.source.Direction;
import io.github.wikigame.internal.source.Hops;
import io.github.wikigame.internal.source.Link;
import io.github.wikigame.internal.source.Links;
import io.github.wikigame.internal.source.Neighbours;
import io.github.wikigame.internal.source.Pages;
import io.github.wikigame.internal.source.Question;
import io.github.wikigame.internal.source.Resolution;
import io.github.wikigame.internal.title.CloseTitles;
import io.github.wikigame.internal.title.Namespaces;
import io.github.wikigame.internal.title.Titles;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.text.Normalizer;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;

/** Answers each of the search's questions about links with one statement. */
final class JdbcSource extends AbstractSource implements JdbcWikiDataSource, WikiReader.Source {
    private static final int BATCH = 500;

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
        this.abilities = Abilities.of(BATCH, concurrency, Abilities.Lookups.PROVING)
                .testingPages(BATCH, FORWARD_COST)
                .explaining();
    }

    @Override
    public Abilities abilities() {
        return abilities;
    }

    @Override
    public WikiReader reader() {
        return new DatabaseReader(database, throttle, finder, namespaces);
    }

    @Override
    public boolean knowsSelfLinks() {
        return true;
    }

    @Override
    protected CompletableFuture<? extends Answer> answer(Question<?> question, Call call) {
        if (question instanceof Question.Lookup lookup) {
            return resolve(lookup, call);
        }
        if (question instanceof Question.Suggest typed) {
            return suggest(typed, call);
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
        if (question instanceof Question.Explain explain) {
            return explain(explain.clicks(), call);
        }
        if (question instanceof Question.Confirm confirm) {
            return links(sql -> sql.between(confirm.sources(), confirm.targets()), call)
                    .thenApply(Links::new);
        }
        if (question instanceof Question.Members members) {
            return request(call, sql -> new Pages(new Members(database, finder, sql, call).of(members), List.of()));
        }
        Slice slice = question instanceof Question.Expand expand
                ? Slice.of(expand.direction(), expand.titles())
                : (Slice) question;
        long limit = slice.limitFor(call.pagesLeft());
        return links(
                        sql -> slice.direction() == Direction.FORWARD
                                ? sql.links(slice.titles(), limit)
                                : sql.backlinks(slice.titles(), limit),
                        call)
                .thenApply(links -> new Neighbours(links, links.size() < limit ? List.of() : slice.rest(links)));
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
                                            (sql, row) -> sql.title(row, 1)));
                        }
                    }
                    return completedFuture(new Resolution(Map.copyOf(articles)));
                });
    }

    /** Tries the text with a capital first letter, and as typed only on a wiki where that finds nothing. */
    private CompletableFuture<Pages> suggest(Question.Suggest typed, Call call) {
        String spaced = Normalizer.normalize(typed.text(), Normalizer.Form.NFC).replace('_', ' ');
        String capitalised = Titles.capitalised(spaced);
        return startingWith(capitalised, typed.limit(), call)
                .thenCompose(found -> found.isEmpty() && !spaced.equals(capitalised)
                        ? startingWith(spaced, typed.limit(), call)
                        : completedFuture(found))
                .thenApply(found -> new Pages(found, List.of()));
    }

    private CompletableFuture<List<String>> startingWith(String prefix, int limit, Call call) {
        return rows(sql -> sql.articlesFrom(prefix, limit), call, (sql, row) -> sql.title(row, 1))
                .thenApply(titles -> titles.stream()
                        .filter(title -> title.startsWith(prefix))
                        .toList());
    }

    /** Of several names that a page links by, takes the article's own, or else the first in order. */
    private CompletableFuture<Hops> explain(Question.Confirm clicks, Call call) {
        return rows(
                        sql -> sql.namesBetween(clicks.sources(), clicks.targets()),
                        call,
                        (sql, row) -> Map.entry(new Link(sql.title(row, 1), sql.title(row, 3)), sql.title(row, 5)))
                .thenApply(rows -> {
                    Map<Link, Hop> hops = new HashMap<>();
                    rows.stream().sorted(Map.Entry.comparingByValue()).forEach(row -> {
                        Link link = row.getKey();
                        if (!hops.containsKey(link) || row.getValue().equals(link.to())) {
                            hops.put(link, Hops.withoutText(link, row.getValue()));
                        }
                    });
                    return new Hops(Map.copyOf(hops));
                });
    }

    private CompletableFuture<List<Link>> links(Function<Statements, Sql> statement, Call call) {
        return rows(statement, call, (sql, row) -> new Link(sql.title(row, 1), sql.title(row, 3)));
    }

    private <T> CompletableFuture<List<T>> rows(Function<Statements, Sql> statement, Call call, TitleReader<T> reader) {
        return request(call, sql -> database.rows(statement.apply(sql), call, row -> reader.read(sql, row)));
    }

    private <T> CompletableFuture<T> request(Call call, Function<Statements, T> work) {
        return call.request(() -> throttle.run(call, () -> {
            try {
                return completedFuture(work.apply(new Statements(finder.tables(call), namespaces)));
            } catch (WikiSourceException e) {
                finder.forget();
                throw e;
            }
        }));
    }

    private interface TitleReader<T> {
        T read(Statements sql, ResultSet row) throws SQLException;
    }

    /** Asks for the rest, once the first link between the titles and the targets has not been enough. */
    private record AllBetween(List<String> titles, List<String> targets) implements Question<Links> {}
}
