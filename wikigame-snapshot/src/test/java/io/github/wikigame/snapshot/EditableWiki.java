package io.github.wikigame.snapshot;

import static java.util.Objects.requireNonNullElse;
import static java.util.concurrent.CompletableFuture.completedFuture;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.wikigame.Rules;
import io.github.wikigame.internal.crawl.ChangeBatch;
import io.github.wikigame.internal.crawl.CrawlQuestion;
import io.github.wikigame.internal.crawl.CrawlQuestion.ListPages;
import io.github.wikigame.internal.crawl.Crawlable;
import io.github.wikigame.internal.crawl.PageBatch;
import io.github.wikigame.internal.crawl.Scope;
import io.github.wikigame.internal.crawl.Survey;
import io.github.wikigame.internal.crawl.WikiPage;
import io.github.wikigame.internal.question.Answer;
import io.github.wikigame.internal.question.Link;
import io.github.wikigame.internal.question.Question;
import io.github.wikigame.internal.source.AbstractSource;
import io.github.wikigame.internal.source.Call;
import io.github.wikigame.internal.source.Source;
import io.github.wikigame.internal.source.SourceInfo;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;

/** A wiki in memory that can be crawled, with a clock, a job queue and short replies. It can fail or change at any request. */
final class EditableWiki extends AbstractSource implements Crawlable {
    static final String TEMPLATE = "Template:Box";

    private static final int ROWS = 7;
    private static final Map<Integer, String> NAMESPACES = Map.of(0, "", 10, "Template", 118, "Draft");

    final SortedMap<String, Text> pages = new TreeMap<>();
    String name = "testwiki";
    String mainPage;
    boolean prose;
    boolean wikimedia;
    boolean database;

    long claimedArticles;
    Instant now = Instant.parse("2026-12-25T12:00:00Z");
    Runnable beforeRequest = () -> {};
    int requests;

    /** What the template added to each page that includes it, when that was last parsed. */
    private final Map<String, List<String>> fromTemplate = new HashMap<>();

    private final Set<String> jobs = new TreeSet<>();
    private final List<ChangeBatch.Change> log = new ArrayList<>();

    void article(String title, String... links) {
        save(title, new Text(null, List.of(links), List.of(), false));
    }

    void redirect(String title, String target) {
        save(title, new Text(target, List.of(), List.of(), false));
    }

    /** Null deletes the page. */
    void save(String title, Text text) {
        pages.compute(title, (same, before) -> text);
        parse(title);
        log.add(new ChangeBatch.Change("r" + log.size(), now, namespaceOf(title), title));
        if (title.equals(TEMPLATE)) {
            jobs.addAll(includers());
        }
    }

    void runJobs(int count) {
        List.copyOf(jobs).stream().limit(count).forEach(this::parse);
    }

    void changeAtRandom(Random random) {
        now = now.plusSeconds(random.nextInt(3) == 0 ? random.nextInt(90) : 0);
        String title = anyTitle(random);
        List<String> links =
                Stream.generate(() -> anyTitle(random)).limit(random.nextInt(6)).toList();
        switch (random.nextInt(10)) {
            case 0 -> save(title, null);
            case 1, 2 -> redirect(title, anyTitle(random));
            case 3 -> {
                String target = anyTitle(random);
                save(target, pages.get(title));
                save(title, random.nextBoolean() ? null : new Text(target, List.of(), List.of(), false));
            }
            case 4 -> save(TEMPLATE, new Text(null, links, List.of(), false));
            case 5 -> runJobs(3);
            default ->
                save(
                        title,
                        new Text(
                                null,
                                links,
                                random.nextBoolean() ? List.of("C" + random.nextInt(2)) : List.of(),
                                random.nextInt(4) == 0));
        }
    }

    /** Works out, without the library, what {@link #describe} must say of a snapshot. */
    Set<String> facts() {
        Set<String> facts = new TreeSet<>();
        pages.forEach((title, text) -> {
            articleFor(title).ifPresent(article -> facts.add(title + " = " + article));
            if (isArticle(title)) {
                linksOf(title, prose)
                        .forEach(link -> articleFor(link).ifPresent(article -> facts.add(title + " > " + article)));
                text.categories().forEach(category -> facts.add(title + " in " + category));
            }
        });
        return facts;
    }

    static Set<String> describe(Path file) {
        Set<String> facts = new TreeSet<>();
        try (WikiSnapshot snapshot = WikiSnapshot.open(file)) {
            snapshot.verify();
            snapshot.suggest("", 1000)
                    .forEach(name ->
                            facts.add(name + " = " + snapshot.article(name).title()));
            snapshot.forEachLink((from, to) -> facts.add(from + " > " + to));
            snapshot.articles().map(WikiSnapshot.Article::title).forEach(title -> {
                assertThat(snapshot.getBacklinksByTitle(title)).allMatch(from -> facts.contains(from + " > " + title));
                Question.Confirm loop = new Question.Confirm(List.of(new Link(title, title)));
                answerOf(snapshot, loop).links().forEach(link -> facts.add(title + " > " + title));
            });
            assertThat(snapshot.articles()
                            .mapToLong(WikiSnapshot.Article::backlinkCount)
                            .sum())
                    .isEqualTo(snapshot.linkCount());
            for (String category : List.of("C0", "C1")) {
                Snapshots.banned(snapshot, Rules.none().avoidingCategory(category))
                        .forEach(title -> facts.add(title + " in " + category));
            }
        }
        return facts;
    }

    @Override
    public SourceInfo info() {
        throw new UnsupportedOperationException("No game is played on it");
    }

