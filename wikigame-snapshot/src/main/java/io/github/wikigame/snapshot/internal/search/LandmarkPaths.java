package io.github.wikigame.snapshot.internal.search;

import static io.github.wikigame.internal.question.Direction.BACKWARD;
import static io.github.wikigame.internal.question.Direction.FORWARD;

import io.github.wikigame.internal.question.Direction;
import io.github.wikigame.snapshot.internal.format.Graph;
import io.github.wikigame.snapshot.internal.format.IntPairs;
import io.github.wikigame.snapshot.internal.format.PageList;
import java.util.ArrayList;
import java.util.List;

/**
 * Finds a path through a landmark without a search. The landmarks only say where to look: each link is taken from the
 * lists and checked against the exclusions, so neither a ban nor damage to the landmarks can make a path false.
 */
final class LandmarkPaths implements GraphSearch.Shortcut {
    private final Graph graph;
    private final Landmarks landmarks;

    LandmarkPaths(Graph graph, Landmarks landmarks) {
        this.graph = graph;
        this.landmarks = landmarks;
    }

    @Override
    public List<Long> find(GraphSearch.Task task, int clicks) {
        int mostBefore = Math.min(clicks - 1, Landmarks.MAX_CLICKS);
        for (int before = Math.max(1, clicks - Landmarks.MAX_CLICKS); before <= mostBefore; before++) {
            long between =
                    landmarks.at(before, FORWARD, task.start()) & landmarks.at(clicks - before, BACKWARD, task.end());
            List<Long> path = between == 0 ? List.of() : new Walk(task, between).path(before, clicks);
            if (!path.isEmpty()) {
                return path;
            }
        }
        return List.of();
    }

    /** Walks from both ends of a game towards some landmarks. Each step keeps those that it has come nearer to. */
    private final class Walk {
        private final GraphSearch.Task task;
        private long goals;

        Walk(GraphSearch.Task task, long between) {
            this.task = task;
            this.goals = between;
            for (long rest = task.exclusions().isEmpty() ? 0 : between; rest != 0; rest &= rest - 1) {
                if (task.exclusions().hasPage(landmarks.firstOf(rest))) {
                    goals &= ~Long.lowestOneBit(rest);
                }
            }
        }

        /** Returns the links of a path whose landmark comes after so many of its clicks, or none. */
        List<Long> path(int before, int clicks) {
            int[] pages = new int[clicks + 1];
            pages[0] = task.start();
            pages[clicks] = task.end();
            for (int i = 1; i < before && goals != 0; i++) {
                pages[i] = step(pages[i - 1], FORWARD, before - i);
            }
            for (int i = clicks - 1; i > before && goals != 0; i--) {
                pages[i] = step(pages[i + 1], BACKWARD, i - before);
            }
            if (goals == 0) {
                return List.of();
            }
            pages[before] = landmarks.firstOf(goals);
            PageList into = graph.links().of(pages[before - 1]);
            PageList outOf = graph.backlinks().of(pages[before + 1]);
            return into.contains(pages[before]) && outOf.contains(pages[before]) ? linksOf(pages) : List.of();
        }

        /** Returns a neighbour that is so many clicks from a goal. If there is none, no goal is left. */
        private int step(int page, Direction direction, int left) {
            PageList list = graph.lists(direction).of(page);
            for (int i = 0; i < list.size(); i++) {
                int next = list.get(i);
                long nearer = goals & landmarks.at(left, direction, next);
                if (nearer != 0 && !task.exclusions().hasPage(next)) {
                    goals = nearer;
                    return next;
                }
            }
            goals = 0;
            return page;
        }

        private List<Long> linksOf(int[] pages) {
            List<Long> links = new ArrayList<>(pages.length - 1);
            for (int i = 1; i < pages.length; i++) {
                long link = IntPairs.of(pages[i - 1], pages[i]);
                if (task.exclusions().hasLink(link)) {
                    return List.of();
                }
                links.add(link);
            }
            return links;
        }
    }
}
