package io.github.wikigame.snapshot.internal.report;

import io.github.wikigame.internal.question.Direction;
import io.github.wikigame.snapshot.internal.format.Graph;
import io.github.wikigame.snapshot.internal.tables.ClickTable;
import io.github.wikigame.snapshot.internal.tables.ClickTables;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Finds the groups of two or more articles that all lead to each other and to nothing else: the strongly connected components
 * that no link leaves.
 *
 * <p>This is Tarjan's search, stopped early. The first component that it completes has no link out. Every other article that
 * it has visited leads there, and so is in no trap. The same holds for whatever leads to an article that is settled.
 */
final class Traps {
    private final Graph graph;
    private final List<int[]> traps = new ArrayList<>();

    /** The articles that are in no trap that is still to be found. */
    private final BitSet settled = new BitSet();

    /** The articles of the present search, in the order of their visits. */
    private final int[] visited;

    /** Each article's index in {@link #visited} plus one, or 0 before its visit. */
    private final int[] places;

    private int visits;

    private Traps(Graph graph) {
        this.graph = graph;
        this.visited = new int[graph.pages()];
        this.places = new int[graph.pages()];
    }

    /** Leaves out the islands, and the wiki's main body: a group that holds the start or most of the articles. Article 0 is well linked, so a table to it settles most. */
    static List<int[]> of(Graph graph, int start, List<int[]> islands) {
        Traps search = new Traps(graph);
        search.settled.set(start);
        islands.forEach(island -> Arrays.stream(island).forEach(search.settled::set));
        search.settle(0);
        ClickTable toHub =
                ClickTables.of(graph, Direction.BACKWARD, new int[] {0}).get(0);
        IntStream.range(0, graph.pages())
                .filter(article -> toHub.clicks(article) >= 0)
                .forEach(search.settled::set);
        IntStream.range(0, graph.pages()).forEach(search::settle);
        return search.traps;
    }

    private void settle(int article) {
        if (!settled.get(article)) {
            searchFrom(article);
        }
        while (visits > 0) {
            settled.set(visited[--visits]);
        }
    }

    private void searchFrom(int article) {
        Deque<Visit> path = new ArrayDeque<>();
        path.push(visit(article));
        while (true) {
            Visit last = path.element();
            if (last.next < last.links.length) {
                int target = last.links[last.next++];
                if (settled.get(target)) {
                    return;
                } else if (places[target] == 0) {
                    path.push(visit(target));
                } else {
                    last.leadsBackTo(places[target] - 1);
                }
            } else if (last.earliest < last.index) {
                path.pop();
                path.element().leadsBackTo(last.earliest);
            } else {
                int size = visits - last.index;
                if (size >= 2 && size <= visited.length / 2) {
                    traps.add(Arrays.copyOfRange(visited, last.index, visits));
                }
                return;
            }
        }
    }

    private Visit visit(int article) {
        visited[visits++] = article;
        places[article] = visits;
        return new Visit(visits - 1, graph.links().list(article));
    }

    /** An article on the search's path. */
    private static final class Visit {
        final int index;
        final int[] links;
        int next;

        /** The index of the earliest visit that this article is known to lead to. */
        int earliest;

        Visit(int index, int[] links) {
            this.index = index;
            this.links = links;
            this.earliest = index;
        }

        void leadsBackTo(int other) {
            earliest = Math.min(earliest, other);
        }
    }
}
