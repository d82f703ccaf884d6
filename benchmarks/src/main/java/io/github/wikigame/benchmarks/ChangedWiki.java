package io.github.wikigame.benchmarks;

import static java.util.stream.Collectors.toCollection;

import io.github.wikigame.WikiDataSource;
import io.github.wikigame.internal.crawl.Changes;
import io.github.wikigame.internal.crawl.Page;
import io.github.wikigame.internal.crawl.PageBatch;
import io.github.wikigame.internal.crawl.PageQuery;
import io.github.wikigame.internal.crawl.Scope;
import io.github.wikigame.internal.crawl.Survey;
import io.github.wikigame.internal.crawl.WikiReader;
import io.github.wikigame.internal.source.Call;
import io.github.wikigame.snapshot.WikiSnapshot;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A snapshot's wiki a day later, in this process: 700 articles edited, 100 made, 100 deleted and 100 moved. */
final class ChangedWiki implements WikiDataSource, WikiReader.Source, WikiReader {
    private static final Map<Integer, String> MAIN = Map.of(0, "");

    private final WikiSnapshot before;
    private final Map<String, Page> pages = new HashMap<>();

    ChangedWiki(WikiSnapshot before) {
        this.before = before;
        Random random = new Random(1);
        List<String> titles = before.articles()
                .filter(article -> random.nextInt(before.articleCount()) < 2000)
                .map(WikiSnapshot.Article::title)
                .collect(toCollection(ArrayList::new));
        Collections.shuffle(titles, random);
        for (int i = 0; i < 1000; i++) {
            String title = titles.get(i);
            List<String> links = before.getLinksByTitle(title);
            switch (i % 10) {
                case 0 -> put("New " + title, Page.Kind.ARTICLE, links);
                case 1 -> put(title, Page.Kind.MISSING, List.of());
                case 2 -> {
                    put("Moved " + title, Page.Kind.ARTICLE, links);
                    put(title, Page.Kind.REDIRECT, List.of("Moved " + title));
                }
                default ->
                    put(
                            title,
                            Page.Kind.ARTICLE,
                            Stream.concat(links.stream().skip(1), Stream.of(titles.get(1000 + i / 2)))
                                    .toList());
            }
        }
    }

    @Override
    public Survey survey(@Nullable Instant since, List<String> sample, Call call) {
        Instant now = before.time().plus(Duration.ofDays(1));
        return new Survey(
                before.wiki(),
                now,
                MAIN,
                new Scope(MAIN, false, false, false),
                0,
                0,
                false,
                List.of(),
                changes(now, "", call));
    }

    @Override
    public Changes changes(Instant since, String cursor, Call call) {
        return Changes.last(pages.keySet().stream()
                .map(title -> new Changes.Change(title, before.time(), 0, title))
                .toList());
    }

    @Override
    public PageBatch read(PageQuery query, Scope scope, String cursor, Call call) {
        Stream<Page> answer = Stream.of();
        if (query instanceof PageQuery.Contents contents) {
            answer = contents.titles().stream().map(pages::get);
        } else if (query instanceof PageQuery.Targets targets) {
            answer = targets.redirects().stream().map(pages::get);
        } else if (query instanceof PageQuery.Linkers linkers) {
            answer = linkers.names().stream()
                    .filter(name -> before.resolve(name).isPresent())
                    .flatMap(name -> before.getBacklinksByTitle(name).stream()
                            .map(linker -> new Page(linker, Page.Kind.ARTICLE, List.of(name))));
        }
        return new PageBatch(answer.toList(), "");
    }

    @Override
    public WikiReader reader() {
        return this;
    }

    @Override
    public List<String> getLinksByTitle(String title) {
        throw new UnsupportedOperationException("This wiki only tells its changes");
    }

    @Override
    public List<String> getBacklinksByTitle(String title) {
        return getLinksByTitle(title);
    }

    private void put(String title, Page.Kind kind, List<String> links) {
        pages.put(title, new Page(title, kind, links));
    }
}
