package io.github.wikigame.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.stream.Collectors.toCollection;

import io.github.wikigame.internal.crawl.ChangeBatch;
import io.github.wikigame.internal.crawl.CrawlQuestion.ListPages;
import io.github.wikigame.internal.crawl.Crawlable;
import io.github.wikigame.internal.crawl.PageBatch;
import io.github.wikigame.internal.crawl.Scope;
import io.github.wikigame.internal.crawl.Survey;
import io.github.wikigame.internal.crawl.WikiPage;
import io.github.wikigame.internal.question.Answer;
import io.github.wikigame.internal.question.Question;
import io.github.wikigame.internal.source.AbstractSource;
import io.github.wikigame.internal.source.Call;
import io.github.wikigame.internal.source.SourceInfo;
import io.github.wikigame.snapshot.SnapshotImporter;
import io.github.wikigame.snapshot.WikiSnapshot;
import io.github.wikigame.snapshot.internal.format.TitleIndex;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;

/** A snapshot's wiki a day later, in this process: 700 articles edited, 100 made, 100 deleted and 100 moved. */
final class ChangedWiki extends AbstractSource implements Crawlable {
    private static final Map<Integer, String> MAIN = Map.of(0, "");

    private final WikiSnapshot before;
    private final Map<String, WikiPage> pages = new HashMap<>();

    /** Takes the titles from {@link #pick}. */
    ChangedWiki(WikiSnapshot before, List<String> titles) {
        this.before = before;
        for (int i = 0; i < 1000; i++) {
            String title = titles.get(i);
            List<String> links = before.getLinksByTitle(title);
            switch (i % 10) {
                case 0 -> put("New " + title, WikiPage.Kind.ARTICLE, links);
                case 1 -> put(title, WikiPage.Kind.MISSING, List.of());
                case 2 -> {
                    put("Moved " + title, WikiPage.Kind.ARTICLE, links);
                    put(title, WikiPage.Kind.REDIRECT, List.of("Moved " + title));
                }
                default ->
                    put(
                            title,
                            WikiPage.Kind.ARTICLE,
                            Stream.concat(links.stream().skip(1), Stream.of(titles.get(1000 + i / 2)))
                                    .toList());
            }
        }
    }

    /** Picks the articles to change and to link to. It reads every title, which is no part of an update. */
    static List<String> pick(WikiSnapshot before) {
        Random random = new Random(1);
        List<String> titles = before.articles()
                .filter(article -> random.nextInt(before.articleCount()) < 2000)
                .map(WikiSnapshot.Article::title)
                .collect(toCollection(ArrayList::new));
        Collections.shuffle(titles, random);
        return titles;
    }

    /** Lists the whole wiki as it is now, for an import. It takes the old file's names, since no listing has the redirects. */
    void list(TitleIndex oldNames, SnapshotImporter.LinkList list) {
        for (int name = 0; name < oldNames.names(); name++) {
            String title = new String(oldNames.bytesOf(name), UTF_8);
            String article = oldNames.titleOf(oldNames.pageOfName(name));
            if (!title.equals(article)) {
                list.redirect(title, article);
            } else if (!pages.containsKey(title)) {
                list(new WikiPage(title, WikiPage.Kind.ARTICLE, before.getLinksByTitle(title)), list);
            }
        }
        pages.values().forEach(page -> list(page, list));
    }

    private void list(WikiPage page, SnapshotImporter.LinkList list) {
        if (page.kind() == WikiPage.Kind.REDIRECT) {
            list.redirect(page.title(), page.links().get(0));
        } else if (page.kind() == WikiPage.Kind.ARTICLE) {
            list.page(page.title());
            page.links().stream()
                    .filter(to -> !pages.containsKey(to) || pages.get(to).kind() != WikiPage.Kind.MISSING)
                    .forEach(to -> list.link(page.title(), to));
        }
    }

    @Override
    public SourceInfo info() {
        throw new UnsupportedOperationException("No game is played on it");
    }

    @Override
    protected CompletableFuture<? extends Answer> answer(Question<?> question, Call call) {
        return completedFuture(
                question instanceof ListPages list ? new PageBatch(pages(list).toList(), "") : survey());
    }

    private Survey survey() {
        Instant now = before.time().plus(Duration.ofDays(1));
        ChangeBatch changes = ChangeBatch.last(pages.keySet().stream()
                .map(title -> new ChangeBatch.Change(title, before.time(), 0, title))
                .toList());
        return new Survey(
                before.wiki(),
                now,
                now,
                MAIN,
                new Scope(MAIN, false, false, false),
                0,
                false,
                false,
                List.of(),
                changes,
                null,
                null,
                null,
                false);
    }

    private Stream<WikiPage> pages(ListPages question) {
        return switch (question.listing()) {
            case CONTENTS, TARGETS -> question.titles().stream().map(pages::get);
            case LINKERS ->
                question.titles().stream()
                        .filter(name -> before.resolve(name).isPresent())
                        .flatMap(name -> before.getBacklinksByTitle(name).stream()
                                .map(linker -> new WikiPage(linker, WikiPage.Kind.ARTICLE, List.of(name))));
            case ALL, INCLUDERS -> Stream.of();
        };
    }

    private void put(String title, WikiPage.Kind kind, List<String> links) {
        pages.put(title, new WikiPage(title, kind, links));
    }
}
