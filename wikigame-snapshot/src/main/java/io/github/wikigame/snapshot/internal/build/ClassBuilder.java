package io.github.wikigame.snapshot.internal.build;

import io.github.wikigame.snapshot.internal.format.SectionWriter;
import io.github.wikigame.snapshot.internal.lookup.PageClasses;
import java.io.IOException;
import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;

/**
 * Collects categories and disambiguation pages by title number, from one thread at a time, and writes the sections of
 * {@link PageClasses}. Only the categories' names are in the heap; their members are on disk.
 */
public final class ClassBuilder {
    private final TitleTable names = new TitleTable();
    private final TempLinkFile memberFile;
    private final BitSet disambiguation = new BitSet();
    private int[] memberCounts = new int[0];
    private boolean knowsCategories;
    private boolean knowsDisambiguation;

    /** Takes an empty file for the members. */
    public ClassBuilder(TempLinkFile memberFile) {
        this.memberFile = memberFile;
    }

    /** Returns the table that numbers the categories. */
    public TitleTable names() {
        return names;
    }

    /** Says that the categories are known, even if no article is in any. */
    public void expectCategories() {
        knowsCategories = true;
    }

    /** Puts a title into the category of a name. */
    public void addMember(String category, int title) {
        addMember(names.add(category), title);
    }

    /** Puts a title into a category. */
    public void addMember(int category, int title) {
        expectCategories();
        memberCounts = GraphBuilder.withRoomFor(category, memberCounts);
        memberCounts[category]++;
        memberFile.add(category, title);
    }

    /** Marks a title. A negative number stands for a page that is no article, and shows only that the wiki marks pages. */
    public void addDisambiguation(int title) {
        knowsDisambiguation = true;
        if (title >= 0) {
            disambiguation.set(title);
        }
    }

    void write(PageNumbering numbering, LinkSorter sorter, SectionWriter out) throws IOException {
        if (knowsCategories) {
            writeCategories(numbering, sorter, out);
        }
        if (knowsDisambiguation) {
            int[] articles = numbering.sources();
            int[] pages = disambiguation.stream()
                    .map(title -> articles[title])
                    .filter(page -> page >= 0)
                    .sorted()
                    .toArray();
            out.section(PageClasses.DISAMBIGUATION, pages.length, numbering.pages(), i -> pages[i]);
        }
    }

    private void writeCategories(PageNumbering numbering, LinkSorter sorter, SectionWriter out) throws IOException {
        memberFile.flush();
        names.seal();
        int[] sorted =
                names.sorted(IntStream.range(0, memberCounts.length).filter(category -> memberCounts[category] > 0));
        int[] places = new int[names.size()];
        out.begin(0xFF);
        for (int place = 0; place < sorted.length; place++) {
            int category = sorted[place];
            places[category] = place;
            out.put(names.chunk(category), names.offset(category), names.length(category));
        }
        out.end(PageClasses.CATEGORY_BYTES);
        out.starts(
                PageClasses.CATEGORY_STARTS,
                Arrays.stream(sorted).map(names::length).toArray());

        int[] lengths =
                Arrays.stream(sorted).map(category -> memberCounts[category]).toArray();
        LinkSorter.Pairs members =
                new LinkSorter.Pairs(memberFile, 0, places, numbering.sources(), (list, page) -> true);
        sorter.write("Sorting categories", members, LinkSorter.Lists.NONE, lengths, out);
        out.end(PageClasses.MEMBERS);
        out.starts(PageClasses.MEMBER_STARTS, lengths);
    }
}
