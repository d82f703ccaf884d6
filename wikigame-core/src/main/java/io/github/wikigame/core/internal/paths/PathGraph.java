package io.github.wikigame.core.internal.paths;

import static java.util.Objects.requireNonNullElse;

import io.github.wikigame.Cost;
import io.github.wikigame.Provenance;
import io.github.wikigame.ShortestPaths;
import io.github.wikigame.internal.Checks;
import io.github.wikigame.internal.source.Link;
import io.github.wikigame.internal.source.Outcome;
import java.math.BigInteger;
import java.net.URI;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The layered graph of all shortest paths. */
public final class PathGraph implements ShortestPaths {
    private final List<List<String>> layers;
    private final Map<String, List<String>> linksFrom;
    private final Cost cost;
    private final Provenance provenance;
    private volatile @Nullable BigInteger count;

    /** Takes the outcome of a search for all paths, each of whose links lies on one. */
    public PathGraph(Outcome outcome, Cost cost, Provenance provenance) {
        this.cost = cost;
        this.provenance = provenance;
        this.linksFrom = outcome.links().stream()
                .sorted(Comparator.comparing(Link::to))
                .collect(Collectors.groupingBy(
                        Link::from, Collectors.mapping(Link::to, Collectors.toUnmodifiableList())));
        List<String> first = outcome.found() ? List.of(outcome.start()) : List.of();
        this.layers = Stream.iterate(first, layer -> !layer.isEmpty(), this::layerAfter)
                .toList();
    }

    @Override
    public BigInteger count() {
        BigInteger known = count;
        if (known == null) {
            known = countPaths();
            count = known;
        }
        return known;
    }

    @Override
    public Stream<List<String>> stream() {
        return layers.isEmpty()
                ? Stream.empty()
                : Stream.iterate(completed(layers.get(0)), path -> !path.isEmpty(), this::pathAfter);
    }

    @Override
    public List<List<String>> layers() {
        return layers;
    }

    @Override
    public List<String> linksFrom(String title) {
        return linksFrom.getOrDefault(title, List.of());
    }

    @Override
    public String toSvg() {
        return new SvgPicture(new Excerpt(this), null).draw();
    }

    @Override
    public String toSvg(URI articleBase) {
        Checks.that(
                "https".equalsIgnoreCase(articleBase.getScheme()) || "http".equalsIgnoreCase(articleBase.getScheme()),
                "articleBase must be an HTTP or HTTPS address, such as https://en.wikipedia.org/wiki/");
        return new SvgPicture(new Excerpt(this), articleBase).draw();
    }

    @Override
    public String toDot() {
        return DotPicture.draw(new Excerpt(this));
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

    /** Holds one layer's numbers at a time, since they may have about as many digits as a path has clicks. */
    private BigInteger countPaths() {
        Map<String, BigInteger> ways = new HashMap<>();
        for (List<String> layer : layers) {
            for (String page : layer) {
                BigInteger toPage = requireNonNullElse(ways.remove(page), BigInteger.ONE);
                if (linksFrom(page).isEmpty()) {
                    return toPage;
                }
                linksFrom(page).forEach(next -> ways.merge(next, toPage, BigInteger::add));
            }
        }
        return BigInteger.ZERO;
    }

    private List<String> layerAfter(List<String> layer) {
        return layer.stream()
                .flatMap(page -> linksFrom(page).stream())
                .distinct()
                .sorted()
                .toList();
    }

    /** Steps on like an odometer: changes the last click that has an alternative left. */
    private List<String> pathAfter(List<String> path) {
        for (int i = path.size() - 1; i > 0; i--) {
            List<String> choices = linksFrom(path.get(i - 1));
            int next = Collections.binarySearch(choices, path.get(i)) + 1;
            if (next < choices.size()) {
                List<String> prefix = new ArrayList<>(path.subList(0, i));
                prefix.add(choices.get(next));
                return completed(prefix);
            }
        }
        return List.of();
    }

    private List<String> completed(List<String> prefix) {
        List<String> path = new ArrayList<>(prefix);
        while (path.size() < layers.size()) {
            path.add(linksFrom(path.get(path.size() - 1)).get(0));
        }
        return List.copyOf(path);
    }
}
