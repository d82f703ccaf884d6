package io.github.wikigame.snapshot.internal.search;

import io.github.wikigame.internal.source.Link;
import io.github.wikigame.internal.source.LocalSearch;
import io.github.wikigame.internal.source.Outcome;
import io.github.wikigame.internal.source.Search;
import io.github.wikigame.snapshot.internal.format.Graph;
import io.github.wikigame.snapshot.internal.format.IntPairs;
import io.github.wikigame.snapshot.internal.format.Section;
import io.github.wikigame.snapshot.internal.format.SectionWriter;
import io.github.wikigame.snapshot.internal.lookup.TitleFinder;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Plays games by title: finds their pages, searches by number, and names the pages of the outcome. */
public final class GameSearch implements LocalSearch {
    private final Graph graph;
    private final TitleFinder finder;
    private final HubReachability reachability;
    private final BlockingQueue<TwoWaySearch> idleSearches =
            new ArrayBlockingQueue<>(2 * Runtime.getRuntime().availableProcessors());

    /** Takes the graph to play on. */
    public GameSearch(Graph graph) {
        this.graph = graph;
        this.finder = new TitleFinder(graph);
        this.reachability = new HubReachability(graph.file().section(Section.REACH));
    }

    /** Writes the sections that only make games quicker. */
    public static void writeSections(Graph graph, SectionWriter out) throws IOException {
        HubReachability.write(graph, out);
    }

    @Override
    public Outcome search(Search search, Watch watch) {
        int start = finder.pageOf(search.start());
        int end = finder.pageOf(search.end());
        TwoWaySearch.Task task = new TwoWaySearch.Task(
                start,
                end,
                search.maxDepth(),
                search.oneWay(),
                search.allPaths(),
                exclusions(search.rules(), start, end));
        if (!search.oneWay() && reachability.rulesOut(start, end)) {
            watch.finished(2);
            return outcome(start, end, new TwoWaySearch.Result(List.of(), true));
        }
        TwoWaySearch idle = idleSearches.poll();
        TwoWaySearch searcher = idle != null ? idle : new TwoWaySearch(graph.links(), graph.backlinks());
        TwoWaySearch.Result result = searcher.run(task, watch);
        // A searcher that threw is dropped, since it may not have cleared its marks.
        idleSearches.offer(searcher);
        return outcome(start, end, result);
    }

    /** Frees the memory that is kept between games. */
    public void trim() {
        idleSearches.clear();
    }

    private Exclusions exclusions(Search.Rules rules, int start, int end) {
        if (rules.avoided().isEmpty() && rules.bannedLinks().isEmpty()) {
            return Exclusions.NONE;
        }
        return new Exclusions(
                rules.avoided().stream()
                        .map(finder::pageOf)
                        .filter(page -> page != start && page != end)
                        .collect(Collectors.toSet()),
                rules.bannedLinks().stream()
                        .map(link -> IntPairs.of(finder.pageOf(link.from()), finder.pageOf(link.to())))
                        .collect(Collectors.toSet()));
    }

    private Outcome outcome(int start, int end, TwoWaySearch.Result result) {
        Map<Integer, String> titles = new HashMap<>();
        Function<Integer, String> titleOf = graph.titles()::titleOf;
        List<Link> found = new ArrayList<>(result.links().size());
        for (long link : result.links()) {
            found.add(new Link(
                    titles.computeIfAbsent(IntPairs.from(link), titleOf),
                    titles.computeIfAbsent(IntPairs.to(link), titleOf)));
        }
        Outcome outcome = new Outcome(
                titles.computeIfAbsent(start, titleOf),
                titles.computeIfAbsent(end, titleOf),
                found,
                result.unreachable());
        // By title, such a path would go in a circle.
        if (new HashSet<>(titles.values()).size() < titles.size()) {
            throw graph.file().damaged("two articles have one title");
        }
        return outcome;
    }
}
