package io.github.wikigame.core;

import io.github.wikigame.internal.Direction;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One side of the search by title: the pages that it has reached, and the level that it is reading.
 *
 * <p>All levels up to {@link #depth()} are complete, so a page's distance is exact from the moment it is reached, even
 * if the level in progress is never finished.
 */
final class Side {
    private final Direction direction;
    private final String root;
    private final Set<String> avoided;
    private final boolean keepEveryWay;
    private final Map<String, Visit> visits = new HashMap<>();
    private List<String> frontier;
    private List<String> nextFrontier = new ArrayList<>();
    private int depth;

    Side(Direction direction, String root, Set<String> avoided, boolean keepEveryWay) {
        this.direction = direction;
        this.root = root;
        this.avoided = avoided;
        this.keepEveryWay = keepEveryWay;
        this.frontier = List.of(root);
        visits.put(root, new Visit(0, List.of(), null));
    }

    /**
     * Notes that the level in progress leads to a page.
     *
     * @param via pages of the frontier, at least one of which has the link
     * @return whether the page is new
     */
    boolean reach(String page, List<String> via) {
        Visit known = visits.get(page);
        if (known == null) {
            if (avoided.contains(page)) {
                return false;
            }
            visits.put(page, new Visit(depth + 1, via, null));
            nextFrontier.add(page);
            return true;
        }
        if (known.depth() > depth && (keepEveryWay || via.size() < known.via().size())) {
            visits.put(page, new Visit(depth + 1, via, keepEveryWay ? known : null));
        }
        return false;
    }

    /** Makes the level in progress the frontier. Sorting makes the batches of a repeated game the same. */
    void finishLevel() {
        frontier = nextFrontier;
        Collections.sort(frontier);
        nextFrontier = new ArrayList<>();
        depth++;
    }

    @Nullable
    Visit visit(String page) {
        return visits.get(page);
    }

    /** Lists the frontier, and then what the level in progress has reached. */
    Stream<String> newestPages() {
        return Stream.concat(frontier.stream(), nextFrontier.stream());
    }

    Direction direction() {
        return direction;
    }

    String root() {
        return root;
    }

    List<String> frontier() {
        return frontier;
    }

    /** Lists what the level in progress has reached so far. */
    List<String> nextFrontier() {
        return nextFrontier;
    }

    int depth() {
        return depth;
    }

    int pagesSeen() {
        return visits.size();
    }

    /**
     * How a page was reached.
     *
     * @param via pages one level nearer the root, at least one of which has the link
     * @param another a further way of the same length
     */
    record Visit(int depth, List<String> via, @Nullable Visit another) {}
}
