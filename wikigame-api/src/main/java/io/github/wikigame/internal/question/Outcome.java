package io.github.wikigame.internal.question;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * What a search found.
 *
 * @param start the first article's own title
 * @param end the last article's own title
 * @param links the links of one shortest path in order, or of all of them in any order
 * @param unreachable whether it is proven that no path of any length exists
 * @param legs if pages had to be visited, the outcome from each to the next, whose links are among these; a page may be in several
 */
public record Outcome(String start, String end, List<Link> links, boolean unreachable, List<Outcome> legs)
        implements Answer {
    /** An outcome of one leg. */
    public Outcome(String start, String end, List<Link> links, boolean unreachable) {
        this(start, end, links, unreachable, List.of());
    }

    /** Joins legs that were all found. */
    public static Outcome ofLegs(List<Outcome> legs) {
        return new Outcome(
                legs.get(0).start,
                legs.get(legs.size() - 1).end,
                legs.stream().flatMap(leg -> leg.links.stream()).toList(),
                false,
                List.copyOf(legs));
    }

    /** Says whether there is a path. */
    public boolean found() {
        return !links.isEmpty() || start.equals(end);
    }

    /** Lists the titles of the one path. */
    public List<String> path() {
        List<String> path = new ArrayList<>(links.size() + 1);
        path.add(start);
        links.forEach(link -> path.add(link.to()));
        return path;
    }

    /** Counts the clicks of a path that was found, whether the links are those of one or of all. */
    public int clicks() {
        if (!legs.isEmpty()) {
            return legs.stream().mapToInt(Outcome::clicks).sum();
        }
        Map<String, String> next = new HashMap<>();
        links.forEach(link -> next.put(link.from(), link.to()));
        return (int) Stream.iterate(start, page -> !page.equals(end), next::get).count();
    }

    /** Lists the start, the required pages and the end. */
    public List<String> waypoints() {
        Stream<Outcome> parts = legs.isEmpty() ? Stream.of(this) : legs.stream();
        return Stream.concat(Stream.of(start), parts.map(Outcome::end)).toList();
    }

    /** Returns the same with other titles. */
    public Outcome renamed(UnaryOperator<String> titles) {
        return new Outcome(
                titles.apply(start),
                titles.apply(end),
                links.stream().map(link -> link.renamed(titles)).toList(),
                unreachable,
                legs.stream().map(leg -> leg.renamed(titles)).toList());
    }

    @Override
    public int weight() {
        return links.size() + 2;
    }
}
