package io.github.wikigame.jdbc;

import static java.util.concurrent.CompletableFuture.completedFuture;

import io.github.wikigame.Hop;
import io.github.wikigame.internal.question.Answer;
import io.github.wikigame.internal.question.Direction;
import io.github.wikigame.internal.question.Hops;
import io.github.wikigame.internal.question.Link;
import io.github.wikigame.internal.question.Links;
import io.github.wikigame.internal.question.Neighbours;
import io.github.wikigame.internal.question.Pages;
import io.github.wikigame.internal.question.Question;
import io.github.wikigame.internal.question.Resolution;
import io.github.wikigame.internal.source.Call;
import io.github.wikigame.internal.title.Capitals;
import io.github.wikigame.internal.title.CaseScan;
import io.github.wikigame.internal.title.CategoryNames;
import io.github.wikigame.internal.title.CloseTitles;
import io.github.wikigame.internal.title.Titles;
import java.text.Normalizer;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.stream.Stream;

/** Answers one of a game's questions. One about links takes one statement. */
record GameReader(Database database, Layout layout, Statements sql, Call call) {
    private static final int MAX_SCAN_READS = 32;
    private static final Comparator<Counted> LEAST_LINKED_FIRST =
            Comparator.comparingLong(Counted::backlinks).thenComparing(Counted::title, Comparator.reverseOrder());

    CompletableFuture<? extends Answer> answer(Question<?> question) {
        if (question instanceof Question.Lookup lookup) {
            return capitalsFor(lookup.titles().stream().flatMap(typed -> Titles.candidates(typed).stream()))
                    .thenCompose(capitals -> resolve(lookup, capitals));
        }
        if (question instanceof Question.Suggest typed) {
            return suggest(typed);
        }
        if (question instanceof Question.Between between) {
            // One link is enough for a path, and lets the database stop early.
            AllBetween rest = new AllBetween(between.titles(), between.targets());
            return links(sql.between(rest.titles(), rest.targets()).add(" LIMIT 1"))
                    .thenApply(first -> new Links(first, first.isEmpty() ? List.of() : List.of(rest)));
        }
        if (question instanceof AllBetween all) {
            return links(sql.between(all.titles(), all.targets())).thenApply(Links::new);
        }
        if (question instanceof Question.Explain explain) {
            return explain(explain.clicks());
        }
        if (question instanceof Question.Confirm confirm) {
            return links(sql.between(confirm.sources(), confirm.targets())).thenApply(Links::new);
        }
        if (question instanceof Question.Members members) {
            return members(members).thenApply(titles -> new Pages(titles, List.of()));
        }
        if (question instanceof Question.Sample sample) {
            return titles(sql.articlesWithIds(sample.pageIds()))
                    .thenCompose(found -> found.isEmpty()
                            ? titles(sql.firstArticles(Question.Sample.BY_TITLE))
                            : completedFuture(found))
                    .thenApply(titles -> new Pages(titles, List.of()));
        }
        Slice slice = question instanceof Question.Expand expand
                ? Slice.of(expand.direction(), expand.titles())
                : (Slice) question;
        long limit = slice.limitFor(call.pagesLeft());
        boolean forward = slice.direction() == Direction.FORWARD;
        return links(forward ? sql.links(slice.titles(), limit) : sql.backlinks(slice.titles(), limit))
                .thenApply(links -> new Neighbours(links, links.size() < limit ? List.of() : slice.rest(links)));
    }

    /** The tables do not tell the wiki's language. So if a text starts with i, the titles must tell its capital. */
    private CompletableFuture<Function<String, List<String>>> capitalsFor(Stream<String> texts) {
        CompletableFuture<Boolean> dotted = texts.noneMatch(text -> text.startsWith("i"))
                ? completedFuture(false)
                : count("İ", Integer.MAX_VALUE)
                        .thenCompose(
                                some -> count("I", 2 * some).thenApply(others -> Capitals.seemsDotted(some, others)));
        return dotted.thenApply(seems -> text -> Capitals.guesses(text, seems));
    }

    private CompletableFuture<Long> count(String letter, long limit) {
        return limit == 0
                ? completedFuture(0L)
                : database.rows(sql.countStartingWith(letter, limit), call, row -> row.getLong(1))
                        .thenApply(rows -> rows.get(0));
    }

    private CompletableFuture<Resolution> resolve(Question.Lookup lookup, Function<String, List<String>> capitals) {
        Map<String, List<String>> candidates = new LinkedHashMap<>();
        lookup.titles().forEach(typed -> candidates.put(typed, Titles.candidates(typed, capitals)));
        return links(sql.articles(
                        candidates.values().stream().flatMap(List::stream).toList()))
                .thenCompose(rows -> {
                    Map<String, String> known = new HashMap<>();
                    rows.forEach(row -> known.put(row.from(), row.to()));
                    Map<String, String> articles = Titles.articles(candidates, known);
                    for (String typed : lookup.titles()) {
                        if (lookup.required() && !articles.containsKey(typed)) {
                            return CloseTitles.notFound(
                                    typed,
                                    "the database",
                                    prefix -> titles(sql.articlesFrom(prefix, CloseTitles.PER_PREFIX)));
                        }
                    }
                    return completedFuture(new Resolution(Map.copyOf(articles)));
                });
    }

