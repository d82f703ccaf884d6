package io.github.wikigame.snapshot.internal.search;

import io.github.wikigame.internal.source.Link;
import io.github.wikigame.internal.source.LocalSearch;
import io.github.wikigame.internal.source.Outcome;
import io.github.wikigame.internal.source.Search;
import io.github.wikigame.snapshot.internal.format.Graph;
import io.github.wikigame.snapshot.internal.format.IntPairs;
import io.github.wikigame.snapshot.internal.format.Section;
import io.github.wikigame.snapshot.internal.format.SectionWriter;
import io.github.wikigame.snapshot.internal.lookup.BannedPages;
import io.github.wikigame.snapshot.internal.lookup.TitleFinder;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.function.IntFunction;
import java.util.stream.Collectors;

/** Plays games by title: finds their pages, searches by number, and names the pages of the outcome. */
public final class GameSearch implements LocalSearch {
    private final Graph graph;
    private final TitleFinder finder;
    private final HubReachability reachability;
    private final TwoWaySearch.Shortcut shortcut;
    private final BlockingQueue<TwoWaySearch> idleSearches =
            new ArrayBlockingQueue<>(2 * Runtime.getRuntime().availableProcessors());

    private final BannedPages bannedPages;

    /** Takes the graph to play on, and its bans. */
    public GameSearch(Graph graph, BannedPages bannedPages) {
        this.graph = graph;
        this.finder = new TitleFinder(graph);
        this.bannedPages = bannedPages;
        this.reachability = new HubReachability(graph.file().section(Section.REACH));
        this.shortcut = Landmarks.of(graph)
                .<TwoWaySearch.Shortcut>map(landmarks -> new LandmarkPaths(graph, landmarks))
                .orElse(TwoWaySearch.Shortcut.NONE);
    }

    /** Writes the sections that only make games quicker. */
    public static void writeSections(Graph graph, SectionWriter out) throws IOException {
        HubReachability.write(graph, out);
        Landmarks.write(graph, out);
    }

    @Override
    public Outcome search(Search search, Watch watch) {
        int start = finder.pageOf(search.start());
        int end = finder.pageOf(search.end());
        TwoWaySearch.Task task = new TwoWaySearch.Task(
                start, end, search.maxDepth(), search.oneWay(), search.allPaths(), exclusions(search.bans(), watch));
        if (!search.oneWay() && reachability.rulesOut(start, end)) {
            watch.finished(2);
            return outcome(start, end, new TwoWaySearch.Result(List.of(), true));
        }
        TwoWaySearch idle = idleSearches.poll();
        TwoWaySearch searcher = idle != null ? idle : new TwoWaySearch(graph.links(), graph.backlinks(), shortcut);
        TwoWaySearch.Result result = searcher.run(task, watch);
        // A searcher that threw is dropped, since it may not have cleared its marks.
        idleSearches.offer(searcher);
        return outcome(start, end, result);
    }

    /** Frees the memory that is kept between games. */
    public void trim() {
        idleSearches.clear();
    }

    private Exclusions exclusions(Search.Bans bans, Watch watch) {
        if (bans.equals(Search.Bans.NONE)) {
            return Exclusions.NONE;
        }
        return new Exclusions(
                bannedPages.of(bans, () -> watch.checkpoint(0, 0)),
                bans.links().stream()
                        .map(link -> IntPairs.of(finder.pageOf(link.from()), finder.pageOf(link.to())))
                        .collect(Collectors.toSet()));
    }

    private Outcome outcome(int start, int end, TwoWaySearch.Result result) {
        int[] pages = pagesOn(start, end, result.links());
        String[] titles = graph.titles().titlesOf(pages);
        // By title, such a path would go in a circle.
        if (new HashSet<>(Arrays.asList(titles)).size() < titles.length) {
            throw graph.file().damaged("two articles have one title");
        }
        IntFunction<String> titleOf = page -> titles[Arrays.binarySearch(pages, page)];
        List<Link> found = new ArrayList<>(result.links().size());
        for (long link : result.links()) {
            found.add(new Link(titleOf.apply(IntPairs.from(link)), titleOf.apply(IntPairs.to(link))));
        }
        return new Outcome(titleOf.apply(start), titleOf.apply(end), found, result.unreachable());
    }

    /** Lists the pages of some paths, ascending and each once. */
    private static int[] pagesOn(int start, int end, List<Long> links) {
        int[] pages = new int[links.size() + 2];
        Arrays.setAll(pages, i -> i < links.size() ? IntPairs.to(links.get(i)) : start);
        pages[links.size()] = end;
        Arrays.sort(pages);
        int distinct = 1;
        for (int page : pages) {
            if (page != pages[distinct - 1]) {
                pages[distinct++] = page;
            }
        }
        return Arrays.copyOf(pages, distinct);
    }
}
