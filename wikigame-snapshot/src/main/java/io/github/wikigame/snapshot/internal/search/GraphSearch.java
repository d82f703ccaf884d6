package io.github.wikigame.snapshot.internal.search;

import io.github.wikigame.internal.source.Watch;
import io.github.wikigame.snapshot.internal.format.Adjacency;
import io.github.wikigame.snapshot.internal.format.IntPairs;
import io.github.wikigame.snapshot.internal.format.ListBlock;
import java.util.Collections;
import java.util.List;
import java.util.function.IntPredicate;

/**
 * The search by number: level by level, the cheaper side first. All shorter lengths are ruled out by
 * then, so the first meeting ends it, even in the middle of a list. For one thread at a time.
 */
public final class GraphSearch {

    private final Frontier forward;
    private final Frontier backward;
    private final PageSet marks;
    private final Shortcut shortcut;

    /** Allocates the marks and queues, which every run uses again. */
    public GraphSearch(Adjacency links, Adjacency backlinks) {
        this(links, backlinks, Shortcut.NONE);
    }

    GraphSearch(Adjacency links, Adjacency backlinks, Shortcut shortcut) {
        this.shortcut = shortcut;
        this.forward = new Frontier(links, true);
        this.backward = new Frontier(backlinks, false);
        this.marks = new PageSet(links.pages());
    }

    /** Searches. If this throws, the instance must not be used again. */
    public Result run(Task task, Watch watch) {
        forward.start(task.start(), task.exclusions());
        backward.start(task.end(), task.exclusions());
        Result result = task.start() == task.end() ? new Result(List.of(), false) : search(task, watch);
        watch.finished(pagesSeen());
        forward.clear();
        backward.clear();
        return result;
    }

    /**
     * Measures from each of some pages to one end, with -1 for no path. What has been read backward serves them all.
     *
     * @param isCutOff tells of some starts that they have no path
     */
    int[] clicksTo(int end, int[] starts, IntPredicate isCutOff, Exclusions exclusions, Runnable checkpoint) {
        int[] clicks = new int[starts.length];
        backward.start(end, exclusions);
        for (int i = 0; i < starts.length; i++) {
            if (i % ListBlock.SIZE == 0) {
                forward.fetchLists(starts, i);
            }
            if (exclusions.hasPage(starts[i])) {
                // The backward side has passed this page over.
                backward.clear();
                backward.start(end, exclusions);
            }
            clicks[i] = backward.depthOf(starts[i]);
            if (clicks[i] < 0 && !isCutOff.test(starts[i])) {
                forward.start(starts[i], exclusions);
                clicks[i] = clicksOf(
                        new Task(starts[i], end, Integer.MAX_VALUE, false, false, exclusions),
                        i == starts.length - 1,
                        checkpoint);
                forward.clear();
            }
        }
        backward.clear();
        return clicks;
    }

    private int clicksOf(Task task, boolean isLast, Runnable checkpoint) {
        while (forward.frontierSize() > 0 && backward.frontierSize() > 0) {
            int clicks = forward.depth() + backward.depth() + 1;
            Frontier side = Frontier.cheaper(forward, backward);
            // A level that the later starts need too is stored at once, and not scanned for each of them.
            boolean isShared = side == backward && !isLast;
            if (isShared) {
                backward.advance(checkpoint);
            }
            if (isShared
                    ? forward.hasReached(backward)
                    : !side.meetings(side == forward ? backward : forward, false, checkpoint)
                            .isEmpty()) {
                return clicks;
            }
            if (!shortcut.find(task, clicks + 1).isEmpty()) {
                return clicks + 1;
            }
            if (!isShared) {
                side.advance(checkpoint);
            }
        }
        return -1;
    }

    private Result search(Task task, Watch watch) {
        for (int ruledOut = 0; ruledOut < task.maxDepth(); ruledOut++) {
            int clicks = ruledOut + 1;
            Runnable checkpoint = () -> watch.checkpoint(clicks, pagesSeen());
            Frontier side = task.oneWay() ? forward : Frontier.cheaper(forward, backward);
            List<Long> meetings = side.meetings(side == forward ? backward : forward, task.allPaths(), checkpoint);
            if (!meetings.isEmpty()) {
                return new Result(task.allPaths() ? allPaths(meetings, checkpoint) : onePath(meetings.get(0)), false);
            }
            // No path has so few clicks, so any that has one more is a shortest.
            if (!task.oneWay() && !task.allPaths() && clicks < task.maxDepth()) {
                List<Long> path = shortcut.find(task, clicks + 1);
                if (!path.isEmpty()) {
                    return new Result(path, false);
                }
            }
            side.advance(checkpoint);
            watch.level(forward.frontierSize(), backward.frontierSize());
            if (side.frontierSize() == 0) {
                return new Result(List.of(), true);
            }
        }
        return new Result(List.of(), false);
    }

    private List<Long> onePath(long meeting) {
        List<Long> path = forward.wayToRoot(IntPairs.from(meeting));
        Collections.reverse(path);
        path.add(meeting);
        path.addAll(backward.wayToRoot(IntPairs.to(meeting)));
        return path;
    }

    private List<Long> allPaths(List<Long> meetings, Runnable checkpoint) {
        int[] ahead = meetings.stream().mapToInt(IntPairs::from).toArray();
        int[] behind = meetings.stream().mapToInt(IntPairs::to).toArray();
        forward.allWaysToRoot(ahead, marks, meetings, checkpoint);
        backward.allWaysToRoot(behind, marks, meetings, checkpoint);
        return meetings;
    }

    private long pagesSeen() {
        return (long) forward.size() + backward.size();
    }

    /** Knows some paths without a search. */
    interface Shortcut {
        Shortcut NONE = (task, clicks) -> List.of();

        /** Returns, in order, the links of a path of exactly so many clicks that the task allows, or none. */
        List<Long> find(Task task, int clicks);
    }

    /** What to search for, by page number. */
    public record Task(int start, int end, int maxDepth, boolean oneWay, boolean allPaths, Exclusions exclusions) {}

    /** Holds, as {@link IntPairs}, the links of one path in order or of all paths. */
    public record Result(List<Long> links, boolean unreachable) {}
}
