package io.github.wikigame.core.internal.paths;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;

/** The part of a {@link LayeredGraph} that fits in a picture: the busiest pages, each on a whole path that is shown. */
final class Excerpt {
    static final int PAGES_PER_LAYER = 6;

    private final LayeredGraph graph;
    private final Map<Node, List<Node>> linksTo = new HashMap<>();
    private final PathCounts counts;
    private final Map<Node, Integer> depths = new HashMap<>();
    private final Set<Node> shown = new HashSet<>();
    private final Set<Node> tried = new HashSet<>();
    private final List<List<Node>> layers = new ArrayList<>();

    private final List<String> route = new ArrayList<>();
    private final BitSet stepsBack = new BitSet();

    /** Takes a player's route, which may be empty. The first path, which is the one that callers list, always has room. */
    Excerpt(LayeredGraph graph, List<String> trail) {
        Deque<String> history = new ArrayDeque<>();
        for (String title : trail) {
            if (title.equals("<") && history.size() > 1) {
                stepsBack.set(route.size());
                history.pop();
            } else {
                history.push(title);
            }
            route.add(history.element());
        }
        this.graph = graph;
        this.counts = new PathCounts(graph);
        graph.layers().forEach(this::addLayer);
        showFirstPath();
        IntStream.range(0, route.size())
                .forEach(depth -> graph.find(depth, route.get(depth)).ifPresent(this::showIfThereIsRoom));
        depths.keySet().stream().sorted(busiestFirst()).forEach(this::showIfThereIsRoom);
        untangle();
    }

    /** Lists the pages shown, layer by layer. */
    List<List<Node>> layers() {
        return layers;
    }

    List<Node> linksFrom(Node page) {
        return graph.linksFrom(page).stream().filter(shown::contains).toList();
    }

    List<String> route() {
        return route;
    }

    boolean wentBack(int move) {
        return stepsBack.get(move);
    }

    /** Returns the page that is shown where the route is after so many clicks, if there is one. */
    Optional<Node> onRoute(int clicks) {
        return clicks < route.size() ? graph.find(clicks, route.get(clicks)).filter(shown::contains) : Optional.empty();
    }

    int leftOut(int layer) {
        return graph.layers().get(layer).size() - layers.get(layer).size();
    }

    /** Returns the share of all paths that take a link, from 0 to 1. */
    double shareOf(Node from, Node to) {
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

    private void addLayer(List<Node> pages) {
        for (Node page : pages) {
            depths.put(page, layers.size());
            graph.linksFrom(page)
                    .forEach(next -> linksTo.computeIfAbsent(next, none -> new ArrayList<>())
                            .add(page));
        }
        layers.add(new ArrayList<>());
    }

    private void showFirstPath() {
        List<Node> choices = layers.isEmpty() ? List.of() : graph.layers().get(0);
        while (!choices.isEmpty()) {
            Node page = choices.get(0);
            shown.add(page);
            layerOf(page).add(page);
            choices = graph.linksFrom(page);
        }
    }

    private void showIfThereIsRoom(Node page) {
        if (shown.contains(page) || isFull(page)) {
            return;
        }
        List<Node> path = new ArrayList<>(List.of(page));
        if (extend(path, this::linksTo) && extend(path, graph::linksFrom)) {
            shown.addAll(path);
            path.forEach(added -> layerOf(added).add(added));
        }
    }

    /**
     * Adds the route's or the busiest pages in one direction from the path's first, until it joins what is shown or ends. It
     * gives up at a full layer, and at a page that an earlier path tried in vain, so that no stretch is walked twice.
     */
    private boolean extend(List<Node> path, Function<Node, List<Node>> neighbours) {
        List<Node> choices = neighbours.apply(path.get(0));
        while (!choices.isEmpty() && choices.stream().noneMatch(shown::contains)) {
            Node busiest =
                    choices.stream().filter(this::isOnRoute).findAny().orElse(Collections.min(choices, busiestFirst()));
            if (isFull(busiest) || !tried.add(busiest)) {
                return false;
            }
            path.add(busiest);
            choices = neighbours.apply(busiest);
        }
        return true;
    }

    /** Puts each page under the pages that link to it, so that fewer lines cross, and the route in the middle. */
    private void untangle() {
        for (int depth = 1; depth < layers.size(); depth++) {
            List<Node> above = layers.get(depth - 1);
            layers.get(depth)
                    .sort(Comparator.comparingDouble(page -> linksTo(page).stream()
                            .mapToInt(above::indexOf)
                            .filter(place -> place >= 0)
                            .average()
                            .orElse(0)));
            List<Node> layer = layers.get(depth);
            onRoute(depth).filter(layer::remove).ifPresent(page -> layer.add(layer.size() / 2, page));
        }
    }

    private boolean isOnRoute(Node page) {
        int depth = requireNonNull(depths.get(page));
        return depth < route.size() && route.get(depth).equals(page.title());
    }

    private Comparator<Node> busiestFirst() {
        return Comparator.comparing(counts::through).reversed().thenComparing(Comparator.naturalOrder());
    }

    private boolean isFull(Node page) {
        return layerOf(page).size() == PAGES_PER_LAYER;
    }

    private List<Node> layerOf(Node page) {
        return layers.get(requireNonNull(depths.get(page)));
    }

    private List<Node> linksTo(Node page) {
        return linksTo.getOrDefault(page, List.of());
    }
}
