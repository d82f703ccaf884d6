package io.github.wikigame.snapshot;

import io.github.wikigame.internal.LocalSearch;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * The search by number: level by level, the side with fewer links first. All shorter lengths are ruled out by
 * then, so the first meeting ends it, even in the middle of a list. For one thread at a time.
 */
final class NumberSearch {
    private static final int PAGES_PER_CHECKPOINT = 256;

    private final Wave forward;
    private final Wave backward;
    private final PageSet marks;

    NumberSearch(Adjacency links, Adjacency backlinks) {
        this.forward = new Wave(links, true);
        this.backward = new Wave(backlinks, false);
        this.marks = new PageSet(links.pages());
    }

    Result run(Task task, LocalSearch.Watch watch) {
        forward.start(task.start(), task.obstacles());
        backward.start(task.end(), task.obstacles());
        Result result = task.start() == task.end() ? new Result(List.of(), false) : approach(task, watch);
        watch.finished(pagesSeen());
        forward.clear();
        backward.clear();
        return result;
    }

    private Result approach(Task task, LocalSearch.Watch watch) {
        for (int ruledOut = 0; ruledOut < task.maxDepth(); ruledOut++) {
            int clicks = ruledOut + 1;
            Runnable checkpoint = () -> watch.checkpoint(clicks, pagesSeen());
            Wave side = task.oneWay() ? forward : Wave.cheaper(forward, backward);
            List<Long> meetings = expand(side, task.allPaths(), checkpoint);
            if (!meetings.isEmpty()) {
                return new Result(task.allPaths() ? allPaths(meetings, checkpoint) : onePath(meetings.get(0)), false);
            }
            side.finishLevel();
            watch.level(forward.frontierSize(), backward.frontierSize());
            if (side.frontierSize() == 0) {
                return new Result(List.of(), true);
            }
        }
        return new Result(List.of(), false);
    }

    /** Reads a level, and returns its meetings. */
    private List<Long> expand(Wave side, boolean all, Runnable checkpoint) {
        PageSet otherSide = (side == forward ? backward : forward).seen();
        List<Long> meetings = new ArrayList<>();
        for (int done = 0; done < side.frontierSize() && (all || meetings.isEmpty()); done++) {
            if (done % PAGES_PER_CHECKPOINT == 0) {
                checkpoint.run();
            }
            side.expand(side.frontierStart() + done, otherSide, meetings, all);
        }
        return meetings;
    }

    private List<Long> onePath(long meeting) {
        List<Long> path = forward.wayToRoot(Pairs.from(meeting));
        Collections.reverse(path);
        path.add(meeting);
        path.addAll(backward.wayToRoot(Pairs.to(meeting)));
        return path;
    }

    private List<Long> allPaths(List<Long> meetings, Runnable checkpoint) {
        int[] ahead = meetings.stream().mapToInt(Pairs::from).toArray();
        int[] behind = meetings.stream().mapToInt(Pairs::to).toArray();
        forward.allWaysToRoot(ahead, marks, meetings, checkpoint);
        backward.allWaysToRoot(behind, marks, meetings, checkpoint);
        return meetings;
    }

    private long pagesSeen() {
        return (long) forward.size() + backward.size();
    }

    record Task(int start, int end, int maxDepth, boolean oneWay, boolean allPaths, Obstacles obstacles) {}

    /** Holds, as {@link Pairs}, the links of one path in order or of all paths. */
    record Result(List<Long> links, boolean unreachable) {}
}
