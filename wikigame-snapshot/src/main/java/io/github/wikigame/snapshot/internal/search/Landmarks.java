package io.github.wikigame.snapshot.internal.search;

import io.github.wikigame.internal.question.Direction;
import io.github.wikigame.snapshot.internal.format.Graph;
import io.github.wikigame.snapshot.internal.format.MappedArray;
import io.github.wikigame.snapshot.internal.format.Section;
import io.github.wikigame.snapshot.internal.format.SectionWriter;
import io.github.wikigame.snapshot.internal.tables.MultiSourceSearch;
import java.util.Arrays;
import java.util.Objects;
import java.util.Optional;

/**
 * Up to 64 well-linked pages, so that a set of them is a long, and every page's clicks to and from each, up to three. Two
 * longs hold a page's clicks in one direction: the landmarks within two clicks, and those at one or three.
 */
final class Landmarks {
    static final int MAX_CLICKS = 3;

    private static final Section PAGES = new Section("LANDMARKS");
    private static final Section CLICKS = new Section("LANDMARK_CLICKS");
    private static final int LONGS_PER_PAGE = 4;

    /** Landmarks are chosen among the most linked pages, which have the lowest numbers. */
    private static final int CANDIDATES = 1 << 16;

    private final MappedArray landmarks;
    private final MappedArray clicks;
    private final long pages;

    private Landmarks(MappedArray landmarks, MappedArray clicks, int pages) {
        this.landmarks = landmarks;
        this.clicks = clicks;
        this.pages = pages;
    }

    /** Returns a file's landmarks, if it has any. It reads no section. */
    static Optional<Landmarks> of(Graph graph) {
        return graph.file().optional(PAGES).map(section -> {
            Landmarks found = new Landmarks(section, graph.file().section(CLICKS), graph.pages());
            if (found.clicks.count() != found.pages * LONGS_PER_PAGE) {
                throw graph.file().damaged("its landmarks disagree with the number of articles");
            }
            return found;
        });
    }

    /** Returns the page of the first landmark in a set. */
    int firstOf(long set) {
        long index = Long.numberOfTrailingZeros(set);
        return (int) Objects.checkIndex(landmarks.get(index), pages);
    }

    /** Returns the landmarks that a search from a page reaches in exactly so many clicks, from one to three. */
    long at(int distance, Direction direction, int page) {
        long table = direction == Direction.FORWARD ? 0 : 1;
        long near = clicks.get(2 * (table * pages + page));
        long odd = clicks.get(2 * (table * pages + page) + 1);
        return (distance == MAX_CLICKS ? ~near : near) & (distance == 2 ? ~odd : odd);
    }

    static void write(Graph graph, SectionWriter out) {
        int[] chosen = choose(graph);
        out.section(PAGES, chosen, graph.pages());
        out.begin(-1L);
        // The clicks from pages to a landmark are those of a backward search from it.
        writeTable(graph, chosen, Direction.BACKWARD, out);
        writeTable(graph, chosen, Direction.FORWARD, out);
        out.end(CLICKS);
    }

    /** Takes the pages that most ways of two clicks pass through. */
    private static int[] choose(Graph graph) {
        long[] ways = new long[Math.min(graph.pages(), CANDIDATES)];
        Arrays.setAll(
                ways,
                page -> (long) graph.backlinks().degree(page) * graph.links().degree(page));
        int[] chosen = new int[Math.min(ways.length, MultiSourceSearch.MAX_ROOTS)];
        for (int i = 0; i < chosen.length; i++) {
            for (int page = 0; page < ways.length; page++) {
                chosen[i] = ways[page] > ways[chosen[i]] ? page : chosen[i];
            }
            ways[chosen[i]] = -1;
        }
        return chosen;
    }

    private static void writeTable(Graph graph, int[] chosen, Direction direction, SectionWriter out) {
        long[] near = new long[graph.pages()];
        long[] odd = new long[graph.pages()];
        new MultiSourceSearch(graph, direction).run(chosen, MAX_CLICKS, level -> {
            for (int i = 0; i < level.size() && level.clicks() > 0; i++) {
                int page = level.page(i);
                near[page] |= level.clicks() < MAX_CLICKS ? level.rootsAt(page) : 0;
                odd[page] |= level.clicks() != 2 ? level.rootsAt(page) : 0;
            }
        });
        for (int page = 0; page < near.length; page++) {
            out.put(near[page]);
            out.put(odd[page]);
        }
    }
}
