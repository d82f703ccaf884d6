package io.github.wikigame.core.internal.paths;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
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
    private final PathCounts counts;
    private final Map<String, Integer> depths = new HashMap<>();
    private final Set<String> shown = new HashSet<>();
    private final Set<String> tried = new HashSet<>();
    private final List<List<String>> layers = new ArrayList<>();

    Excerpt(PathGraph graph) {
        this.graph = graph;
        this.counts = new PathCounts(graph);
        graph.layers().forEach(this::addLayer);
        depths.keySet().stream().sorted(busiestFirst()).forEach(this::showIfThereIsRoom);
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
        return counts.shareOf(from, to);
    }

    String caption() {
        if (layers.isEmpty()) {
            return "No path";
        }
        int leftOut = depths.size() - shown.size();
        int clicks = layers.size() - 1;
        return String.format(
                        Locale.ROOT,
                        (counts.areExact() ? "%,.0f" : "About %.2e") + " shortest %s of %d %s",
                        counts.total(),
                        counts.total().compareTo(BigDecimal.ONE) == 0 ? "path" : "paths",
                        clicks,
                        clicks == 1 ? "click" : "clicks")
                + (leftOut == 0
                        ? ""
                        : String.format(Locale.ROOT, "; %,d of their %,d pages left out", leftOut, depths.size()));
    }

    private void addLayer(List<String> pages) {
        for (String page : pages) {
            depths.put(page, layers.size());
            graph.linksFrom(page)
                    .forEach(next -> linksTo.computeIfAbsent(next, none -> new ArrayList<>())
                            .add(page));
        }
        layers.add(new ArrayList<>());
    }

    private void showIfThereIsRoom(String page) {
        if (shown.contains(page) || isFull(page)) {
            return;
        }
        List<String> route = new ArrayList<>(List.of(page));
        if (extend(route, this::linksTo) && extend(route, graph::linksFrom)) {
            shown.addAll(route);
            route.forEach(added -> layerOf(added).add(added));
        }
    }

    /**
     * Adds the busiest pages in one direction from the route's first, until it joins what is shown or reaches an end. It
     * gives up at a full layer, and at a page that an earlier route tried in vain, so that no stretch is walked twice.
     */
    private boolean extend(List<String> route, Function<String, List<String>> neighbours) {
        List<String> choices = neighbours.apply(route.get(0));
        while (!choices.isEmpty() && choices.stream().noneMatch(shown::contains)) {
            String busiest = Collections.min(choices, busiestFirst());
            if (isFull(busiest) || !tried.add(busiest)) {
                return false;
            }
            route.add(busiest);
            choices = neighbours.apply(busiest);
        }
        return true;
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
        return Comparator.comparing(counts::through).reversed().thenComparing(Comparator.naturalOrder());
    }

    private boolean isFull(String page) {
        return layerOf(page).size() == PAGES_PER_LAYER;
    }

    private List<String> layerOf(String page) {
        return layers.get(requireNonNull(depths.get(page)));
    }

    private List<String> linksTo(String page) {
        return linksTo.getOrDefault(page, List.of());
    }
}
