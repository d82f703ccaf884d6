package io.github.wikigame.snapshot.internal.report;

import io.github.wikigame.internal.question.Direction;
import io.github.wikigame.snapshot.internal.format.Graph;
import io.github.wikigame.snapshot.internal.tables.ClickTable;
import io.github.wikigame.snapshot.internal.tables.ClickTables;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * What a report finds, by title. Titles are sorted, and groups come largest first, so nothing depends on how the file numbers
 * its articles.
 *
 * @param fixes how many articles each reconnects, in the order in which they are counted
 */
public record Findings(
        String from,
        List<Integer> depths,
        Map<String, Integer> fixes,
        List<String> unreachable,
        List<String> deadEnds,
        List<String> orphans,
        List<List<String>> islands,
        List<List<String>> traps) {

    /** Works them out for readers who begin at a page. */
    public static Findings of(Graph graph, int start) {
        String[] titles = IntStream.range(0, graph.pages())
                .mapToObj(graph.titles()::titleOf)
                .toArray(String[]::new);
        ClickTable fromStart =
                ClickTables.of(graph, Direction.FORWARD, new int[] {start}).get(0);
        List<Integer> unreachable = pages(titles, page -> fromStart.clicks(page) < 0)
                .boxed()
                .sorted(Comparator.comparing(page -> titles[page]))
                .toList();
        // The best linked article of a group is the likeliest to be its entrance.
        int[] candidates = unreachable.stream()
                .sorted(Comparator.comparingInt(page -> -graph.backlinks().degree(page)))
                .mapToInt(page -> page)
                .toArray();
        Map<String, Integer> fixes = new LinkedHashMap<>();
        Fixes.of(graph, candidates).forEach(fix -> fixes.put(titles[fix.article()], fix.reconnects()));
        List<int[]> islands = Islands.of(graph, start, fromStart);
        return new Findings(
                titles[start],
                fromStart.histogram(),
                fixes,
                unreachable.stream().map(page -> titles[page]).toList(),
                sorted(titles, pages(titles, page -> graph.links().degree(page) == 0)),
                sorted(titles, pages(titles, page -> graph.backlinks().degree(page) == 0)),
                groups(titles, islands),
                groups(titles, Traps.of(graph, start, islands)));
    }

    private static IntStream pages(String[] titles, IntPredicate wanted) {
        return IntStream.range(0, titles.length).filter(wanted);
    }

    private static List<String> sorted(String[] titles, IntStream pages) {
        return pages.mapToObj(page -> titles[page]).sorted().toList();
    }

    private static List<List<String>> groups(String[] titles, List<int[]> groups) {
        return groups.stream()
                .map(group -> sorted(titles, Arrays.stream(group)))
                .sorted(Comparator.comparingInt((List<String> group) -> -group.size())
                        .thenComparing(group -> group.get(0)))
                .toList();
    }
}
