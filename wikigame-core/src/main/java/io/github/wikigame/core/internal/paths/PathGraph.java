package io.github.wikigame.core.internal.paths;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElseGet;

import io.github.wikigame.Cost;
import io.github.wikigame.Provenance;
import io.github.wikigame.ShortestPaths;
import io.github.wikigame.internal.Checks;
import io.github.wikigame.internal.question.Outcome;
import java.math.BigInteger;
import java.net.URI;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Counts, lists, samples and draws a {@link LayeredGraph}, by title. */
public final class PathGraph implements ShortestPaths {
    private final LayeredGraph graph;
    private final List<List<String>> layers;
    private final Cost cost;
    private final Provenance provenance;
    private volatile @Nullable BigInteger count;
    private volatile @Nullable Map<Node, BigInteger> waysToEnd;

    /** Takes the outcome of a search for all paths. */
    public PathGraph(Outcome outcome, Cost cost, Provenance provenance) {
        this.graph = new LayeredGraph(outcome);
        this.layers = graph.layers().stream().map(PathGraph::titles).toList();
        this.cost = cost;
        this.provenance = provenance;
    }

    @Override
    public BigInteger count() {
        BigInteger known = count;
        if (known == null) {
            known = countWaysToEnd(false).values().stream().findAny().orElse(BigInteger.ZERO);
            count = known;
        }
        return known;
    }

    @Override
    public Stream<List<String>> stream() {
        return layers.isEmpty()
                ? Stream.empty()
                : Stream.iterate(completed(graph.layers().get(0)), path -> !path.isEmpty(), this::pathAfter)
                        .map(PathGraph::titles);
    }

    /** Draws the number of a path, and walks to the path of that number. */
    @Override
    public List<String> random(Random random) {
        if (layers.isEmpty()) {
            return List.of();
        }
        Map<Node, BigInteger> ways = requireNonNullElseGet(waysToEnd, () -> countWaysToEnd(true));
        waysToEnd = ways;
        BigInteger number;
        do {
            number = new BigInteger(count().bitLength(), random);
        } while (number.compareTo(count()) >= 0);
        List<Node> path = new ArrayList<>(graph.layers().get(0));
        while (path.size() < layers.size()) {
            for (Node next : graph.linksFrom(path.get(path.size() - 1))) {
                BigInteger beyond = number.subtract(requireNonNull(ways.get(next)));
                if (beyond.signum() < 0) {
                    path.add(next);
                    break;
                }
                number = beyond;
            }
        }
        return titles(path);
    }

    @Override
    public List<List<String>> layers() {
        return layers;
    }

    @Override
    public List<String> linksFrom(String title) {
        return graph.linksFrom(title).map(Node::title).distinct().sorted().toList();
    }

    @Override
    public String toSvg() {
        return toSvg(List.of());
    }

    @Override
    public String toSvg(URI articleBase) {
        return toSvg(articleBase, List.of());
    }

    @Override
    public String toSvg(List<String> route) {
        return new SvgPicture(new Excerpt(graph, route), null).draw();
    }

    @Override
    public String toSvg(URI articleBase, List<String> route) {
        Checks.that(
                "https".equalsIgnoreCase(articleBase.getScheme()) || "http".equalsIgnoreCase(articleBase.getScheme()),
                "articleBase must be an HTTP or HTTPS address, such as https://en.wikipedia.org/wiki/");
        return new SvgPicture(new Excerpt(graph, route), articleBase).draw();
    }

    @Override
    public String toDot() {
        return DotPicture.draw(new Excerpt(graph, List.of()));
    }

    @Override
    public Cost cost() {
        return cost;
    }

    @Override
    public Provenance provenance() {
        return provenance;
    }

    @Override
    public String toString() {
        return count() + " shortest paths";
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof PathGraph that
                && provenance.equals(that.provenance)
                && layers.equals(that.layers)
                && graph.hasLinksOf(that.graph);
    }

    @Override
    public int hashCode() {
        return layers.hashCode();
    }

    /** Unless told to keep all, it holds one layer's numbers at a time: each may have as many digits as a path has clicks. */
    private Map<Node, BigInteger> countWaysToEnd(boolean keepAll) {
        Map<Node, BigInteger> ways = new HashMap<>();
        for (int depth = layers.size() - 1; depth >= 0; depth--) {
            for (Node page : graph.layers().get(depth)) {
                ways.put(
                        page,
                        graph.linksFrom(page).stream()
                                .map(ways::get)
                                .reduce(BigInteger::add)
                                .orElse(BigInteger.ONE));
            }
            if (!keepAll && depth + 1 < layers.size()) {
                graph.layers().get(depth + 1).forEach(ways::remove);
            }
        }
        return ways;
    }

    /** Steps on like an odometer: changes the last click that has an alternative left. */
    private List<Node> pathAfter(List<Node> path) {
        for (int i = path.size() - 1; i > 0; i--) {
            List<Node> choices = graph.linksFrom(path.get(i - 1));
            int next = Collections.binarySearch(choices, path.get(i)) + 1;
            if (next < choices.size()) {
                List<Node> prefix = new ArrayList<>(path.subList(0, i));
                prefix.add(choices.get(next));
                return completed(prefix);
            }
        }
        return List.of();
    }

    private List<Node> completed(List<Node> prefix) {
        List<Node> path = new ArrayList<>(prefix);
        while (path.size() < layers.size()) {
            path.add(graph.linksFrom(path.get(path.size() - 1)).get(0));
        }
        return path;
    }

    private static List<String> titles(List<Node> nodes) {
        return nodes.stream().map(Node::title).toList();
    }
}
