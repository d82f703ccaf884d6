package io.github.wikigame.snapshot.internal.search;

import io.github.wikigame.internal.source.LocalSearch;
import io.github.wikigame.snapshot.internal.format.Adjacency;
import io.github.wikigame.snapshot.internal.format.IntPairs;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * The search by number: level by level, the side with fewer links first. All shorter lengths are ruled out by
 * then, so the first meeting ends it, even in the middle of a list. For one thread at a time.
 */
public final class TwoWaySearch {
    private static final int PAGES_PER_CHECKPOINT = 256;

    private final Side forward;
    private final Side backward;
    private final PageSet marks;

    /** Allocates the marks and queues, which every run uses again. */
    public TwoWaySearch(Adjacency links, Adjacency backlinks) {
        this.forward = new Side(links, true);
        this.backward = new Side(backlinks, false);
        this.marks = new PageSet(links.pages());
    }

    /** Searches. If this throws, the instance must not be used again. */
    public Result run(Task task, LocalSearch.Watch watch) {
        forward.start(task.start(), task.exclusions());
        backward.start(task.end(), task.exclusions());
        Result result = task.start() == task.end() ? new Result(List.of(), false) : search(task, watch);
        watch.finished(pagesSeen());
        forward.clear();
        backward.clear();
        return result;
    }

    private Result search(Task task, LocalSearch.Watch watch) {
        for (int ruledOut = 0; ruledOut < task.maxDepth(); ruledOut++) {
            int clicks = ruledOut + 1;
            Runnable checkpoint = () -> watch.checkpoint(clicks, pagesSeen());
            Side side = task.oneWay() ? forward : Side.cheaper(forward, backward);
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
    private List<Long> expand(Side side, boolean all, Runnable checkpoint) {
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

    /** What to search for, by page number. */
    public record Task(int start, int end, int maxDepth, boolean oneWay, boolean allPaths, Exclusions exclusions) {}

    /** Holds, as {@link IntPairs}, the links of one path in order or of all paths. */
    public record Result(List<Long> links, boolean unreachable) {}
}
