package io.github.wikigame.snapshot.internal.search;

import io.github.wikigame.internal.question.Direction;
import io.github.wikigame.snapshot.internal.format.Graph;
import io.github.wikigame.snapshot.internal.format.MappedArray;
import io.github.wikigame.snapshot.internal.format.Section;
import io.github.wikigame.snapshot.internal.format.SectionWriter;
import io.github.wikigame.snapshot.internal.tables.ClickTable;
import io.github.wikigame.snapshot.internal.tables.ClickTables;
import java.util.List;

/**
 * Which pages the hub, page 0, leads to, and which lead to it. On a wiki most pages do both, so a pair without a path
 * usually has one page that is joined to the hub and one that is not, which rules it out without a search.
 */
final class HubReachability {
    private static final int FROM_HUB = 1;
    private static final int TO_HUB = 2;

    private final MappedArray flags;

    /** Takes the section {@link Section#REACH}. */
    HubReachability(MappedArray flags) {
        this.flags = flags;
    }

    /** Says whether there can be no path: one would lead the hub on from the start to the end, or lead the start on from the end to the hub. */
    boolean rulesOut(int start, int end) {
        long ofStart = flags.get(start);
        long ofEnd = flags.get(end);
        return (ofStart & ~ofEnd & FROM_HUB) != 0 || (ofEnd & ~ofStart & TO_HUB) != 0;
    }

    static void write(Graph graph, SectionWriter out) {
        int[] hub = graph.pages() == 0 ? new int[0] : new int[] {0};
        List<ClickTable> from = ClickTables.of(graph, Direction.FORWARD, hub);
        List<ClickTable> to = ClickTables.of(graph, Direction.BACKWARD, hub);
        out.section(
                Section.REACH,
                graph.pages(),
                FROM_HUB | TO_HUB,
                page -> (from.get(0).clicks(page) < 0 ? 0 : FROM_HUB)
                        | (to.get(0).clicks(page) < 0 ? 0 : TO_HUB));
    }
}