    /** Tries the text with a capital first letter, as typed if that finds nothing, and then in every other case. */
    private CompletableFuture<Pages> suggest(Question.Suggest typed) {
        String spaced = Normalizer.normalize(typed.text(), Normalizer.Form.NFC).replace('_', ' ');
        String namespace = sql.namespaces().prefixOf(spaced);
        CaseScan otherCases = new CaseScan(
                namespace,
                spaced.substring(namespace.length()),
                CloseTitles.PER_PREFIX,
                from -> titles(sql.articlesFrom(from, CloseTitles.PER_PREFIX)));
        return capitalsFor(Stream.of(spaced))
                .thenCompose(capitals -> firstFound(
                        Stream.concat(capitals.apply(spaced).stream(), Stream.of(spaced))
                                .distinct()
                                .toList(),
                        prefix -> startingWith(prefix, typed.limit())))
                .thenCompose(found -> otherCases.addTo(found, MAX_SCAN_READS))
                .thenApply(found -> new Pages(found, List.of()));
    }

    /** Tries spellings in turn until one gives titles. */
    private static CompletableFuture<List<String>> firstFound(
            List<String> spellings, Function<String, CompletableFuture<List<String>>> search) {
        CompletableFuture<List<String>> found = completedFuture(List.of());
        for (String spelling : spellings) {
            found = found.thenCompose(titles -> titles.isEmpty() ? search.apply(spelling) : completedFuture(titles));
        }
        return found;
    }

    private CompletableFuture<List<String>> startingWith(String prefix, int limit) {
        return titles(sql.articlesFrom(prefix, limit))
                .thenApply(titles -> titles.stream()
                        .filter(title -> title.startsWith(prefix))
                        .toList());
    }

    /** Of several names that a page links by, takes the article's own, or else the first in order. */
    private CompletableFuture<Hops> explain(Question.Confirm clicks) {
        return database.rows(
                        sql.namesBetween(clicks.sources(), clicks.targets()),
                        call,
                        row -> Map.entry(new Link(sql.title(row, 1), sql.title(row, 3)), sql.title(row, 5)))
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

    private CompletableFuture<List<String>> members(Question.Members members) {
        if (members instanceof Question.Category category) {
            return capitalsFor(Stream.of(category.name()))
                    .thenCompose(capitals -> firstFound(
                            CategoryNames.spellings(category.name(), capitals),
                            spelling -> titles(sql.inCategory(spelling, layout.categories()))));
        }
        return members instanceof Question.MostLinked most ? mostLinked(most.count()) : disambiguationPages();
    }

    private CompletableFuture<List<String>> disambiguationPages() {
        layout.requirePageProperties();
        return titles(sql.disambiguationPages())
                .thenCompose(titles -> titles.isEmpty() ? requireMarks() : completedFuture(titles));
    }

    /** Tells a wiki that marks only pages outside the articles from one that marks none. */
    private CompletableFuture<List<String>> requireMarks() {
        return database.rows(sql.anyDisambiguationMark(), call, row -> true).thenApply(marks -> {
            if (marks.isEmpty()) {
                throw new UnsupportedOperationException(
                        "The wiki marks no page as a disambiguation page in page_props, so it"
                                + " cannot tell them. That takes the extension Disambiguator. Ban them by category or by title.");
            }
            return List.of();
        });
    }

    /** Ranks here, because no database orders titles as Java does. */
    private CompletableFuture<List<String>> mostLinked(int count) {
        Queue<Counted> best = new PriorityQueue<>(LEAST_LINKED_FIRST);
        return database.forEachRow(sql.backlinkCounts(), call, row -> {
                    best.add(new Counted(sql.title(row, 1), row.getLong(3)));
                    if (best.size() > count) {
                        best.remove();
                    }
                })
                .thenApply(done -> best.stream()
                        .sorted(LEAST_LINKED_FIRST.reversed())
                        .map(Counted::title)
                        .toList());
    }

    private CompletableFuture<List<Link>> links(Sql statement) {
        return database.rows(statement, call, row -> new Link(sql.title(row, 1), sql.title(row, 3)));
    }

    private CompletableFuture<List<String>> titles(Sql statement) {
        return database.rows(statement, call, row -> sql.title(row, 1));
    }

    private record Counted(String title, long backlinks) {}

    /** Asks for the rest, once the first link between the titles and the targets has not been enough. */
    private record AllBetween(List<String> titles, List<String> targets) implements Question<Links> {}
}
