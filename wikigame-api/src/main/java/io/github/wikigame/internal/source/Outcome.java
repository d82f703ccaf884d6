package io.github.wikigame.internal.source;

import java.util.ArrayList;
import java.util.List;

/**
 * What a search found.
 *
 * @param start the first article's own title
 * @param end the last article's own title
 * @param links the links of one shortest path in order, or of all of them in any order
 * @param unreachable whether it is proven that no path of any length exists
 */
public record Outcome(String start, String end, List<Link> links, boolean unreachable) implements Answer {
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

    @Override
    public int weight() {
        return links.size() + 2;
    }
}
