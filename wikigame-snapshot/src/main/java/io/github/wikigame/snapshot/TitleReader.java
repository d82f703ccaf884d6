package io.github.wikigame.snapshot;

import io.github.wikigame.internal.question.Search;
import io.github.wikigame.internal.source.SnapshotReader;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads a snapshot by titles, and remembers the page of each title that it has handed out, since most come back. */
final class TitleReader implements SnapshotReader {
    private final SnapshotSession snapshot;
    private final Runnable checkpoint;
    private final Map<String, Integer> pages = new HashMap<>();

    TitleReader(SnapshotSession snapshot, Runnable checkpoint) {
        this.snapshot = snapshot;
        this.checkpoint = checkpoint;
    }

    @Override
    public @Nullable String find(String typed) {
        if (pages.containsKey(typed)) {
            return typed;
        }
        int page = snapshot.finder.findLeniently(typed);
        return page < 0 ? null : titleOf(page);
    }

    @Override
    public String require(String typed) {
        return titleOf(pageOf(typed));
    }

    @Override
    public boolean hasLink(String from, String to) {
        return snapshot.links.exists(article(from), article(to));
    }

    @Override
    public List<String> linksOf(String article) {
        int page = article(article);
        int[] targets = page < 0 ? new int[0] : snapshot.graph.links().list(page);
        snapshot.graph.titles().sortByTitle(targets);
        String[] titles = snapshot.graph.titles().titlesOf(targets);
        for (int i = 0; i < titles.length; i++) {
            pages.put(titles[i], targets[i]);
        }
        // Java orders a few characters otherwise than their bytes. This is one pass if there are none.
        Arrays.sort(titles);
        return List.of(titles);
    }

    @Override
    public int[] clicksTo(String goal, List<String> starts, Search.Bans bans) {
        checkpoint.run();
        int end = pageOf(goal);
        int[] numbers = new int[starts.size()];
        for (int i = 0; i < numbers.length; i++) {
            numbers[i] = pageOf(starts.get(i));
        }
        return snapshot.games.clicksTo(end, numbers, snapshot.bannedPages.of(bans, checkpoint), checkpoint);
    }

    private String titleOf(int page) {
        String title = snapshot.graph.titles().titleOf(page);
        pages.put(title, page);
        return title;
    }

    private int article(String title) {
        Integer page = pages.get(title);
        return page != null ? page : snapshot.finder.article(title);
    }

    private int pageOf(String typed) {
        Integer page = pages.get(typed);
        return page != null ? page : snapshot.finder.pageOf(typed);
    }
}