    @Override
    protected CompletableFuture<? extends Answer> answer(Question<?> question, Call call) {
        request();
        if (question instanceof CrawlQuestion.Identify identify) {
            return completedFuture(survey(identify.since(), identify.titles()));
        }
        return completedFuture(
                question instanceof CrawlQuestion.ListChanges list
                        ? changes(list.since(), list.cursor())
                        : read((ListPages) question));
    }

    private Survey survey(Instant since, List<String> sample) {
        ChangeBatch changes = changes(since == null ? Instant.MAX : since, "");
        return new Survey(
                name,
                now,
                now,
                NAMESPACES,
                new Scope(Map.of(0, ""), prose, true, true),
                claimedArticles,
                database,
                wikimedia,
                sample.stream().filter(title -> !pages.containsKey(title)).toList(),
                changes,
                null,
                mainPage,
                database ? null : "https://wiki.example.org/wiki/",
                database);
    }

    private ChangeBatch changes(Instant since, String cursor) {
        List<ChangeBatch.Change> rest = log.stream()
                .skip(cursor.isEmpty() ? 0 : Integer.parseInt(cursor))
                .filter(change -> !change.time().isBefore(since))
                .toList();
        return rest.size() <= 5 * ROWS
                ? ChangeBatch.last(rest)
                : new ChangeBatch(
                        rest.subList(0, 5 * ROWS),
                        rest.get(5 * ROWS).time(),
                        rest.get(5 * ROWS).id().substring(1));
    }

    private PageBatch read(ListPages question) {
        List<WikiPage> rest = list(question.listing(), question.titles(), question.scope(), question.cursor())
                .filter(page -> page.title().compareTo(question.cursor()) > 0)
                .sorted(Comparator.comparing(WikiPage::title))
                .toList();
        return rest.size() <= ROWS
                ? new PageBatch(rest, "")
                : new PageBatch(rest.subList(0, ROWS), rest.get(ROWS - 1).title());
    }

    private Stream<WikiPage> list(CrawlQuestion.Listing listing, List<String> titles, Scope scope, String after) {
        Stream<String> articles = pages.keySet().stream().filter(this::isArticle);
        return switch (listing) {
            case ALL ->
                articles.filter(title -> title.compareTo(after) > 0)
                        .limit(ROWS + 1)
                        .map(title -> page(title, scope));
            case CONTENTS ->
                titles.stream()
                        .filter(title -> title.compareTo(after) > 0)
                        .sorted()
                        .limit(ROWS + 1)
                        .map(title -> page(title, scope));
            case TARGETS ->
                titles.stream()
                        .filter(title -> targetOf(title) != null)
                        .map(title -> new WikiPage(title, WikiPage.Kind.REDIRECT, List.of(targetOf(title))));
            case LINKERS ->
                articles.map(title -> new WikiPage(
                                title,
                                WikiPage.Kind.ARTICLE,
                                linksOf(title, false).stream()
                                        .filter(titles::contains)
                                        .toList()))
                        .filter(page -> !page.links().isEmpty());

            case INCLUDERS ->
                articles.filter(title ->
                                titles.contains(TEMPLATE) && pages.get(title).includesTemplate())
                        .map(title -> new WikiPage(title, WikiPage.Kind.ARTICLE, List.of(TEMPLATE)));
        };
    }

    private WikiPage page(String title, Scope scope) {
        if (!isArticle(title)) {
            return new WikiPage(
                    title, targetOf(title) == null ? WikiPage.Kind.MISSING : WikiPage.Kind.REDIRECT, List.of());
        }
        return new WikiPage(
                title,
                WikiPage.Kind.ARTICLE,
                linksOf(title, scope.prose()),
                pages.keySet().stream()
                        .filter(name -> namespaceOf(name) == 0 && title.equals(targetOf(name)))
                        .toList(),
                scope.categories() ? pages.get(title).categories() : List.of(),
                false);
    }

    private void request() {
        requests++;
        beforeRequest.run();
    }

    private void parse(String title) {
        jobs.remove(title);

        fromTemplate.put(
                title,
                pages.containsKey(title) && pages.get(title).includesTemplate() && pages.containsKey(TEMPLATE)
                        ? pages.get(TEMPLATE).links()
                        : List.of());
    }

    private List<String> includers() {
        return pages.keySet().stream()
                .filter(title -> pages.get(title).includesTemplate())
                .toList();
    }

    private List<String> linksOf(String title, boolean proseOnly) {
        return Stream.concat(
                        pages.get(title).links().stream(),
                        proseOnly ? Stream.of() : fromTemplate.getOrDefault(title, List.of()).stream())
                .toList();
    }

    private Optional<String> articleFor(String name) {
        return Optional.of(requireNonNullElse(targetOf(name), name))
                .filter(title -> namespaceOf(name) == 0 && isArticle(title));
    }

    private String targetOf(String title) {
        return pages.containsKey(title) ? pages.get(title).target() : null;
    }

    private boolean isArticle(String title) {
        return namespaceOf(title) == 0 && pages.containsKey(title) && targetOf(title) == null;
    }

    private static int namespaceOf(String title) {
        return title.startsWith("Template:") ? 10 : title.startsWith("Draft:") ? 118 : 0;
    }

    private static String anyTitle(Random random) {
        return (random.nextInt(10) == 0 ? "Draft:P" : "P") + random.nextInt(30);
    }

    private static <A extends Answer> A answerOf(WikiSnapshot snapshot, Question<A> question) {
        return ((Source) snapshot)
                .useNow(session -> session.ask(question, Call.blocking()).join());
    }

    record Text(String target, List<String> links, List<String> categories, boolean includesTemplate) {}
}
