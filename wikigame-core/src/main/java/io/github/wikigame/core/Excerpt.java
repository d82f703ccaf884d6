package io.github.wikigame.core;

import static java.util.Objects.requireNonNull;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/** The part of a {@link PathGraph} that fits in a picture: the busiest pages, each on a whole path that is shown. */
final class Excerpt {
    static final int PAGES_PER_LAYER = 6;

    private final PathGraph graph;
    private final Map<String, List<String>> linksTo = new HashMap<>();
    private final Map<String, BigInteger> traffic = new HashMap<>();
    private final Map<String, Integer> depths = new HashMap<>();
    private final Set<String> shown = new HashSet<>();
    private final List<List<String>> layers = new ArrayList<>();

    Excerpt(PathGraph graph) {
        this.graph = graph;
        graph.layers().forEach(layer -> layers.add(new ArrayList<>()));
        measureTraffic();
        traffic.keySet().stream().sorted(busiestFirst()).forEach(this::showIfThereIsRoom);
        untangle();
    }

    /** Lists the pages shown, layer by layer. */
    List<List<String>> layers() {
        return layers;
    }

    List<String> linksFrom(String page) {
        return graph.linksFrom(page).stream().filter(shown::contains).toList();
    }

    int leftOut(int layer) {
        return graph.layers().get(layer).size() - layers.get(layer).size();
    }

    /** Returns the share of all paths that take a link, from 0 to 1. */
    double shareOf(String from, String to) {
        BigInteger paths = graph.waysTo(from).multiply(trafficOf(to)).divide(graph.waysTo(to));
        return paths.shiftLeft(10).divide(graph.count()).doubleValue() / 1024;
    }

    String caption() {
        if (layers.isEmpty()) {
            return "No path";
        }
        int leftOut = traffic.size() - shown.size();
        int clicks = layers.size() - 1;
        return String.format(
                        Locale.ROOT,
                        "%,d shortest %s of %d %s",
                        graph.count(),
                        graph.count().equals(BigInteger.ONE) ? "path" : "paths",
                        clicks,
                        clicks == 1 ? "click" : "clicks")
                + (leftOut == 0
                        ? ""
                        : String.format(Locale.ROOT, "; %,d of their %,d pages left out", leftOut, traffic.size()));
    }

    private void measureTraffic() {
        Map<String, BigInteger> waysToEnd = new HashMap<>();
        for (int depth = layers.size() - 1; depth >= 0; depth--) {
            for (String page : graph.layers().get(depth)) {
                BigInteger ways = graph.linksFrom(page).stream()
                        .map(waysToEnd::get)
                        .reduce(BigInteger::add)
                        .orElse(BigInteger.ONE);
                waysToEnd.put(page, ways);
                traffic.put(page, ways.multiply(graph.waysTo(page)));
                depths.put(page, depth);
                graph.linksFrom(page)
                        .forEach(next -> linksTo.computeIfAbsent(next, none -> new ArrayList<>())
                                .add(page));
            }
        }
    }

    private void showIfThereIsRoom(String page) {
        if (shown.contains(page) || isFull(page)) {
            return;
        }
        List<String> route = new ArrayList<>(List.of(page));
        extend(route, page, this::linksTo);
        extend(route, page, graph::linksFrom);
        if (route.stream().noneMatch(this::isFull)) {
            shown.addAll(route);
            route.forEach(added -> layerOf(added).add(added));
        }
    }

    /** Adds the busiest pages in one direction, until the route joins what is shown or reaches an end. */
    private void extend(List<String> route, String from, Function<String, List<String>> neighbours) {
        List<String> choices = neighbours.apply(from);
        while (!choices.isEmpty() && Collections.disjoint(shown, choices)) {
            String busiest = Collections.min(choices, busiestFirst());
            route.add(busiest);
            choices = neighbours.apply(busiest);
        }
    }

    /** Puts each page under the pages that link to it, so that fewer lines cross. */
    private void untangle() {
        for (int depth = 1; depth < layers.size(); depth++) {
            List<String> above = layers.get(depth - 1);
            layers.get(depth)
                    .sort(Comparator.comparingDouble(page -> linksTo(page).stream()
                            .mapToInt(above::indexOf)
                            .filter(place -> place >= 0)
                            .average()
                            .orElse(0)));
        }
    }

    private Comparator<String> busiestFirst() {
        return Comparator.comparing(this::trafficOf).reversed().thenComparing(Comparator.naturalOrder());
    }

    private boolean isFull(String page) {
        return layerOf(page).size() == PAGES_PER_LAYER;
    }

    private List<String> layerOf(String page) {
        return layers.get(requireNonNull(depths.get(page)));
    }

    private BigInteger trafficOf(String page) {
        return requireNonNull(traffic.get(page));
    }

    private List<String> linksTo(String page) {
        return linksTo.getOrDefault(page, List.of());
    }
}
