package io.github.wikigame.snapshot.internal.build;

import io.github.wikigame.snapshot.internal.format.Adjacency;
import io.github.wikigame.snapshot.internal.format.Graph;
import java.util.Arrays;
import java.util.BitSet;

/**
 * The links that a new file takes over from an old one. They go from list to list, without the temporary file. An old
 * name's number is that of its title.
 *
 * @param reread the old pages whose own links are not kept, among them all that are no longer articles
 * @param selfLinked the other old pages that link to themselves
 */
public record KeptLinks(Graph old, BitSet reread, BitSet selfLinked) {

    /**
     * Adds the kept backlinks to each title's count, and raises that to what keeps its page in place. An import orders pages by
     * link rows, and the file has dropped the repeats among them, so without this most pages would move and every list need
     * sorting. A page had at least as many rows as any later page has backlinks. It never gets more, so no error grows over
     * many updates.
     */
    void countBacklinks(int[] counts) {
        reread.stream()
                .flatMap(page -> Arrays.stream(old.links().list(page)))
                .forEach(target -> counts[old.titles().nameOfPage(target)]--);
        for (int page = old.pages() - 1, rows = 0; page >= 0; page--) {
            int degree = old.backlinks().degree(page);
            int title = old.titles().nameOfPage(page);
            int change = counts[title] + (selfLinked.get(page) ? 1 : 0);
            rows = Math.max(rows, degree);
            counts[title] = Math.max(degree + change, rows + Math.min(0, change));
        }
    }

    /**
     * Returns the links in the new numbers.
     *
     * @param pageByTitle the new page of each title that is an article, or -1
     */
    Renumbered renumber(int[] pageByTitle, int pages) {
        int[] targets = new int[old.pages()];
        for (int page = 0; page < targets.length; page++) {
            targets[page] = pageByTitle[old.titles().nameOfPage(page)];
        }
        int[] sources = targets.clone();
        reread.stream().forEach(page -> sources[page] = -1);
        BitSet newSelfLinked = new BitSet(pages);
        selfLinked.stream().forEach(page -> newSelfLinked.set(targets[page]));
        return new Renumbered(
                new Lists(old.links(), inverse(sources, pages), new Renumbering(targets)),
                new Lists(old.backlinks(), inverse(targets, pages), new Renumbering(sources)),
                newSelfLinked);
    }

    private static int[] inverse(int[] newPages, int pages) {
        int[] oldPages = new int[pages];
        Arrays.fill(oldPages, -1);
        for (int page = 0; page < newPages.length; page++) {
            if (newPages[page] >= 0) {
                oldPages[newPages[page]] = page;
            }
        }
        return oldPages;
    }

    record Renumbered(LinkSorter.Lists links, LinkSorter.Lists backlinks, BitSet selfLinked) {
        static final Renumbered NONE = new Renumbered(LinkSorter.Lists.NONE, LinkSorter.Lists.NONE, new BitSet());
    }

    @SuppressWarnings("ArrayRecordComponent") // never compared
    private record Lists(Adjacency old, int[] oldPages, Renumbering others) implements LinkSorter.Lists {
        @Override
        public int length(int list) {
            return oldPages[list] < 0 ? 0 : old.degree(oldPages[list]);
        }

        @Override
        public LinkSorter.Merger merger() {
            ListMerger merger = new ListMerger(others);
            return (list, pages, from, to) ->
                    oldPages[list] < 0 ? to : merger.merge(old.of(oldPages[list]), pages, from, to);
        }
    }
}
