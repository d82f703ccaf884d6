package io.github.wikigame.snapshot.internal.build;

import io.github.wikigame.internal.question.Direction;
import io.github.wikigame.snapshot.internal.format.Adjacency;
import io.github.wikigame.snapshot.internal.format.Graph;
import io.github.wikigame.snapshot.internal.format.PageList;
import java.util.Arrays;

/**
 * The links that a new file takes over from an old one. They go from list to list, without the temporary file, and arrive
 * nearly sorted.
 *
 * @param targets for each old page, its title's number if it is still an article, or else -1
 * @param sources the same for those whose own links are kept
 */
@SuppressWarnings("ArrayRecordComponent") // never compared
public record KeptLinks(Graph old, int[] targets, int[] sources) {

    /** Adds to each title's counts. That of links is only a bound. */
    void count(int[] linkCounts, int[] backlinkCounts) {
        for (int page = 0; page < targets.length; page++) {
            if (targets[page] >= 0) {
                backlinkCounts[targets[page]] += old.backlinks().degree(page);
            }
            if (sources[page] >= 0) {
                linkCounts[sources[page]] += old.links().degree(page);
                continue;
            }
            for (int target : old.links().list(page)) {
                if (targets[target] >= 0) {
                    backlinkCounts[targets[target]]--;
                }
            }
        }
    }

    /**
     * Raises each title's count of backlinks to what keeps its page in place. An import orders pages by link rows, and the
     * file has dropped the repeats among them, so without this most pages would move and every list need sorting. A page
     * had at least as many rows as any later page has backlinks. It never gets more, so no error grows over many updates.
     */
    void allowForRepeats(int[] backlinkCounts) {
        for (int page = targets.length - 1, rows = 0; page >= 0; page--) {
            int degree = old.backlinks().degree(page);
            rows = Math.max(rows, degree);
            if (targets[page] >= 0) {
                int count = backlinkCounts[targets[page]];
                backlinkCounts[targets[page]] = Math.max(count, rows - Math.max(0, degree - count));
            }
        }
    }

    /** Returns the lists of one direction in the new numbers. */
    LinkSorter.Lists lists(Direction direction, PageNumbering numbering) {
        int[] owners = renumbered(direction == Direction.FORWARD ? sources : targets, numbering);
        int[] others = renumbered(direction == Direction.FORWARD ? targets : sources, numbering);
        int[] oldPages = new int[numbering.pages()];
        Arrays.fill(oldPages, -1);
        for (int page = 0; page < owners.length; page++) {
            if (owners[page] >= 0) {
                oldPages[owners[page]] = page;
            }
        }
        Adjacency lists = old.lists(direction);
        return (list, into, from) -> oldPages[list] < 0 ? from : copy(lists.of(oldPages[list]), others, into, from);
    }

    private static int copy(PageList list, int[] newPages, int[] into, int from) {
        int end = from;
        for (int i = 0; i < list.size(); i++) {
            int page = newPages[list.get(i)];
            if (page >= 0) {
                into[end++] = page;
            }
        }
        return end;
    }

    private static int[] renumbered(int[] titles, PageNumbering numbering) {
        return Arrays.stream(titles)
                .map(title -> title < 0 ? -1 : numbering.targets()[title])
                .toArray();
    }
}
