package io.github.wikigame.internal;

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
 * @param avoided as typed
 * @param bannedLinks links to treat as absent; only a {@link LocalSearch} takes any
 * @param allPaths whether one shortest path is not enough
 */
public record Search(
        String start,
        String end,
        int maxDepth,
        List<String> avoided,
        Set<Link> bannedLinks,
        boolean oneWay,
        boolean allPaths) {

    /** The same search without some more pages and links. */
    public Search without(Collection<String> pages, Collection<Link> links) {
        return new Search(
                start,
                end,
                maxDepth,
                Stream.concat(avoided.stream(), pages.stream()).toList(),
                Stream.concat(bannedLinks.stream(), links.stream()).collect(Collectors.toUnmodifiableSet()),
                oneWay,
                allPaths);
    }
}
