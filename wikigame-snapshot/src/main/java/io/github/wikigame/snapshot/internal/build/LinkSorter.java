package io.github.wikigame.snapshot.internal.build;

import io.github.wikigame.internal.Batches;
import io.github.wikigame.internal.source.Direction;
import io.github.wikigame.snapshot.internal.format.Section;
import io.github.wikigame.snapshot.internal.format.SectionWriter;
import io.github.wikigame.snapshot.internal.io.ProgressListener;
import io.github.wikigame.snapshot.internal.io.TaskGroup;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Sorts the links on disk into lists. Each core takes a range of pages whose lists fit in its share of the memory, and
 * reads the whole link file for them. A smaller heap only means more readings.
 */
final class LinkSorter {
    /** Each worker reads the whole link file, so more would only wait for memory. */
    private static final int WORKERS = Math.min(8, Runtime.getRuntime().availableProcessors());

    private final GraphBuilder graph;
    private final int pages;
    private final int[] sources;
    private final int[] targets;
    private final long sortBytes;
    private final ProgressListener listener;

    LinkSorter(GraphBuilder graph, PageNumbering numbering, long sortBytes, ProgressListener listener) {
        this.graph = graph;
        this.pages = numbering.pages();
        this.sources = numbering.sources();
        this.targets = numbering.targets();
        this.sortBytes = sortBytes;
        this.listener = listener;
    }

    /** Writes one direction's lists and then their starts, and returns the number of links. */
    long write(Direction direction, SectionWriter out) throws IOException {
        String step = direction == Direction.FORWARD ? "Sorting links" : "Sorting backlinks";
        int[] lengths = mostLinks(direction);
        out.begin(Math.max(0, pages - 1));
        for (List<Range> round : Batches.of(ranges(lengths), WORKERS)) {
            listener.onProgress(step, (double) round.get(0).first() / pages);
            int[][] lists = new int[round.size()][];
            TaskGroup tasks = new TaskGroup();
            for (int i = 0; i < lists.length; i++) {
                int worker = i;
                tasks.add("sort", () -> lists[worker] = sort(direction, round.get(worker), lengths));
            }
            tasks.run();
            for (int i = 0; i < lists.length; i++) {
                int links = Arrays.stream(
                                lengths, round.get(i).first(), round.get(i).end())
                        .sum();
                for (int link = 0; link < links; link++) {
                    out.put(lists[i][link]);
                }
            }
        }
        out.end(direction == Direction.FORWARD ? Section.LINKS : Section.BACKLINKS);
        out.starts(direction == Direction.FORWARD ? Section.LINK_STARTS : Section.BACKLINK_STARTS, lengths);
        listener.onProgress(step, 1);
        return Arrays.stream(lengths).asLongStream().sum();
    }

    /** Bounds each list's length. Repeats and self links are not dropped yet. */
    private int[] mostLinks(Direction direction) {
        int[] owners = direction == Direction.FORWARD ? sources : targets;
        int[] lengths = new int[pages];
        for (int title = 0; title < owners.length; title++) {
            if (owners[title] >= 0) {
                lengths[owners[title]] += graph.count(direction, title);
            }
        }
        return lengths;
    }

    /** Cuts the pages into ranges of about equal work, so that no core idles in the last round. */
    private List<Range> ranges(int[] lengths) {
        long total = Arrays.stream(lengths).asLongStream().sum();
        long rounds = 1 + total / Math.min(sortBytes / Integer.BYTES, 1L << 30);
        long share = 1 + total / (rounds * WORKERS);
        List<Range> ranges = new ArrayList<>();
        for (int page = 0; page < pages; ) {
            int first = page;
            long links = 0;
            while (page < pages && links < share) {
                links += lengths[page++];
            }
            ranges.add(new Range(first, page, Math.toIntExact(links)));
        }
        return ranges;
    }

    /** Returns the range's lists one after another, and corrects their lengths. */
    private int[] sort(Direction direction, Range range, int[] lengths) throws IOException {
        int[] lists = new int[range.links()];
        int[] ends = new int[range.end() - range.first()];
        for (int i = 1; i < ends.length; i++) {
            ends[i] = ends[i - 1] + lengths[range.first() + i - 1];
        }
        graph.linkFile()
                .scan((pairs, ints) ->
                        scatter(direction == Direction.FORWARD, pairs, ints, range.first(), ends, lists));
        int kept = 0;
        for (int page = range.first(), start = 0; page < range.end(); page++) {
            int room = lengths[page];
            lengths[page] = sortDistinct(lists, start, ends[page - range.first()], page, kept);
            kept += lengths[page];
            start += room;
        }
        return lists;
    }

    private void scatter(boolean forward, int[] pairs, int ints, int firstPage, int[] ends, int[] lists) {
        int[] owners = forward ? sources : targets;
        int[] others = forward ? targets : sources;
        int ownerAt = forward ? 0 : 1;
        for (int i = 0; i < ints; i += 2) {
            int list = owners[pairs[i + ownerAt]] - firstPage;
            if (list >= 0 && list < ends.length) {
                lists[ends[list]++] = others[pairs[i + 1 - ownerAt]];
            }
        }
    }

    /** Sorts one list, moves it down without repeats, dead links or the page itself, and returns its length. */
    private static int sortDistinct(int[] lists, int from, int to, int page, int destination) {
        Arrays.sort(lists, from, to);
        int end = destination;
        int previous = -1;
        for (int i = from; i < to; i++) {
            int other = lists[i];
            if (other != previous && other != page) {
                lists[end++] = other;
            }
            previous = other;
        }
        return end - destination;
    }

    private record Range(int first, int end, int links) {}
}
