package io.github.wikigame.internal.question;

import io.github.wikigame.Rules;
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
 * @param fewestClicks no path is shorter, so one of this length needs no proof
 * @param allPaths whether one shortest path is not enough
 */
public record Search(
        String start, String end, int fewestClicks, int maxDepth, Bans bans, boolean oneWay, boolean allPaths) {

    /** The same search between two other pages. */
    public Search between(String from, String to, int mostClicks) {
        return new Search(from, to, 0, mostClicks, bans, oneWay, allPaths);
    }

    /** The same search under other bans. */
    public Search under(Bans other) {
        return new Search(start, end, fewestClicks, maxDepth, other, oneWay, allPaths);
    }

    /** Counts the titles that it holds. */
    public int weight() {
        return 2
                + bans.rules().stream().mapToInt(ban -> ban.avoided().size()).sum()
                + bans.exempt().size()
                + bans.pages().size()
                + 2 * bans.links().size();
    }

    /**
     * What a path may not use. The search's own start and end are never banned.
     *
     * @param rules are kept apart, so that each is worked out once however it is combined; what they require is not read here
     * @param exempt articles, as typed, that the rules do not ban, and that must exist
     * @param pages further articles to leave out, by their own titles
     * @param links links to treat as absent; unless the source searches itself, each must leave the start
     */
    public record Bans(List<Rules> rules, List<String> exempt, Set<String> pages, Set<Link> links) {
        /** Nothing is banned. */
        public static final Bans NONE = new Bans(List.of(), List.of(), Set.of(), Set.of());

        /** Says whether it equals {@link #NONE}. */
        public boolean isEmpty() {
            return rules.isEmpty() && exempt.isEmpty() && pages.isEmpty() && links.isEmpty();
        }

        /** The same without some more pages, by their own titles, and links. */
        public Bans without(Collection<String> morePages, Collection<Link> moreLinks) {
            return new Bans(rules, exempt, union(pages, morePages), union(links, moreLinks));
        }

        private static <T> Set<T> union(Set<T> first, Collection<T> more) {
            return Stream.concat(first.stream(), more.stream()).collect(Collectors.toUnmodifiableSet());
        }
    }
}
