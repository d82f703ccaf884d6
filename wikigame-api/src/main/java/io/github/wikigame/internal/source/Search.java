package io.github.wikigame.internal.source;

import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What a search is to find. Equal searches over the same links have equally good outcomes.
 *
 * @param start as typed
 * @param end as typed
 * @param allPaths whether one shortest path is not enough
 */
public record Search(String start, String end, int maxDepth, Rules rules, boolean oneWay, boolean allPaths) {
    /** The same search without some more pages and links. */
    public Search without(Collection<String> pages, Collection<Link> links) {
        Rules stricter = new Rules(
                Stream.concat(rules.avoided().stream(), pages.stream()).toList(),
                Stream.concat(rules.bannedLinks().stream(), links.stream()).collect(Collectors.toUnmodifiableSet()));
        return new Search(start, end, maxDepth, stricter, oneWay, allPaths);
    }

    /** Counts the titles that it holds. */
    public int weight() {
        return 2 + rules.avoided().size() + 2 * rules.bannedLinks().size();
    }

    /**
     * What a path may not use.
     *
     * @param avoided articles, as typed
     * @param bannedLinks links to treat as absent; only a {@link LocalSearch} takes any
     */
    public record Rules(List<String> avoided, Set<Link> bannedLinks) {}
}
