package io.github.wikigame.core.internal.paths;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * How many of the shortest paths pass each page and link. Counts are exact up to 34 digits and rounded beyond, so that a
 * page costs the same however many paths there are.
 */
final class PathCounts {
    private static final MathContext PRECISION = MathContext.DECIMAL128;

    private final Map<Node, BigDecimal> fromStart = new HashMap<>();
    private final Map<Node, BigDecimal> toEnd = new HashMap<>();
    private final Map<Node, BigDecimal> through = new HashMap<>();
    private final BigDecimal total;

    PathCounts(LayeredGraph graph) {
        List<Node> pages = graph.layers().stream().flatMap(List::stream).toList();
        for (Node page : pages) {
            BigDecimal ways = fromStart.computeIfAbsent(page, start -> BigDecimal.ONE);
            graph.linksFrom(page).forEach(next -> fromStart.merge(next, ways, PathCounts::sum));
        }
        for (int i = pages.size() - 1; i >= 0; i--) {
            Node page = pages.get(i);
            toEnd.put(
                    page,
                    graph.linksFrom(page).stream()
                            .map(toEnd::get)
                            .reduce(PathCounts::sum)
                            .orElse(BigDecimal.ONE));
            through.put(page, joining(page, page));
        }
        this.total = pages.isEmpty() ? BigDecimal.ZERO : through(pages.get(0));
    }

    BigDecimal total() {
        return total;
    }

    /** Says whether no count has been rounded. */
    boolean areExact() {
        return total.scale() == 0;
    }

    BigDecimal through(Node page) {
        return requireNonNull(through.get(page));
    }

    /** Returns the share of all paths that take a link, from 0 to 1. */
    double shareOf(Node from, Node to) {
        return joining(from, to).divide(total, MathContext.DECIMAL32).doubleValue();
    }

    private BigDecimal joining(Node from, Node to) {
        return requireNonNull(fromStart.get(from)).multiply(requireNonNull(toEnd.get(to)), PRECISION);
    }

    private static BigDecimal sum(BigDecimal a, BigDecimal b) {
        return a.add(b, PRECISION);
    }
}
