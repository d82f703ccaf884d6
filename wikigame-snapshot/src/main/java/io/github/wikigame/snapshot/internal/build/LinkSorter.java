package io.github.wikigame.snapshot.internal.build;

import io.github.wikigame.snapshot.internal.format.Section;
import io.github.wikigame.snapshot.internal.format.SectionWriter;
import io.github.wikigame.snapshot.internal.io.TaskGroup;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.function.ObjDoubleConsumer;

/**
 * Sorts pairs on disk, such as links, into lists of pages. Each core takes a range of lists that fit in its share of the
 * memory, and reads the whole file for them. A smaller heap only means more readings. The cores take turns to write, while
 * the others sort on.
 */
record LinkSorter(SectionWriter out, int pages, long sortBytes, ObjDoubleConsumer<String> progress) {
    /** Each worker reads the whole link file, so more would only wait for memory. */
    private static final int WORKERS = Math.min(8, Runtime.getRuntime().availableProcessors());

    /** Where the file of pairs is small, reading it often costs less than filling the heap. */
    private static final long SMALL_ROUND_BYTES = 1 << 24;

    /**
     * Writes a section of the lists, and then one of where each starts.
     *
     * @param kept what the lists hold besides
     * @param lengths the number of each list's pairs, which is replaced by its length without repeats and dead links
     */
    void write(String step, Pairs pairs, Lists kept, int[] lengths, Section section, Section starts) {
        pairs.file.flush();
        out.begin(Math.max(0, pages - 1));
        Arrays.setAll(lengths, list -> lengths[list] + kept.length(list));
        List<Range> ranges = ranges(lengths, pairs.file);
        int longest = ranges.stream().mapToInt(Range::links).max().orElse(0);
        Semaphore[] turns = new Semaphore[Math.min(WORKERS, ranges.size())];
        TaskGroup tasks = new TaskGroup();
        for (int i = 0; i < turns.length; i++) {
            int worker = i;
            turns[worker] = new Semaphore(worker == 0 ? 1 : 0);
            tasks.add("sort", () -> {
                int[] lists = new int[longest];
                for (int next = worker; next < ranges.size(); next += turns.length) {
                    int length = sort(pairs, kept, ranges.get(next), lengths, lists);
                    turns[worker].acquire();
                    out.put(lists, length);
                    progress.accept(step, (double) ranges.get(next).end() / lengths.length);
                    turns[(worker + 1) % turns.length].release();
                }
            });
        }
        progress.accept(step, 0);
        tasks.run();
        out.end(section);
        out.starts(starts, lengths);
        progress.accept(step, 1);
    }

    /** Cuts the lists into ranges of about equal work, so that no core idles in the last round. */
    private List<Range> ranges(int[] lengths, TempLinkFile file) {
        long total = Arrays.stream(lengths).asLongStream().sum();
        long roundBytes = Math.min(sortBytes, SMALL_ROUND_BYTES + 8 * file.bytes());
        long rounds = 1 + total / Math.min(roundBytes / Integer.BYTES, 1L << 30);
        long share = 1 + total / (rounds * WORKERS);
        List<Range> ranges = new ArrayList<>();
        for (int list = 0; list < lengths.length; ) {
            int first = list;
            long links = 0;
            while (list < lengths.length && links < share) {
                links += lengths[list++];
            }
            ranges.add(new Range(first, list, Math.toIntExact(links)));
        }
        return ranges;
    }

    /** Puts the range's lists into an array, one after another, corrects their lengths, and returns the sum of those. */
    private static int sort(Pairs pairs, Lists kept, Range range, int[] lengths, int[] lists) throws IOException {
        int[] ends = new int[range.end() - range.first()];
        for (int i = 1; i < ends.length; i++) {
            ends[i] = ends[i - 1] + lengths[range.first() + i - 1];
        }
        pairs.file.scan((block, ints) -> pairs.scatter(block, ints, range.first(), ends, lists));
        Merger merger = kept.merger();
        int sorted = 0;
        for (int list = range.first(), start = 0; list < range.end(); list++) {
            int room = lengths[list];
            int end = ends[list - range.first()];
            Arrays.sort(lists, start, end);
            int distinct = moveDistinct(lists, start, end, list, sorted, pairs.filter);
            lengths[list] = merger.merge(list, lists, sorted, sorted + distinct) - sorted;
            sorted += lengths[list];
            start += room;
        }
        return sorted;
    }

    /** Moves a sorted list down without repeats, dead links or what the filter refuses, and returns its length. */
    private static int moveDistinct(int[] lists, int from, int to, int list, int destination, Filter filter) {
        int end = destination;
        int previous = -1;
        for (int i = from; i < to; i++) {
            int page = lists[i];
            if (page != previous && filter.keeps(list, page)) {
                lists[end++] = page;
            }
            previous = page;
        }
        return end - destination;
    }

    /** Lists that are not on disk as pairs. By default they are empty. */
    interface Lists {
        Lists NONE = new Lists() {};

        /** Bounds a list's length. */
        default int length(int list) {
            return 0;
        }

        /** Returns what reads them on one thread. */
        default Merger merger() {
            return (list, pages, from, to) -> to;
        }
    }

    interface Merger {
        /** Adds a list to a sorted range of an array, which stays sorted and without repeats, and returns its new end. */
        int merge(int list, int[] pages, int from, int to);
    }

    /** Is asked from many threads, but about each list from one. */
    interface Filter {
        boolean keeps(int list, int page);
    }

    /**
     * A file of pairs, of which one half names a list and the other a page in it.
     *
     * @param ownerAt which half names the list, 0 or 1
     * @param owners the list that each number stands for, or -1
     * @param others the page that each number stands for, or -1
     */
    @SuppressWarnings("ArrayRecordComponent") // never compared
    record Pairs(TempLinkFile file, int ownerAt, int[] owners, int[] others, Filter filter) {

        private void scatter(int[] block, int ints, int firstList, int[] ends, int[] lists) {
            for (int i = 0; i < ints; i += 2) {
                int list = owners[block[i + ownerAt]] - firstList;
                if (list >= 0 && list < ends.length) {
                    lists[ends[list]++] = others[block[i + 1 - ownerAt]];
                }
            }
        }
    }

    private record Range(int first, int end, int links) {}
}
