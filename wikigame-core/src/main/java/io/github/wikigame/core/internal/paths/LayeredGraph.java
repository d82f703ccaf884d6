package io.github.wikigame.core.internal.paths;

import io.github.wikigame.internal.question.Link;
import io.github.wikigame.internal.question.Outcome;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The pages of all shortest paths by their clicks from the start, and the links from each layer to the next, all sorted. */
final class LayeredGraph {
    private final Map<Node, List<Node>> links = new HashMap<>();
    private final List<List<Node>> layers;

    /** Takes the outcome of a search for all paths, each of whose links lies on one. */
    LayeredGraph(Outcome outcome) {
        Node start = new Node(0, outcome.start());
        Node joint = start;
        int leg = 0;
        for (Outcome part : outcome.legs().isEmpty() ? List.of(outcome) : outcome.legs()) {
            for (Link link : part.links()) {
                Node from = link.from().equals(part.start()) ? joint : new Node(leg, link.from());
                links.computeIfAbsent(from, first -> new ArrayList<>()).add(new Node(leg, link.to()));
            }
            joint = part.links().isEmpty() ? joint : new Node(leg++, part.end());
        }
        links.values().forEach(Collections::sort);
        this.layers = Stream.iterate(
                        outcome.found() ? List.of(start) : List.<Node>of(), layer -> !layer.isEmpty(), this::layerAfter)
                .toList();
    }

    List<List<Node>> layers() {
        return layers;
    }

    List<Node> linksFrom(Node page) {
        return links.getOrDefault(page, List.of());
    }

    /** Finds a title in one layer. */
    Optional<Node> find(int depth, String title) {
        return depth >= layers.size()
                ? Optional.empty()
                : Optional.of(new Node(layers.get(depth).get(0).leg(), title))
                        .filter(node -> Collections.binarySearch(layers.get(depth), node) >= 0);
    }

    /** Lists the links of a title, in whichever legs it is. */
    Stream<Node> linksFrom(String title) {
        int legs = layers.isEmpty() ? 0 : layers.get(layers.size() - 1).get(0).leg() + 1;
        return IntStream.range(0, legs).boxed().flatMap(leg -> linksFrom(new Node(leg, title)).stream());
    }

    boolean hasLinksOf(LayeredGraph other) {
        return links.equals(other.links);
    }

    private List<Node> layerAfter(List<Node> layer) {
        return layer.stream()
                .flatMap(page -> linksFrom(page).stream())
                .distinct()
                .sorted()
                .toList();
    }
}
