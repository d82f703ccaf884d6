package io.github.wikigame.core.internal.search;

import io.github.wikigame.core.internal.run.Plan;
import io.github.wikigame.internal.question.Direction;
import io.github.wikigame.internal.question.Link;
import io.github.wikigame.internal.question.Neighbours;
import io.github.wikigame.internal.question.Question;
import io.github.wikigame.internal.source.Abilities;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One side of the search by title: the pages that it has reached, and the level that it is reading.
 *
 * <p>All levels up to {@link #depth()} are complete, so a page's distance is exact from the moment it is reached, even
 * if the level in progress is never finished.
 */
final class Side {
    private static final int LINKS_OF_A_HUB = 1000;

    private final Direction direction;
    private final String root;
    private final Frontiers.View view;
    private final boolean keepEveryWay;
    private final Abilities abilities;
    private final Consumer<String> onNewPage;
    private final Map<String, Visit> visits = new HashMap<>();
    private final Map<String, Integer> linksRead = new HashMap<>();
    private final Set<String> hubs = new HashSet<>();
    private final List<String> deadEnds = new ArrayList<>();
    private boolean hubInFrontier;
    private List<String> previousFrontier = List.of();
    private List<String> frontier;
    private List<String> nextFrontier = new ArrayList<>();
    private LevelReader<Neighbours> reader;
    private int callsOfPreviousLevel;
    private int depth;

    Side(
            Direction direction,
            String root,
            Frontiers.View view,
            boolean keepEveryWay,
            Abilities abilities,
            Consumer<String> onNewPage) {
        this.direction = direction;
        this.root = root;
        this.view = view;
        this.keepEveryWay = keepEveryWay;
        this.abilities = abilities;
        this.onNewPage = onNewPage;
        this.frontier = List.of(root);
        this.reader = new LevelReader<>(frontier, abilities, null);
        visits.put(root, new Visit(0, List.of(), List.of(), null));
    }

    /**
     * Returns the next call of the level in progress, or null if it must wait.
     *
     * @param lookAhead is asked once for each batch
     * @param then takes the reply once its pages have been reached
     */
    Plan.@Nullable Step<Neighbours> expand(
            LevelReader.Order order,
            Supplier<Map<String, String>> lookAhead,
            BiConsumer<List<String>, Neighbours> then) {
        return reader.next(order, batch -> new Question.Expand(direction, batch, lookAhead.get()), (batch, reply) -> {
            reply.links().forEach(this::follow);
            reply.reached().forEach((page, redirects) -> reach(page, batch, redirects));
            then.accept(batch, reply);
        });
    }

    private void follow(Link link) {
        String known = direction.known(link);
        reach(direction.reached(link), List.of(known), List.of());
        if (linksRead.merge(known, 1, Integer::sum) > LINKS_OF_A_HUB && depth > 0) {
            hubs.add(known);
            hubInFrontier = true;
        }
    }

    /** Notes that the level in progress leads to a page. The arguments are a {@link Visit}'s. */
    void reach(String page, List<String> via, List<String> redirects) {
        // Banned links leave the start, which is alone in its batch.
        if (via.size() == 1 && !view.has(direction.link(via.get(0), page))) {
            return;
        }
        Visit known = visits.get(page);
        if (known == null) {
            if (view.has(page)) {
                visits.put(page, new Visit(depth + 1, via, redirects, null));
                nextFrontier.add(page);
                onNewPage.accept(page);
            }
        } else if (known.depth() > depth
                && (keepEveryWay || via.size() < known.via().size())) {
            visits.put(page, new Visit(depth + 1, via, redirects, keepEveryWay ? known : null));
        }
    }

    /** Makes the level in progress the frontier. Sorting makes the batches of a repeated game the same. */
    void finishLevel() {
        if (abilities.pagesPerTest() > 0) {
            frontier.stream().filter(page -> !linksRead.containsKey(page)).forEach(deadEnds::add);
        }
        previousFrontier = frontier;
        callsOfPreviousLevel = reader.answered();
        frontier = nextFrontier;
        Collections.sort(frontier);
        nextFrontier = new ArrayList<>();
        reader = new LevelReader<>(frontier, abilities, () -> Neighbours.NONE);
        linksRead.clear();
        hubInFrontier = false;
        depth++;
    }

    /** Says whether a page other than the root has proved to have a very long list. */
    boolean isHub(String page) {
        return hubs.contains(page);
    }

    /** Lists the pages of the finished levels for which a database had no links. The API says itself if one was renamed. */
    List<String> deadEnds() {
        return deadEnds;
    }

    boolean hasHubInFrontier() {
        return hubInFrontier;
    }

    @Nullable
    Visit visit(String page) {
        return visits.get(page);
    }

    Direction direction() {
        return direction;
    }

    String root() {
        return root;
    }

    List<String> previousFrontier() {
        return previousFrontier;
    }

    /** Counts the calls that it took to get from the previous frontier to this one. */
    int callsOfPreviousLevel() {
        return callsOfPreviousLevel;
    }

    List<String> frontier() {
        return frontier;
    }

    /** Lists what the level in progress has reached so far. */
    List<String> nextFrontier() {
        return nextFrontier;
    }

    LevelReader<Neighbours> reader() {
        return reader;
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
     * @param redirects what the link may name in place of the page, if there is more than one page to choose from
     * @param another a further way of the same length
     */
    record Visit(
            int depth,
            List<String> via,
            List<String> redirects,
            @Nullable Visit another) {}
}
