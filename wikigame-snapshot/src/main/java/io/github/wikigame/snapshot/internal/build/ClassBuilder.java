package io.github.wikigame.snapshot.internal.build;

import io.github.wikigame.snapshot.internal.format.SectionWriter;
import io.github.wikigame.snapshot.internal.lookup.PageClasses;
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

    void write(PageNumbering numbering, LinkSorter sorter, SectionWriter out) {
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
            out.section(PageClasses.DISAMBIGUATION, pages, numbering.pages());
        }
    }

    private void writeCategories(PageNumbering numbering, LinkSorter sorter, SectionWriter out) {

        names.seal();
        int[] sorted =
                names.sorted(IntStream.range(0, memberCounts.length).filter(category -> memberCounts[category] > 0));
        int[] places = new int[names.size()];
        for (int place = 0; place < sorted.length; place++) {
            places[sorted[place]] = place;
        }
        names.write(sorted, out, PageClasses.CATEGORY_BYTES, PageClasses.CATEGORY_STARTS);
        int[] lengths =
                Arrays.stream(sorted).map(category -> memberCounts[category]).toArray();
        LinkSorter.Pairs members =
                new LinkSorter.Pairs(memberFile, 0, places, numbering.sources(), (list, page) -> true);
        sorter.write(
                "Sorting categories",
                members,
                LinkSorter.Lists.NONE,
                lengths,
                PageClasses.MEMBERS,
                PageClasses.MEMBER_STARTS);
    }
}
