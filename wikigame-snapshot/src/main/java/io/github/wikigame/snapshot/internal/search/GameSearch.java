package io.github.wikigame.snapshot.internal.search;

import io.github.wikigame.PageNotFoundException;
import io.github.wikigame.internal.question.Link;
import io.github.wikigame.internal.question.Outcome;
import io.github.wikigame.internal.question.Search;
import io.github.wikigame.internal.source.Watch;
import io.github.wikigame.snapshot.internal.format.Graph;
import io.github.wikigame.snapshot.internal.format.IntPairs;
import io.github.wikigame.snapshot.internal.format.Section;
import io.github.wikigame.snapshot.internal.format.SectionWriter;
import io.github.wikigame.snapshot.internal.lookup.BannedPages;
import io.github.wikigame.snapshot.internal.lookup.TitleFinder;
import io.github.wikigame.snapshot.internal.tables.ClickTable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Collectors;

/** Plays games by title: finds their pages, searches by number, and names the pages of the outcome. */
public final class GameSearch {
    private final Graph graph;
    private final TitleFinder finder;
    private final HubReachability reachability;
    private final GraphSearch.Shortcut shortcut;
    private final GoalTables tables;
    private final BlockingQueue<GraphSearch> idleSearches =
            new ArrayBlockingQueue<>(2 * Runtime.getRuntime().availableProcessors());

    /** Takes the graph to play on. */
    public GameSearch(Graph graph) {
        this.graph = graph;
        this.finder = new TitleFinder(graph);
        this.tables = new GoalTables(graph);
        this.reachability = new HubReachability(graph.file().section(Section.REACH));
        this.shortcut = Landmarks.of(graph)
                .<GraphSearch.Shortcut>map(landmarks -> new LandmarkPaths(graph, landmarks))
                .orElse(GraphSearch.Shortcut.NONE);
    }

    /** Writes the sections that only make games quicker. */
    public static void writeSections(Graph graph, SectionWriter out) {
        HubReachability.write(graph, out);
        Landmarks.write(graph, out);
    }

    /**
     * Searches on the calling thread.
     *
     * @throws PageNotFoundException if a title of the search names no article
     */
    public Outcome search(Search search, BannedPages bannedPages, Watch watch) {
        int[] ends = graph.titles().tryPagesOf(search.start(), search.end());
        int start = ends[0] >= 0 ? ends[0] : finder.pageOf(search.start());
        int end = ends[1] >= 0 ? ends[1] : finder.pageOf(search.end());
        GraphSearch.Task task = new GraphSearch.Task(
                start,
                end,
                search.maxDepth(),
                search.oneWay(),
                search.allPaths(),
                exclusions(search.bans(), bannedPages, watch));
        if (!search.oneWay() && reachability.rulesOut(start, end)) {
            watch.finished(2);
            return outcome(start, end, new GraphSearch.Result(List.of(), true));
        }
        return outcome(start, end, withSearcher(searcher -> searcher.run(task, watch)));
    }

    /** Measures from each of some pages to one end, with -1 for no path. The checkpoint is run often, and may throw. */
    public int[] clicksTo(int end, int[] starts, BitSet banned, Runnable checkpoint) {
        ClickTable table = tables.of(end, banned, starts.length);
        if (table == null) {
            Exclusions exclusions = new Exclusions(banned, Set.of());
            return withSearcher(searcher ->
                    searcher.clicksTo(end, starts, start -> reachability.rulesOut(start, end), exclusions, checkpoint));
        }
        int[] clicks = new int[starts.length];
        Arrays.setAll(clicks, i -> table.clicks(starts[i]));
        return clicks;
    }

    private <T> T withSearcher(Function<GraphSearch, T> work) {
        GraphSearch idle = idleSearches.poll();
        GraphSearch searcher = idle != null ? idle : new GraphSearch(graph.links(), graph.backlinks(), shortcut);
        T result = work.apply(searcher);
        // A searcher that threw is dropped, since it may not have cleared its marks.
        idleSearches.offer(searcher);
        return result;
    }

    /** Frees the memory that is kept between games. */
    public void trim() {
        idleSearches.clear();
        tables.clear();
    }

    private Exclusions exclusions(Search.Bans bans, BannedPages bannedPages, Watch watch) {
        if (bans.isEmpty()) {
            return Exclusions.NONE;
        }
        return new Exclusions(
                bannedPages.of(bans, () -> watch.checkpoint(0, 0)),
                bans.links().stream()
                        .map(link -> IntPairs.of(finder.article(link.from()), finder.article(link.to())))
                        .collect(Collectors.toSet()));
    }

    private Outcome outcome(int start, int end, GraphSearch.Result result) {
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
