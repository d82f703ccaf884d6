package io.github.wikigame.benchmarks;

import java.io.IOException;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.nio.LongBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;

/** The generator's own graph and a textbook search on it, which share no code with the library that they check. */
final class PlainGraph {
    private final List<String> titles;
    private final Map<String, Integer> numbers = new HashMap<>();
    private final int[][] links;
    private final int[][] backlinks;
    private final IntBuffer linkTargets;

    PlainGraph(WikiFolder wiki) throws IOException {
        this(wiki, (from, to) -> true);
    }

    /** Keeps only some of the links. */
    PlainGraph(WikiFolder wiki, BiPredicate<String, String> counts) throws IOException {
        titles = Files.readAllLines(wiki.titles());
        titles.forEach(title -> numbers.put(title, numbers.size()));
        links = new int[titles.size()][];
        try (FileChannel file = FileChannel.open(wiki.graph())) {
            var bytes = file.map(FileChannel.MapMode.READ_ONLY, 0, file.size()).order(ByteOrder.nativeOrder());
            LongBuffer starts = bytes.position(Long.BYTES).asLongBuffer();
            linkTargets = bytes.position(Long.BYTES * (links.length + 2)).asIntBuffer();
            for (int page = 0; page < links.length; page++) {
                links[page] = new int[(int) (starts.get(page + 1) - starts.get(page))];
                linkTargets.get(links[page]);
                String from = titles.get(page);
                links[page] = IntStream.of(links[page])
                        .filter(to -> counts.test(from, titles.get(to)))
                        .toArray();
            }
        }
        backlinks = reversed(links);
    }

    private static int[][] reversed(int[][] lists) {
        int[] sizes = new int[lists.length];
        Arrays.stream(lists).flatMapToInt(Arrays::stream).forEach(target -> sizes[target]++);
        int[][] reversed = Arrays.stream(sizes).mapToObj(int[]::new).toArray(int[][]::new);
        for (int page = 0; page < lists.length; page++) {
            for (int target : lists[page]) {
                reversed[target][--sizes[target]] = page;
            }
        }
        return reversed;
    }

    String randomPage(Random random) {
        return titles.get(random.nextInt(titles.size()));
    }

    /** Draws a page in proportion to its backlinks. */
    String popularPage(Random random) {
        return titles.get(linkTargets.get(random.nextInt(linkTargets.limit())));
    }

    List<String> linksOf(String page) {
        return IntStream.of(links[number(page)]).mapToObj(titles::get).toList();
    }

    boolean hasLink(String from, String to) {
        return Arrays.binarySearch(links[number(from)], number(to)) >= 0;
    }

    /** Reads whole levels from both ends, and counts the paths to each page, until the two frontiers share a page. */
    Truth solve(String start, String end) {
        Side forward = new Side(links, number(start));
        Side backward = new Side(backlinks, number(end));
        for (int clicks = 0; !forward.frontier.isEmpty() && !backward.frontier.isEmpty(); clicks++) {
            long paths = forward.frontier.entrySet().stream()
                    .mapToLong(page -> page.getValue() * backward.frontier.getOrDefault(page.getKey(), 0L))
                    .sum();
            if (paths > 0) {
                return new Truth(clicks, paths);
            }
            (forward.linksAhead() <= backward.linksAhead() ? forward : backward).advance();
        }
        return new Truth(-1, 0);
    }

    private int number(String title) {
        Integer number = numbers.get(title);
        if (number == null) {
            throw new AssertionError(title + " is not an article");
        }
        return number;
    }

    /** The fewest clicks, which are -1 for no path, and the number of paths that short. */
    record Truth(int clicks, long paths) {}

    private static final class Side {
        private final int[][] neighbours;
        private final boolean[] reached;
        private Map<Integer, Long> frontier;

        Side(int[][] neighbours, int root) {
            this.neighbours = neighbours;
            reached = new boolean[neighbours.length];
            frontier = Map.of(root, 1L);
        }

        long linksAhead() {
            return frontier.keySet().stream()
                    .mapToLong(page -> neighbours[page].length)
                    .sum();
        }

        void advance() {
            frontier.keySet().forEach(page -> reached[page] = true);
            Map<Integer, Long> next = new HashMap<>();
            frontier.forEach((page, paths) -> {
                for (int neighbour : neighbours[page]) {
                    if (!reached[neighbour]) {
                        next.merge(neighbour, paths, Long::sum);
                    }
                }
            });
            frontier = next;
        }
    }
}
